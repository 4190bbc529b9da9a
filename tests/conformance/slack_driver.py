from unittest.mock import patch

from bot.slack.adapter import SlackPlatform
from tests.conformance.chat import ChatDriver
from tests.platforms.slack import LocalSlack


class SlackDriver(ChatDriver):
    lead_role, player_role = "member", "guest"
    posting, creating = r"chat\.postMessage", r"conversations\.create"

    def new_server(self):
        server = LocalSlack()
        server.rates = {}
        return server

    def new_platform(self, host):
        self._running.enter_context(patch("bot.slack.web.SECONDS_A_POST", 0))
        return SlackPlatform(host, *self.server.settings().values())

    def channel(self, room):
        names = [one["name"] for one in self.server.rooms() if ("-talks-" in one["name"]) == ("+" in room)]
        return [name for name in names if name.rpartition("-")[0].endswith(f"-{room.replace('+', '-')}")][-1]

    def fits_a_slash_command(self, text, files):
        return not files

    async def turn_page(self, person, more):
        form = self.server.form(person)
        return bool(form and not form["errors"] and "Page " in form["text"])


DRIVER = SlackDriver
