"""The error codes that White Cell's calls can meet, from the "Errors" of each method in Slack's reference."""

from bot.chat.causes import REPORT_IT, Cause, Kind

RATE_LIMITS = ("ratelimited", "rate_limited")
CHOKED = ("internal_error", "fatal_error", "update_failed", "file_update_failed", "HTTP 500")
_MOVING = ("org_login_required", "team_added_to_org", "external_channel_migrating")
_UNWELL = (*CHOKED, *_MOVING, "service_unavailable", "request_timeout")
PASSING = {*RATE_LIMITS, *_UNWELL}
BAD_TOKEN = {
    *("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive", "not_allowed_token_type"),
}
GONE = {"channel_not_found", "invalid_channel", "not_in_channel", "is_archived", "is_inactive"}
_NO_ACCOUNT = ("user_disabled", "user_not_found", "user_not_visible", "cannot_dm_bot")
NO_DMS = (*_NO_ACCOUNT, "messages_tab_disabled")
NO_EDIT = ("message_not_found", "cant_update_message", "edit_window_closed", "block_mismatch")
NO_DELETING = ("cant_delete_message", "cant_delete_file", "compliance_exports_prevent_deletion")
THREAD_GONE = ("thread_not_found", "invalid_thread_ts", "cannot_reply_to_message")
NO_THREAD = (*THREAD_GONE, "restricted_action_thread_locked", "restricted_action_non_threadable_channel")

OUTAGE = Cause(Kind.TRY_AGAIN, "Slack did not answer.", "Check the network, and try again in a while.")

_SORTED: dict[tuple[str, ...], Cause] = {
    # Try again
    RATE_LIMITS: Cause(Kind.TRY_AGAIN, "Slack asks me to slow down.", "Try again in a while."),
    _UNWELL: Cause(Kind.TRY_AGAIN, "Slack is in trouble, or is moving the workspace.", "Try again in a while."),
    (*BAD_TOKEN,): Cause(
        Kind.TRY_AGAIN,  # nobody on Slack can be told
        "Slack no longer accepts SLACK_BOT_TOKEN.",
        "Whoever runs White Cell must install the app again, and restart with the new token.",
    ),
    # Do without
    ("file_uploads_disabled", "file_uploads_except_images_disabled", "slack_connect_file_upload_sharing_blocked"): (
        Cause(Kind.DO_WITHOUT, "This workspace has turned uploads off.", "Its owner can turn them on.")
    ),
    (
        *("file_type_not_allowed", "blocked_file_type", "slack_connect_blocked_file_type"),
        *("slack_connect_clip_sharing_blocked", "file_upload_size_restricted", "HTTP 413"),
    ): Cause(Kind.DO_WITHOUT, "This workspace refuses a file of that type or size.", "Its owner can allow it."),
    ("storage_limit_reached",): Cause(
        Kind.DO_WITHOUT, "This workspace has no room for more files.", "An admin can delete old ones."
    ),
    _NO_ACCOUNT: Cause(Kind.DO_WITHOUT, "Their account is closed, or hidden from me.", "The lead can replace them."),
    ("messages_tab_disabled",): Cause(
        Kind.DO_WITHOUT,
        "The app's Messages Tab is off.",
        "Whoever runs White Cell can turn it on, in the app's settings under App Home.",
    ),
    ("not_enabled",): Cause(
        Kind.DO_WITHOUT,
        "The app's Home Tab is off.",
        "Whoever runs White Cell can turn it on, in the app's settings under App Home.",
    ),
    (*GONE, "already_archived"): Cause(Kind.DO_WITHOUT, "Its channel has been deleted or archived, or I am not in it."),
    NO_EDIT: Cause(Kind.DO_WITHOUT, "The message has been deleted, or can no longer be edited."),
    NO_THREAD: Cause(Kind.DO_WITHOUT, "The thread is gone or locked, or the channel allows none."),
    ("too_many_pins",): Cause(
        Kind.DO_WITHOUT, "The channel has all the pins that Slack allows.", "Someone can unpin a few."
    ),
    ("not_pinnable", "already_pinned"): Cause(Kind.DO_WITHOUT, "That message cannot be pinned."),
    NO_DELETING: Cause(Kind.DO_WITHOUT, "This workspace does not let me delete it.", "An admin can delete it by hand."),
    ("file_not_found", "file_deleted"): Cause(Kind.DO_WITHOUT, "The file has been deleted.", "Attach it again."),
    (
        *("cant_invite", "user_is_restricted", "user_is_ultra_restricted", "ura_max_channels"),
        *("user_team_not_in_channel", "org_user_not_in_team", "too_many_members", "user_not_in_channel"),
    ): Cause(Kind.DO_WITHOUT, "I cannot bring them into the channel.", "If they are a guest, an admin can add them."),
    ("expired_trigger_id", "exchanged_trigger_id", "invalid_trigger_id"): Cause(
        Kind.DO_WITHOUT, "My answer came too late for Slack.", "Use the command or the button again."
    ),
    ("name_taken", "already_in_channel"): Cause(Kind.DO_WITHOUT, "It is there already."),
    # Needs a person
    ("missing_scope",): Cause(
        Kind.NEEDS_A_PERSON,
        "I cannot do it without a scope (whitecell doctor names it).",
        "Whoever runs White Cell must add it to the app, and reinstall the app.",
    ),
    (
        *("restricted_action", "no_permission", "access_denied", "not_authorized", "app_access_restricted"),
        *("ekm_access_denied", "cannot_create_channel", "enterprise_is_restricted", "team_access_not_granted"),
    ): Cause(Kind.NEEDS_A_PERSON, "A setting of this workspace forbids it.", "The workspace's owner must allow it."),
    ("restricted_action_read_only_channel", "restricted_action_thread_only_channel", "posting_to_channel_denied"): (
        Cause(
            Kind.NEEDS_A_PERSON,
            "The channel limits who may post.",
            "An admin must add White Cell, in the channel's settings under Posting permissions.",
        )
    ),
    ("message_limit_exceeded",): Cause(
        Kind.NEEDS_A_PERSON,
        "This workspace has used up the messages of its free plan.",
        "Its owner must lift that limit with Slack.",
    ),
    ("accesslimited",): Cause(
        Kind.NEEDS_A_PERSON,
        "This workspace takes no calls from my network.",
        "Its owner must allow the address of the machine that runs White Cell.",
    ),
    ("two_factor_setup_required",): Cause(
        Kind.NEEDS_A_PERSON,
        "This workspace requires two-factor sign-in (2FA).",
        "Whoever installed the app must set it up for their Slack account.",
    ),
    ("method_deprecated", "deprecated_endpoint", "unknown_method"): Cause(
        Kind.NEEDS_A_PERSON,
        "Slack no longer has a call that I use.",
        "Whoever runs White Cell must upgrade it, or check WHITECELL_SLACK_API.",
    ),
    (
        *("invalid_blocks", "invalid_blocks_format", "msg_too_long", "msg_blocks_too_long", "no_text"),
        *("invalid_metadata_format", "invalid_metadata_schema", "metadata_too_large", "alt_txt_too_large"),
        *("invalid_arguments", "invalid_arg_name", "invalid_array_arg", "missing_argument", "invalid_charset"),
        *("invalid_form_data", "invalid_post_type", "missing_post_type", "invalid_cursor", "view_too_large"),
        *("invalid_name", "invalid_name_specials", "invalid_name_maxlength", "invalid_name_punctuation"),
    ): Cause(Kind.THIS_MESSAGE, "Slack found it malformed.", REPORT_IT),
}
CAUSES = {code: cause for group, cause in _SORTED.items() for code in group}
