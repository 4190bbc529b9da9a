"""Slash commands, buttons and modals. Each is answered in private, within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import InteractionType, app_commands

from bot.chat import answers, quoting
from bot.chat.answers import Result, Turned, Unfinished
from bot.chat.doing_without import with_fewer_files
from bot.chat.tasks import PROGRESS_EVERY, Tasks, in_time, insist
from bot.discord import codes, errors, markup, modals
from bot.discord.directs import described, download
from bot.discord.messages import Part, parts_of
from bot.discord.people import People
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Parcel, TryLater
from bot.host.progress import Progress

log = logging.getLogger(__name__)


class Interactions:
    def __init__(self, host: Host, client: discord.Client, people: People, errands: Tasks) -> None:
        self._host = host
        self._client = client
        self._people = people
        self._errands = errands

    async def typed(self, interaction: discord.Interaction, text: str, file: discord.Attachment | None) -> None:
        fetch = partial(download, self._client, [described(file)] if file else [])
        await self._serve(interaction, lambda origin: answers.typed(self._host, origin, text, fetch))

    async def quoted(self, interaction: discord.Interaction, verb: str, message: discord.Message) -> None:
        """A message's context menu."""
        text = markup.as_meant(message.clean_content)
        await self._serve(interaction, lambda origin: quoting.form_for(self._host, origin, verb, text))

    async def suggest(self, interaction: discord.Interaction, text: str, staff: bool) -> list[app_commands.Choice[str]]:
        async def complete() -> list[str]:
            return await self._host.complete(await self._people.origin(interaction), text, staff=staff)

        task = self._errands.start(complete())
        lines = task.result() if await in_time(task) and not task.exception() else []
        return [app_commands.Choice(name=line, value=line) for line in lines]

    async def used(self, interaction: discord.Interaction) -> None:
        """A button was pressed, or a modal submitted."""
        data: Mapping[str, Any] = interaction.data or {}
        custom_id, reception = data["custom_id"], self._host.reception
        match custom_id.split("|"):
            case [modals.MODAL, token, end, *from_a_pager] if end.isdecimal():
                given, files = modals.read(data)
                fetch = partial(download, self._client, files)
                await self._serve(
                    interaction,
                    lambda origin: answers.hand_in(reception, origin, token, int(end), given, fetch),
                    spent=bool(from_a_pager),
                )
            case _:
                press = partial(answers.pressed, reception, payload=custom_id)
                await self._serve(interaction, press, spent=answers.is_final(custom_id))

    async def _serve(
        self, interaction: discord.Interaction, act: Callable[[Origin], Awaitable[Result]], *, spent: bool = False
    ) -> None:
        """`spent` says that the private message which was pressed has done its job, so the answer replaces it."""

        async def work() -> Result:
            return await act(replace(await self._people.origin(interaction), progress=progress))

        progress = Progress()
        task = self._errands.start(answers.guarded(work()))
        response = _Response(interaction, spent)
        if not await in_time(task):
            await (response.meanwhile(progress.words) if progress.words else response.attempt(response.hold_on))
            async for words in progress.updates(task, PROGRESS_EVERY):
                await response.meanwhile(words)
        await response.show(await asyncio.shield(task))


class _Response:
    def __init__(self, interaction: discord.Interaction, spent: bool) -> None:
        self._interaction = interaction
        message = interaction.message
        self._private = message is not None and message.flags.ephemeral
        self._replaces = spent and self._private
        self._silent = message is not None
        """Only what came from a message can be acknowledged without a word."""
        self._begun = False
        self._failure: BaseException | None = None

    async def hold_on(self) -> None:
        if not self._begun:
            await self._interaction.response.defer(ephemeral=True, thinking=not self._silent)

    async def meanwhile(self, words: str) -> None:
        """Say how far the work has come, in the message that the answer will replace."""
        if self._begun and self._silent and not self._replaces:
            return  # the only message that could be edited is the one that was pressed
        self._replaces |= self._begun
        if await self.attempt(partial(self._send, Part(markup.escape(words)))):
            self._replaces = True

    async def show(self, result: Result) -> None:
        interaction, sizes = self._interaction, modals.sizes_for(self._interaction)
        if isinstance(result, Unfinished):
            words, buttons = answers.pager(result, sizes)
            await self._say([Part(markup.escape(words), buttons=buttons)])
            return
        opened, start = (result.opened, result.start) if isinstance(result, Turned) else (result.form, 0)
        may_open = not self._begun and interaction.type is not InteractionType.modal_submit
        if opened and may_open and opened.form.fields:
            modal = modals.modal(opened, start, sizes, from_a_pager=isinstance(result, Turned))
            if await self.attempt(partial(self._open, modal)):
                return
        if isinstance(result, Turned):
            await self._say([Part(answers.TOO_SLOW)])
        elif result.replies:
            self._replaces |= self._private and answers.is_in_place(result)
            for parcel in result.replies:
                await self._reply(parcel)
        elif self._silent and not self._replaces:
            await self.attempt(self.hold_on)
        else:
            await self._say([Part(answers.said_of(result))])

    async def _reply(self, parcel: Parcel) -> None:
        """Or as much of it as Discord takes, or else why it takes none."""
        self._failure = None
        await self._say(parts_of(parcel))
        if self._failure and parcel.files and errors.may_be_about_files(self._failure):
            await self._reply(with_fewer_files(parcel))
        elif self._failure and not errors.passing(self._failure):
            await self._say([Part(markup.escape(f"I could not show you my answer. {errors.cause(self._failure)}"))])

    async def _open(self, modal: discord.ui.Modal) -> None:
        if not self._begun:
            await self._interaction.response.send_modal(modal)

    async def _say(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if not await self.attempt(partial(self._send, part)):
                return
            self._replaces = False

    async def _send(self, part: Part) -> None:
        interaction = self._interaction
        if self._replaces:
            edit = interaction.edit_original_response if self._begun else interaction.response.edit_message
            await edit(**part.to_edit())
        else:
            send = interaction.followup.send if self._begun else interaction.response.send_message
            await send(ephemeral=True, **part.to_send())

    async def attempt(self, call: Callable[[], Awaitable[None]]) -> bool:
        """Whether it got through. The command itself is safe in the store either way."""

        async def once() -> None:
            try:
                await call()
            except errors.FAILURES as error:
                if errors.passing(error):
                    raise TryLater from error
                # An earlier try arrived, and only Discord's reply to it was lost.
                if getattr(error, "code", 0) != codes.ALREADY_ANSWERED:
                    raise

        try:
            await insist(once)
        except (TryLater, *errors.FAILURES) as error:
            self._failure = error.__cause__ or error
            log.warning("A private answer did not reach Discord (%s)", errors.brief(self._failure))
            return False
        self._begun = True
        return True
