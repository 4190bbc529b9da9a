from bot.discord.adapter import DiscordPlatform
from tests.conformance.chat import ChatDriver
from tests.platforms.discord import LocalDiscord


class DiscordDriver(ChatDriver):
    lead_role, player_role = "manager", "member"
    posting, creating = r"POST /channels/\d+/messages$", r"POST /guilds/\d+/channels"

    def new_server(self):
        server = LocalDiscord()
        server.requests_a_second = None
        return server

    def new_platform(self, host):
        return DiscordPlatform(host, *self.server.settings().values())

    def channel(self, room):
        return room.replace("+", "-")

    async def turn_page(self, person, more):
        pagers = [message for message in self.server.seen(person)[-5:] if "Next page" in message["buttons"]]
        if not pagers:
            return False
        more = more or "Send it as it is" not in pagers[-1]["buttons"]
        await self.press(person, "Next page" if more else "Send it as it is")
        return more


DRIVER = DiscordDriver
