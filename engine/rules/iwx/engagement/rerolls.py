"""How teams earn, keep and lose rerolls (rulebook 2.4.3.9.3). Everyone knows how many each side has."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Text, card, said
from engine.core.fields import Arg
from engine.core.refusal import Refusal, counted
from engine.core.verbs import CHIEF, Verb
from engine.rules.iwx.engagement.hearing import Hearing, enemy_of
from engine.rules.iwx.options import RerollPolicy
from engine.rules.iwx.outcomes import SUCCESSES
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.state import Lifetime, Reroll, State
from engine.rules.iwx.view import IwxPlay, View

LUCK_GAP = 2
LIKELY_TARGET = 8
MOST_HELD = 50
POLICY_WORDS: dict[RerollPolicy, str] = {
    "off": "There are none.",
    "game": "Each team has two for the whole game.",
    "day": "Each team has one a day.",
    "turn": "Each team has one a turn.",
    "luck-gap": "A team that ends a day two or more successes behind gets one.",
    "bad-luck": f"Letting a failure stand against a target of {LIKELY_TARGET} or less earns one.",
    "plan-action": "An excellent plan earns one for that action.",
    "plan-turn": "An excellent plan earns one for that turn.",
    "plan-day": "An excellent plan earns one for that day.",
    "plan-game": "An excellent plan earns one to keep.",
    "granted": "Control awards them for good play or bad luck.",
}
_LIFETIMES: dict[Lifetime, str] = {
    "action": "for this action",
    "turn": "for this turn",
    "day": "for today",
    "game": "to keep",
}
"""In the order in which they are spent."""


def usable(state: State, hearing: Hearing) -> list[Reroll]:
    """Never head to head, and never twice."""
    held = [] if hearing.rival or hearing.rerolled else state.rerolls[hearing.side]
    fitting = [reroll for reroll in held if reroll.hearing in ("", hearing.key)]
    return sorted(fitting, key=lambda reroll: list(_LIFETIMES).index(reroll.lasts))


def held_words(rerolls: dict[Side, int]) -> str:
    return f"Rerolls: {', '.join(f'{side.upper()} {number}' for side, number in rerolls.items())}."


def _give(play: IwxPlay, side: Side, lasts: Lifetime, why: Text, hearing: Hearing | None = None) -> None:
    held = play.state.rerolls[side]
    only_for = hearing.key if hearing and lasts == "action" else ""
    held.append(Reroll(lasts=lasts, hearing=only_for, earned_by=(play.state.turn, hearing.key) if hearing else None))
    words = [f"{side.upper()} gets a reroll {_LIFETIMES[lasts]}: ", why, f" It now has {len(held)}."]
    data = {"side": side, "lasts": lasts, "held": len(held)}
    play.tell(notices.EVERYONE, card(None, words, tone=side), "reroll", data, thread=hearing.thread if hearing else "")


def lapse(state: State, *lifetimes: Lifetime) -> None:
    """One that an action earned outlasts its time, for that action's delayed roll alone."""
    for delayed in state.delayed.values():
        lapsing = [reroll for reroll in state.rerolls[delayed.hearing.side] if reroll.lasts in lifetimes]
        delayed.rerolls += sum(reroll.earned_by == (delayed.heard_in, delayed.hearing.key) for reroll in lapsing)
    for side in SIDES:
        state.rerolls[side] = [reroll for reroll in state.rerolls[side] if reroll.lasts not in lifetimes]


def deal(play: IwxPlay, period: Literal["game", "day", "turn"]) -> None:
    """As a game, a day or a turn opens."""
    if period != "game":
        lapse(play.state, period)
    for side in SIDES if period in play.options.rerolls else ():
        play.state.rerolls[side] += [Reroll(lasts=period) for _ in range(2 if period == "game" else 1)]


def close_the_day(play: IwxPlay) -> None:
    state = play.state
    today = [deed for deed in (*state.deeds, *state.results) if deed.day == state.day and deed.succeeded]
    successes = {side: sum(deed.side == side for deed in today) for side in SIDES}
    for side in SIDES if "luck-gap" in play.options.rerolls else ():
        if (gap := successes[enemy_of(side)] - successes[side]) >= LUCK_GAP:
            _give(play, side, "game", f"it ended the day {gap} successes behind.")
    state.day += 1
    deal(play, "day")


def _reward(play: IwxPlay, hearing: Hearing, policy: str, lasts: Lifetime, why: str) -> None:
    if policy in play.options.rerolls and policy not in hearing.rewarded:
        hearing.rewarded.append(policy)
        _give(play, hearing.side, lasts, why, hearing)


def reward_planning(play: IwxPlay, hearing: Hearing) -> None:
    for lasts in _LIFETIMES:
        _reward(play, hearing, f"plan-{lasts}", lasts, f"the judges thought {hearing.label} excellently planned.")


def will_have_one(play: IwxPlay, hearing: Hearing, *, excellent: bool) -> bool:
    """Whether a failure can be rerolled, counting what an `excellent` plan is about to earn."""
    due = [policy for policy in play.options.rerolls if policy.startswith("plan-") and policy not in hearing.rewarded]
    return bool(usable(play.state, hearing) or (excellent and due and not hearing.rerolled))


def take_back(state: State, hearing: Hearing) -> int:
    """Take from its team the rerolls that are for this action alone, and count them."""
    held = state.rerolls[hearing.side]
    state.rerolls[hearing.side] = [reroll for reroll in held if reroll.hearing != hearing.key]
    return len(held) - len(state.rerolls[hearing.side])


def close_the_action(play: IwxPlay, hearing: Hearing) -> None:
    """Its result is final."""
    take_back(play.state, hearing)
    unlucky = hearing.dice and hearing.level not in SUCCESSES and not hearing.rerolled
    if unlucky and hearing.target is not None and hearing.target <= LIKELY_TARGET:
        _reward(play, hearing, "bad-luck", "game", f"{hearing.label} failed against the odds.")


class GiveReroll(Verb):
    """Award a team a reroll: for good play or for bad luck, and never for good luck."""

    verb = "give-reroll"
    heading = "Award a reroll"
    menu_group = "scores and dice"
    who = CHIEF
    side: Annotated[Side, Arg("To", bare=True)]
    why: Annotated[str, Arg("What for", kind="long", bare=True, length=300)]
    lasts: Annotated[Literal["game", "day", "turn"], Arg("It lasts for the")] = "game"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "This game has no rerolls. They are agreed before the start." if view.rerolls is None else None

    def apply(self, play: IwxPlay) -> None:
        if len(play.state.rerolls[self.side]) >= MOST_HELD:
            raise Refusal(f"A side can hold at most {counted(MOST_HELD, 'reroll')}.")
        _give(play, self.side, self.lasts, [said(self.why.rstrip(".")), "."])
