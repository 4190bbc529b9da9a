"""Setting and minding the secret plan. Nothing here tells the enemy anything until both sides are ready."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import card
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal
from engine.core.verbs import SEATED, Hints, Verb
from engine.rules.soldier_chess import points, sequence, words
from engine.rules.soldier_chess.state import TARGETS_EACH, Point
from engine.rules.soldier_chess.units import KINDS, UNIT_PHRASE, both_names, read_kind, read_square
from engine.rules.soldier_chess.verbs.shared import NO_STAFF, own_plan, own_side, own_target, target_menu
from engine.rules.soldier_chess.view import ChessPlay, View

UNIT = Arg("Enemy unit", "By its chess name or its brigade name.", kind="word", bare=True, phrase=UNIT_PHRASE)
NUMBER = Arg("Target", bare=True, low=1, high=TARGETS_EACH)


def _unit_menu(kinds: str) -> Hints:
    return Hints(choices={"unit": [Choice(value=KINDS[kind].piece, label=both_names(kind)) for kind in kinds]})


def _confirm(play: ChessPlay, change: str) -> None:
    side = own_side(play)
    play.record(notices.side(side), card(None, [play.table.who(play.me), f" {change}."]), "plan")
    play.reply(words.plan_card(play.view, side), "plan")


class ShowPlan(Verb):
    """Your secret decision point and targets. Control sees both sides'."""

    verb = "plan"
    heading = "My plan"
    menu_group = "staff work"
    who = SEATED
    stages = ("running", "over")
    question = True

    @classmethod
    def closed(cls, view: View) -> str | None:
        if not view.field.options.staff:
            return NO_STAFF
        return None if view.plans else "The plans are secret until the game ends."

    def apply(self, play: ChessPlay) -> None:
        view = play.view
        for side in view.plans:
            play.reply(words.plan_card(view, side), "plan")


class Planning(Verb):
    @classmethod
    def closed(cls, view: View) -> str | None:
        if not view.field.options.staff:
            return NO_STAFF
        return None if view.battle.phase == "plan" else "Plans are fixed once the battle begins."


class DecisionPoint(Planning):
    """Secretly set your decision point: `dp knight f6`.

    House rule: once an enemy unit of that kind has stood on that square, you may `execute` one extra move.
    """

    verb = "decision-point"
    aliases = ("dp",)
    heading = "Decision point"
    menu_group = "staff work"
    unit: Annotated[str, UNIT]
    square: Annotated[str, Arg("Square", "Any square that it has yet to reach, such as f6.", bare=True, length=40)]

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        return _unit_menu("KQRBNP")

    def apply(self, play: ChessPlay) -> None:
        point = Point(kind=read_kind(self.unit), square=read_square(self.square))
        if flaw := points.flaw_in_point(play.view.field, own_side(play), point):
            raise Refusal(flaw)
        own_plan(play).decision_point = point
        _confirm(play, f"set the decision point: {point.words}")


class Target(Planning):
    """Secretly set one of your three high-payoff targets: `target bishop g4`.

    House rule: the square is in your own half, and an enemy unit of that kind is destroyed when it lands there.
    """

    verb = "target"
    aliases = ("hpt",)
    heading = "High-payoff target"
    menu_group = "staff work"
    unit: Annotated[str, UNIT]
    square: Annotated[str, Arg("Square", "Ranks 1 to 4 for WHITE, 5 to 8 for BLACK.", bare=True, length=40)]
    number: Annotated[int | None, Arg("Replace this target", low=1, high=TARGETS_EACH, in_form=False)] = None

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        return _unit_menu("QRBNP")

    def apply(self, play: ChessPlay) -> None:
        point, targets = Point(kind=read_kind(self.unit), square=read_square(self.square)), own_plan(play).targets
        if flaw := points.flaw_in_target(play.view.field, own_side(play), point):
            raise Refusal(flaw)
        if point.is_among(targets):
            raise Refusal(f"You have that target already: {point.words}.")
        index = min(len(targets), (self.number or TARGETS_EACH + 1) - 1)
        if index == TARGETS_EACH:
            raise Refusal(f"You have all {TARGETS_EACH} targets. To replace one, add its number, such as: number=1")
        targets[index : index + 1] = [point]
        _confirm(play, f"set target {index + 1}: {point.words}")


class Ready(Planning):
    """Finish planning. Your staff fills in whatever you have left blank."""

    verb = "ready"
    menu_group = "staff work"

    @classmethod
    def closed(cls, view: View) -> str | None:
        ready = "You are ready already. The battle begins when the enemy is."
        return super().closed(view) or (ready if view.plan and view.plan.ready else None)

    def apply(self, play: ChessPlay) -> None:
        side = own_side(play)
        sequence.declare_ready(play, side)
        play.reply(words.plan_card(play.view, side), "plan")


class FireControl(Verb):
    number: Annotated[int, NUMBER]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.field.options.staff else NO_STAFF

    @classmethod
    def relevant(cls, play: ChessPlay) -> bool:
        return bool(play.view.plan and play.view.plan.targets)

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        return target_menu(play)

    def target(self, play: ChessPlay, status: str) -> Point:
        target = own_target(play, self.number)
        if target.status != status:
            standing = {"used": "has been struck", "held": "is held", "set": "is released"}[target.status]
            raise Refusal(f"Target {self.number} {standing} already.")
        return target


class Hold(FireControl):
    """Secretly hold fire on a target, so that it waits for your `strike` (house rule)."""

    verb = "hold-fire"
    heading = "Hold fire"
    menu_group = "staff work"

    def apply(self, play: ChessPlay) -> None:
        self.target(play, "set").status = "held"
        _confirm(play, f"held fire on target {self.number}")


class Release(FireControl):
    """Let a held target be struck at the first opportunity again."""

    verb = "release-fire"
    heading = "Release a target"
    menu_group = "staff work"

    def apply(self, play: ChessPlay) -> None:
        self.target(play, "held").status = "set"
        _confirm(play, f"released target {self.number}")
