"""Commands that wait for more from their sender: an open form, a question. Each is that person's alone."""

import secrets
from collections.abc import Callable, Mapping

from bot.host.messages import Command, Origin
from engine.core.refusal import Refusal
from engine.store.store import Store


class Stash:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def put(self, origin: Origin, command: Command, files: Mapping[str, bytes], token: str = "") -> str:
        """Returns its token. `files` are the contents of attachments that are not stored yet."""
        for digest, data in files.items():
            await self._store.keep_file(digest, data)
        token = token or secrets.token_hex(10)
        attached = [file.hash for file in command.attachments]
        await self._store.stash(
            token, origin.person.key, self._now(), command.model_dump_json(), command.table_id, attached
        )
        return token

    async def get(self, origin: Origin, token: str) -> Command:
        body = await self._store.stashed(token, origin.person.key) if token.isalnum() else None
        if body is None:
            raise Refusal("That form or button has expired, or is someone else's. Use the buttons on a newer card.")
        return Command.model_validate_json(body)
