"""What every order shares. An order is judged from its side's view, and only then let near the true state."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Protocol, Self, cast

from engine.core import notices
from engine.core.cards import card
from engine.core.fields import Arg, Choice, Spec, Values, specs_of
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import PLAYERS_OR_CHIEF, Hints, Verb
from engine.rules.wck import seeing, sequence
from engine.rules.wck.board import phase_name
from engine.rules.wck.game import Game
from engine.rules.wck.parts import Module, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Interrupt, Stack
from engine.rules.wck.view import Hq, View

Deed = Callable[[Game], None]
Words = tuple[str, ...]
MOST_CHOICES = 25

StackId = Annotated[str, Arg("Stack", kind="word", bare=True)]
_AREA_PHRASE = r"""[^\s="']+(?: +(?!\d+(?!\S))[^\s="]+(?!\S| *=))*"""
"""An area as the map labels it, such as `to High Pass`. It ends before a number or a `name=`."""
AreaId = Annotated[str, Arg("Area", kind="word", bare=True, phrase=_AREA_PHRASE)]
UnitId = Annotated[str, Arg("Unit", kind="word", bare=True)]
Target = Annotated[str, Arg("Target", kind="word", bare=True)]
Units = Annotated[list[str], Arg("Only these units", "Leave it empty for all that can go.", kind="word")]
Payer = Annotated[str, Arg("Command that pays", "Leave it empty to keep joint commands for last.", kind="word")]

QUESTIONS: dict[Interrupt, str] = {
    "screen": "how to line up the defenders",
    "air": "whether to send aircraft",
    "shift": "whether to shift the result",
    "review": "whether the result stands",
    "losses": "which unit loses a step",
    "retreat": "where to retreat",
    "jamming": "whether to cancel the jamming",
    "aim": "what a SAM fires at",
    "damaged": "whether a damaged aircraft flies on",
    "pair": "which fighters meet",
    "intercept": "what the spare fighters attack",
    "strike": "what each aircraft strikes",
    "attackers": "who attacks whom",
    "support": "where close support goes",
    "site": "whether a SAM site retreats",
}


class Conductor(Protocol):
    """The rule set takes the game on after an order, because the cards that follow list every order."""

    def follow_up(self, game: Game, side: Side) -> None: ...


class SideVerb(Verb):
    """For a side's players, and for the lead when one has dropped off."""

    who = PLAYERS_OR_CHIEF
    side: Annotated[Side | None, Arg("The side that control acts for", in_form=False)] = None

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        return sorted(specs_of(cls), key=lambda spec: spec.name == "side")

    @staticmethod
    def eyes(play: AnyPlay, side: Side | None) -> View:
        """A player's own view. Control gets that of the side it names, or else of the one that has the move."""
        if play.actor.side:
            if side not in (None, play.actor.side):
                raise Refusal("You can give orders only to your own side.")
            view: View = play.view
            return view
        prompt, movers = play.state.prompt, seeing.phasing(play.state.phase)
        side = side or (prompt and prompt.side) or (movers[0] if len(movers) == 1 else None)
        if side is None:
            raise Refusal("Say which side this is for: add side=blue or side=red.")
        return seeing.side_view(Game(play), side)


class Order(SideVerb):
    phases: ClassVar[tuple[str, ...]] = ("operations",)
    """In which it can be given, without their side. None at all means at any time."""
    either_turn: ClassVar[bool] = False
    answers: ClassVar[tuple[Interrupt, ...]] = ()
    """The interrupts during which it can be given too."""
    only_answers: ClassVar[bool] = False
    module: ClassVar[Module | None] = None
    before_attacking: ClassVar[bool] = False
    """It can be given while an attack is owed."""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if cls.module and cls.module not in view.scenario.modules:
            return f"This scenario does not use the {cls.module} module."
        if view.side is None or not cls.phases:
            return None
        if prompt := view.prompt:
            if prompt.side == view.side and prompt.kind in cls.answers:
                return None
            who = "You are" if prompt.side == view.side else f"{(prompt.side or 'control').upper()} is"
            return f"{who} still deciding {QUESTIONS[prompt.kind]}."
        if cls.only_answers:
            return f"Nothing is waiting for {cls.verb}. You will be asked when it is."
        if view.doing not in cls.phases or not (cls.either_turn or view.side in seeing.phasing(view.phase)):
            if view.doing in cls.phases:
                return f"This is {phase_name(view.phase)}, and {cls.verb} must wait for your own phase."
            own = "the" if cls.either_turn or cls.phases[0] in ("set-up", "reconstitution") else "your"
            return f"{cls.verb} is for {own} {listed(cls.phases, 'or')} phase. This is {phase_name(view.phase)}."
        if not cls.before_attacking and (stack := sequence.must_attack(view)):
            return f"{stack.label} has met the enemy and must attack first."
        return None

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        """Bare values that may make a legal order. `plan` has the last word."""
        return [()]

    def plan(self, view: View) -> Deed:
        """Refuse, or return what to do."""
        raise NotImplementedError

    def preview(self, view: View) -> list[str]:
        """The odds."""
        return []

    @classmethod
    def of(cls, words: Words, **more: Any) -> Self:
        bare = [spec for spec in specs_of(cls) if spec.bare]
        values = {
            spec.attribute: [word] if spec.many else int(word) if spec.kind == "number" else word
            for spec, word in zip(bare, words, strict=False)
        }
        return cls(**values, **more)

    @classmethod
    def legal(cls, view: View, start: Words = ()) -> Iterator[Words]:
        for words in cls.candidates(view) if view.side and not cls.closed(view) else ():
            if words[: len(start)] == start and cls.of(words).allowed(view):
                yield words

    def allowed(self, view: View) -> bool:
        try:
            self.plan(view)
        except Refusal:
            return False
        return True

    @classmethod
    def choosable(cls, view: View, words: Words) -> Sequence[Piece]:
        """For the form's `units`."""
        stack = view.stacks.get(words[0]) if words else None
        return stack.units if stack and stack.side == view.side else []

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        view = cls.eyes(play, None) if play.actor.side or len(seeing.phasing(play.state.phase)) == 1 else play.view
        bare = [spec for spec in specs_of(cls) if spec.bare]
        words: Words = ()
        while len(words) < len(bare) and any(typed := given.get(bare[len(words)].name, [])):
            words += (typed[0].lower(),)
        menus = {
            "units": [(piece.id, str(piece)) for piece in cls.choosable(view, words)],
            "hq": [(hq.id, f"{hq.name}: {hq.points} left") for hq in view.commands.values() if hq.mine and hq.points],
        }
        rest = bare[len(words) :]
        if rest:
            following = dict.fromkeys(found[len(words)] for found in cls.legal(view, words) if found[len(words) :])
            menus[rest[0].name] = [(word, describe(view, word)) for word in following]
        choices = {
            name: [Choice(value=value, label=label[:100]) for value, label in menu]
            for name, menu in menus.items()
            if 0 < len(menu) <= MOST_CHOICES
        }
        return Hints(choices=choices, only=[rest[0].name] if any(spec.required for spec in rest[1:]) else [])

    def checked(self, play: AnyPlay) -> tuple[View, Deed]:
        view = self.eyes(play, self.side)
        if reason := self.closed(view):
            raise Refusal(reason)
        return view, self.plan(view)

    def caution(self, play: AnyPlay) -> str | None:
        return " ".join(self.preview(self.checked(play)[0])) or None

    def apply(self, play: AnyPlay) -> None:
        view, deed = self.checked(play)
        game = Game(play)
        if not play.actor.side:
            note = card(None, [play.table.who(play.me), f" gives an order for {view.us.upper()}: {self.verb}."])
            play.tell(notices.side(view.us), note, "proxy")
        if not self.only_answers:
            game.state.rewind = ""
        deed(game)
        if self.only_answers:
            sequence.answered(game)
        cast(Conductor, play.rules).follow_up(game, view.us)


def describe(view: View, word: str) -> str:
    """One word of an order, for a button or a menu."""
    if stack := view.stacks.get(word):
        first = stack.units[0] if stack.units else " ".join(stack.face[::2]) if stack.face else "undetected"
        more = f" +{len(stack.units) - 1}" if len(stack.units) > 1 else ""
        return f"{stack.label} {view.name(stack.area)}: {first}{more}"
    if word in view.sites:
        return f"{view.name(word)}, {view.name(view.sites[word].area)}"
    if word in view.scenario.map.areas or word in view.commands or word in view.pieces:
        return view.name(word)
    return {"cas": "Close support"}.get(word) or word.replace("-ew", " EW").replace("-and-", " and ").capitalize()


def activate(game: Game, stack: Stack, hq: Hq) -> None:
    """5.3.3."""
    game.state.points[hq.id] -= 1
    game.state.active, stack.hq = stack.id, hq.id
    stack.mark("moved")
