"""Questions. Each is answered in private, from what the asker may know, and stores nothing."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import menus, notices
from engine.core.cards import (
    Button,
    Card,
    Line,
    Remediable,
    Where,
    bold,
    card,
    code,
    italic,
    joined,
    line,
)
from engine.core.fields import Arg, Spec
from engine.core.log import PAGES_LEFT_OUT, log_entry, log_pages
from engine.core.needs import LOG_PAGE
from engine.core.panels import MOST_BUTTONS, offers, status_card, status_of
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted, did_you_mean, quoted
from engine.core.verbs import ALWAYS, ANYONE, HOUSEKEEPER, SEATED, Verb, usage

REFUSED_SHOWN = 10
SEND_AGAIN = Button(label="Send again", command="inbox resend=yes", style="primary")


class Question(Verb):
    who = SEATED
    stages = ALWAYS
    question = True


class ShowStatus(Question):
    """Where the game stands, who is awaited, and buttons for what you can do now."""

    verb = "status"
    heading = "Where are we?"
    public = True

    def apply(self, play: AnyPlay) -> None:
        view = play.view if play.game.stage == "running" else None
        status = play.rules.status(view) if view else status_of(play, play.actor)
        content = status_card(play, play.actor, view)
        data = {
            "turn": status.turn,
            "step": status.step,
            "phase": status.phase,
            "paused": play.clock.paused,
            "seconds_left": content.countdown.seconds_left if content.countdown else None,
            "waiting_for": [play.table.name_of(person) for person in status.waiting_for],
            "stage": play.game.stage,
        }
        play.reply(content, "status", data)


class Menu(Question):
    """Everything that you can do now, in groups, with a button for each."""

    verb = "menu"
    public = True
    group: Annotated[str, Arg("Group", kind="word", bare=True, length=50)] = ""

    def apply(self, play: AnyPlay) -> None:
        groups = menus.groups(play)
        if chosen := next((group for group in groups if group.key == self.group), None):
            buttons = [menus.button_for(verb) for verb in chosen.verbs]
            buttons.append(Button(label="Back", command="menu top"))
            for first in range(0, len(buttons), MOST_BUTTONS):
                title = f"{chosen.label}, continued" if first else chosen.label
                play.reply(card(title, buttons=buttons[first : first + MOST_BUTTONS]), "menu", in_place=not first)
            return
        overview = card(
            "What do you want to do?",
            "That group has nothing for you just now. These do:" if self.group not in ("", "top") else None,
            buttons=[Button(label=group.label, command=f"menu {group.key}") for group in groups],
        )
        play.reply(overview, "menu", in_place=bool(self.group))


class Board(Question):
    """The board, as your side knows it. Control sees ground truth."""

    verb = "board"
    aliases = ("map",)
    menu_group = "board"

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.rules.has_board(play.scenario)

    def apply(self, play: AnyPlay) -> None:
        if board := play.board(play.actor):
            moving = [verb for verb in menus.usable_now(play) if (verb.verb, verb.menu_group) == ("move", "board")]
            play.reply(card(None, pictures=[board], buttons=map(menus.button_for, moving)), "board")
        else:
            play.reply("This game has no board. Here is where it stands.")
            ShowStatus().apply(play)


class Log(Question):
    """What has happened, as far as you may know it. Page 1 is the latest."""

    verb = "log"
    heading = "The log"
    needs = (LOG_PAGE,)
    page: Annotated[int, Arg("Page", bare=True, low=1)] = 1
    turn: Annotated[int | None, Arg("Only this turn", low=0)] = None
    full: Annotated[bool, Arg("With every detail")] = False

    def apply(self, play: AnyPlay) -> None:
        known = [
            log_entry(event, self.full)
            for event in play.records.events
            if notices.reaches(event.audience, play.actor)
            and (play.actor.control or not event.undone)
            and self.turn in (None, event.turn)
        ]
        later, before = play.records.get(PAGES_LEFT_OUT) or (0, 0)
        at_hand = log_pages(known)
        pages = later + len(at_hand) + before
        if self.page > pages:
            raise Refusal(f"The log ends at page {pages}.")
        filters = (f" turn={self.turn}" if self.turn is not None else "") + (" full=yes" if self.full else "")
        earlier = [Button(label="Earlier", command=f"log {self.page + 1}{filters}")] if self.page < pages else []
        title = "Log" if pages == 1 else f"Log, page {self.page} of {pages}"
        entries = at_hand[self.page - 1 - later] or [line("Nothing has happened yet.")]
        play.reply(card(title, *entries, buttons=earlier), "log")


class Inbox(Question):
    """Read the messages that could not reach you, because your DMs are closed or the platform refused them."""

    verb = "inbox"
    heading = "Undelivered messages"
    public = True
    needs = ("held",)
    resend: Annotated[bool, Arg("Send again", "The lead has every refused message posted again.")] = False

    def apply(self, play: AnyPlay) -> None:
        refused, keeper = play.records.set_aside, HOUSEKEEPER.admits(play.actor)
        if self.resend:
            if not keeper:
                raise Remediable(
                    f"Only {HOUSEKEEPER.words} can send messages again. You can read yours.",
                    [Button(label="Read my messages", command="inbox")],
                )
            play.reply("I am sending it again." if play.records.sent_again else "Nothing is waiting to be sent again.")
            return
        for notice in play.records.held:
            play.reply(notice.card, notice.kind, notice.data)
        if refused:
            shown = f" Here are the last {REFUSED_SHOWN}; log has the rest." * (len(refused) > REFUSED_SHOWN)
            words = f"I could not post {counted(len(refused), 'message')} that you may read.{shown}"
            play.reply(card(None, words, buttons=[SEND_AGAIN] if keeper else [], tone="warning"))
        for notice in refused[-REFUSED_SHOWN:]:
            place = line(italic("Meant for"), " ", Where(room=room)) if (room := notices.room_of(notice.to)) else []
            play.reply(notice.card.model_copy(update={"lines": [*filter(None, [place]), *notice.card.lines]}))
        if not (play.records.held or refused):
            play.reply("No private message is waiting for you.")


class Games(Question):
    """List your games, those that await you first."""

    verb = "games"
    heading = "My games"
    which_game = "all"
    public = True
    who = ANYONE


class Help(Question):
    """What you can do now, or how one verb works."""

    verb = "help"
    which_game = "theirs if any"
    public = True
    aliases = ("?",)
    who = ANYONE
    about: Annotated[str, Arg("Verb", kind="word", bare=True)] = ""

    def apply(self, play: AnyPlay) -> None:
        verbs, view = play.setting.verbs, play.view
        if self.about:
            verb = verb_called(self.about, verbs)
            brief = card(verb.verb, f"For {verb.who.words}. Its workings are kept from the players.")
            play.reply(brief if verb.withheld(view) else verb_help(verb, verb.specs(play)), "help")
            return
        groups = menus.groups(play)
        now = {Menu, *(verb for group in groups for verb in group.verbs)}
        later = [verb for verb in menus.of_the_seat(play) if verb not in now and not verb.withheld(view)]
        overview = card(
            "What you can do now",
            "You never have to type: whenever something is yours to do, you get a button for it.",
            fields=[
                *((group.label, joined(code(verb.verb) for verb in group.verbs)) for group in groups),
                ("At other moments", joined(code(verb.verb) for verb in later if verb is not Board)),
            ],
            footer=[
                "If you prefer typing, those are the commands. ",
                code("help status"),
                " explains that one, and so on.",
            ],
            buttons=offers(play, play.actor),
        )
        play.reply(overview, "help")


def verb_called(word: str, verbs: Sequence[type[Verb]]) -> type[Verb]:
    for verb in verbs:
        if word == verb.verb or word in verb.aliases:
            return verb
    # Among a hundred verbs, any longer word is a little like one: hello is not a typo for echelon.
    hint = did_you_mean(word, [verb.verb for verb in verbs], cutoff=70 if len(word) > 4 else 60)
    raise Refusal(f"I do not know the verb {quoted(word)}.{hint} Type help to see what you can do.")


def describe(spec: Spec) -> str:
    """One field's line of help."""
    bounds = f" From {spec.low} to {spec.high}." if spec.low is not None and spec.high is not None else ""
    default = f" Default: {spec.default}." if spec.default else ""
    return f"{spec.label}{'' if spec.label.endswith('?') else '.'} {spec.help}".strip() + bounds + default


def _with_code(text: str) -> Line:
    return line([code(part) if index % 2 else part for index, part in enumerate(text.split("`"))])


def verb_help(verb: type[Verb], specs: Sequence[Spec]) -> Card:
    paragraphs = [" ".join(paragraph.split()) for paragraph in (verb.__doc__ or "").split("\n\n")]
    return card(
        verb.verb,
        code(usage(verb.verb, specs)),
        *map(_with_code, paragraphs),
        *(line(bold(spec.name), f": {describe(spec)}") for spec in specs),
        f"For {verb.who.words}.",
    )
