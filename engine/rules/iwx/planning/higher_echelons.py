"""The roll for what only a higher echelon can give (rulebook 2.3.4.2 and Table 2)."""

from typing import Literal, TypeAlias

from engine.core import notices
from engine.core.cards import bold, card
from engine.core.refusal import listed
from engine.rules.iwx import staff
from engine.rules.iwx.outcomes import chance, percent, signed, sum_words
from engine.rules.iwx.planning import assets
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.view import IwxPlay

Odds: TypeAlias = Literal["likely", "uncertain", "unlikely"]
Need: TypeAlias = Literal["capability", "permission", "both", "assessment"]

TABLE_2: dict[Odds, int] = {"likely": 7, "uncertain": 10, "unlikely": 14}
SLOW_TEMPO, THIN_MISS, WIDE_MISS, DURESS = 2, 2, -3, -1
THIN = 2
"""A request that fell short by no more than this was a thin miss."""
REFUSED = "{} cannot go ahead this turn. You can ask again in the next."
_NEED_WORDS: dict[Need, str] = {
    "capability": "the capability",
    "permission": "permission",
    "both": "the capability and permission",
    "assessment": "the means to assess it",
}


def _kinds(need: Need) -> tuple[Need, ...]:
    return ("capability", "permission") if need == "both" else (need,)


def _shortfalls(action: Action) -> dict[str, int]:
    """A game stored with one figure for both kinds keeps it for both."""
    return action.shortfalls or dict.fromkeys(_kinds("both"), action.missed_by)


def _refused_before(action: Action, need: Need) -> dict[str, int]:
    missed = max(_shortfalls(action).get(kind, 0) for kind in _kinds(need))
    if not missed:
        return {}
    return {"narrowly refused before": THIN_MISS} if missed <= THIN else {"firmly refused before": WIDE_MISS}


def still_to_ask(play: IwxPlay, action: Action) -> list[str]:
    return [] if action.echelon else [tool.name for tool in assets.drawn_on(play, action) if tool.higher]


def warning(play: IwxPlay, action: Action) -> str | None:
    """With no step 3 the roll is made unasked, so the team is told its odds while it drafts."""
    if action.standing != "draft" or staff.has_step3(play) or not (tools := still_to_ask(play, action)):
        return None
    odds = percent(chance(TABLE_2["uncertain"], sum(_refused_before(action, "capability").values())))
    return f"{listed(tools)} must be asked of a higher echelon. The chance is {odds}. If refused, {action.id} waits."


def ask(play: IwxPlay, action: Action, need: Need, target: int, circumstances: dict[str, int]) -> bool:
    """Roll, for the team alone to see. Returns whether the action can go ahead."""
    modifiers = {why: value for why, value in (_refused_before(action, need) | circumstances).items() if value}
    team, modifier = notices.side(action.side), sum(modifiers.values())
    dice = play.roll(3, 6, f"a higher echelon, for {action.id}", seen_by=team)
    total = sum(dice) + modifier
    granted, shortfall = total >= target, max(0, target - total)
    answer = f"{'Granted' if granted else 'Refused'}: {_NEED_WORDS[need]}."
    action.echelon = f"{action.echelon} {answer}".strip()[-200:]
    content = card(
        f"{action.id} goes up the chain. {answer}",
        [sum_words(dice, modifier), bold(str(total)), f" against {target}."],
        ", ".join(f"{signed(value)} {why}" for why, value in modifiers.items()),
        tone="good" if granted else "bad",
    )
    data = {"id": action.id, "need": need, "target": target, "modifier": modifier, "dice": dice}
    play.tell(team, content, "echelon", {**data, "total": total, "granted": granted})
    play.post(notices.CONTROL, content, "copy")
    action.shortfalls = {**_shortfalls(action), **dict.fromkeys(_kinds(need), shortfall)}
    if need == "assessment":
        action.unassessed = not granted
        return True
    action.missed_by = shortfall
    return granted
