# Paste this at https://api.slack.com/apps, under Create New App, From a manifest. See docs/slack.md.
display_information:
  name: White Cell
  description: The game master of a wargame played over chat
  background_color: "#1f2a38"
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: whitecell
    always_online: true
  shortcuts:
    - name: Make it a proposal
      type: message
      callback_id: propose
      description: Open a proposal with these words in it
    - name: Ask control this
      type: message
      callback_id: ask
      description: Open a question to control with these words in it
    - name: Note it as a lesson
      type: message
      callback_id: lesson
      description: Open a lesson for the review with these words in it
  slash_commands:
    - command: /wc
      description: Play a White Cell wargame
      usage_hint: status, board, help or your move
      should_escape: true
    - command: /excon
      description: Run a White Cell wargame
      usage_hint: new, start, next, inject or help
      should_escape: true
oauth_config:
  scopes:
    bot:
      - commands
      - chat:write
      - chat:write.public
      - channels:join
      - channels:read
      - channels:history
      - groups:write
      - groups:read
      - groups:history
      - im:write
      - im:history
      - files:read
      - files:write
      - pins:write
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_home_opened
      - member_joined_channel
      - message.im
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
