"""What `whitecell doctor` says about Slack. It opens no socket, so it takes no event from a running bot."""

import contextlib
import re
from importlib import resources

import yaml

from bot.host.platform import Finding, TryLater
from bot.slack import errors, web
from bot.slack.messages import section
from engine.core.refusal import Refusal, listed

MANIFEST = resources.files("config") / "slack-manifest.yaml"
FOR_PUBLIC_CHANNELS = ("channels:join", "channels:read", "channels:history")
UNSEEN = (
    "Slack does not show an app its other settings. If commands or DMs get no answer, "
    f"paste {MANIFEST} over the app's App Manifest page."
)


def scopes() -> list[str]:
    return list(yaml.safe_load(MANIFEST.read_text(encoding="utf-8"))["oauth_config"]["scopes"]["bot"])


async def examine(bot_token: str, app_token: str, api: str | None) -> list[Finding]:
    if bot_token.strip().startswith("xapp-") and app_token.strip().startswith("xoxb-"):
        return [Finding(False, "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are the wrong way round. Swap them.")]
    findings: list[Finding] = []
    try:
        async with web.opened(bot_token, api) as client:
            try:
                findings += await _bot(client, app_token)
            except Refusal as refusal:
                findings.append(Finding(False, str(refusal)))
            await client.socket_address(app_token)
            findings += [Finding(True, "Slack accepts the app token, for Socket Mode."), Finding(True, UNSEEN)]
    except Refusal as refusal:
        findings.append(Finding(False, str(refusal)))
    except errors.Declined as error:
        check = "Check WHITECELL_SLACK_API, and that" if api else "Check that"
        findings.append(Finding(False, f"Slack answered {error.code}. {check} the app has Socket Mode turned on."))
    except TryLater as error:
        words = f"Slack did not answer ({errors.brief(error)})."
        findings.append(Finding(False, f"{words} Check the network{' and WHITECELL_SLACK_API' if api else ''}."))
    return findings


async def _bot(client: web.Web, app_token: str) -> list[Finding]:
    me = await client.sign_in()
    findings = [Finding(True, f"Slack accepts the bot token, in {me.team_name}.")]
    if me.scopes is None:
        findings.append(Finding(True, f"Slack did not list the bot's scopes. It needs {listed(scopes())}."))
    elif lacking := [scope for scope in scopes() if scope not in (*me.scopes, *FOR_PUBLIC_CHANNELS)]:
        mend = "In the app's settings, add that under OAuth & Permissions, Bot Token Scopes, and reinstall the app."
        findings.append(Finding(False, f"The bot lacks {listed(lacking)}. {mend}"))
    else:
        findings.append(Finding(True, "The bot has every scope that it needs."))
    if me.scopes is not None and (wanted := [scope for scope in FOR_PUBLIC_CHANNELS if scope not in me.scopes]):
        words = f"Without {listed(wanted)}, a lobby card in a public channel can appear twice."
        findings.append(Finding(True, f"{words} To add them, paste the manifest again and reinstall the app."))
    with contextlib.suppress(errors.Declined):
        named = re.match(r"xapp-\d+-(A[A-Z0-9]{8,})-", app_token.strip())
        if named and me.bot and (await client.bots_info(bot=me.bot))["bot"].get("app_id", named[1]) != named[1]:
            findings.append(Finding(False, "The two tokens are of different Slack apps. Take both from one."))
    try:
        # Nobody sees the bot's own Home tab.
        await client.views_publish(user_id=me.user, view={"type": "home", "blocks": [section("White Cell")]})
    except errors.Declined as error:
        if error.code == "not_enabled":
            findings.append(Finding(False, "The Home Tab is off. In the app's settings, turn it on under App Home."))
    return findings
