"""Where a game is held in DMs, each reader has a copy of their own, so each gets only what is theirs."""

from bot.host.folding import DIGEST
from engine.core.cards import Who
from engine.core.machine import verbs_of
from engine.core.notices import Notice
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.store.rows import Letter

VISIT = 3600
"""Seconds. What a reader does within one such period is one visit, and begins one digest."""


def for_reader(letter: Letter, notice: Notice, reader: Person, play: AnyPlay) -> Letter:
    """A room's letter without others' buttons and prompts. By message, its news joins the reader's digest."""
    by_message = play.game.pace == "async"
    verbs = verbs_of(play.rules) if notice.card.buttons else ()
    barred = {verb.verb for verb in verbs if not verb.who.admits(reader.viewer)}
    buttons = [button for button in notice.card.buttons if button.command.partition(" ")[0] not in barred]
    content = notice.card.model_copy(update={"buttons": buttons})
    if notice.whose is not None and reader.id not in notice.whose:
        watched = content.model_copy(update={"buttons": [], "footer": []})
        fold = "" if by_message else notice.part_of
        anothers = notice.model_copy(update={"card": watched, "opens": None})
        return letter.model_copy(update={"notice": anothers, "fold": fold, "unshown": not fold})
    letter = letter.model_copy(update={"notice": notice.model_copy(update={"card": content})})
    called = any(isinstance(span, Who) and span.ping and span.identity == reader.identity for span in content.spans())
    has_files = content.pictures or content.attachments or content.documents
    may_change = notice.until or notice.quiet or (notice.key and not notice.part_of)
    if by_message and not (called or buttons or has_files or may_change):
        letter.fold = f"{DIGEST}{play.game.number}.{play.rules.turn(play.state)}.{int(reader.acted_at // VISIT)}"
    return letter
