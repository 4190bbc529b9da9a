"""Counting what a game leaves on people's screens, on a local Discord or Slack."""


def words_in(messages):
    return sum(len(message["text"].split()) for message in messages)


class Tally:
    """It counts from when it is made. It looks after every delivery, so it also knows the messages that have gone."""

    def __init__(self, chat):
        self._chat = chat
        self._before = {message["id"]: len(message["text"]) for message in chat.server.messages()}
        self._posted = {}
        drain = chat.host.drain

        async def drain_and_look():
            calls = len(chat.server.calls)
            await drain()
            if len(chat.server.calls) != calls:
                self._posted |= {message["id"]: message for message in self._standing()}

        chat.host.drain = drain_and_look

    def _standing(self):
        """Those that are new, and older cards that have grown."""
        return [one for one in self._chat.server.messages() if len(one["text"]) > self._before.get(one["id"], -1)]

    def left_in(self, room):
        channel = self._chat.channel(room)
        return [message for message in self._standing() if message["place"] == channel]

    def left_for(self, person):
        """In all their rooms and their DMs. The lobby card and private answers are not counted."""
        return self._for(person, self._standing())

    def sent_to(self, person):
        """Likewise, with those that have gone again."""
        return self._for(person, [one for one in self._posted.values() if one["id"] not in self._before])

    def mentions_of(self, person):
        return sum(person in message["pinged"] for message in self.sent_to(person))

    def _for(self, person, messages):
        return [
            one for one in messages if person in one["readers"] and not one["place"].startswith(("only:", "general"))
        ]
