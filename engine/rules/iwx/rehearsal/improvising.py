"""What stand-ins say about an action that a person made up. They work from its own words, and from their own view."""

from engine.rules.iwx.engagement.checklist import audience_meant, is_on_the_board
from engine.rules.iwx.engagement.hearing import Case
from engine.rules.iwx.outcomes import SUCCESSES, Result
from engine.rules.iwx.view import View

_LONGEST_QUOTE = 300
_WHAT_CAME: dict[Result, str] = {
    "astounding": "It works, and better than you had hoped. You wanted {effect}, and you get that and more.",
    "full": "It works. You wanted {effect}, and that is what happens.",
    "partial": "It half works. You wanted {effect}, and about half of them come round.",
    "near-miss": "It very nearly works. You wanted {effect}, but too few of them come round to matter.",
    "failure": "It does not work. You wanted {effect}, and they carry on as before.",
    "critical": "It backfires. You wanted {effect}, and now they trust you less.",
    "no-effect": "The other side's effort cancels it out. You wanted {effect}, and they carry on as before.",
}


def _quote(text: str) -> str:
    words = " ".join(text.split()).rstrip(".")
    return f"“{words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + '…'}”"


def rebuttals(view: View, case: Case) -> list[str]:
    """One about its audience, then one about its weakest other point. Two are few enough to answer on a phone."""
    return [_about_the_audience(view, case), _about_the_plan(view, case)]


def _about_the_audience(view: View, case: Case) -> str:
    plan = case.plan
    if not plan.audience:
        return f"{_quote(plan.title)} is aimed at nobody. Whose mind is it meant to change?"
    token = audience_meant(plan, case.side, view.ground)
    group = next((group for group in view.scenario.audiences if token and group.name == token.name), None)
    wish = f"You want {_quote(plan.effect)}. " if plan.effect else ""
    if group and group.description:
        outlook = group.description.rstrip(". ").rpartition(". ")[2]
        return f"This is what we know of {group.name}: {_quote(outlook)}. {wish}Why should they listen to you?"
    if token:
        return f"{token.label} will hear from us every day, and from you once. {wish}Why should they listen to you?"
    return f"You know little of {_quote(plan.audience)}. {wish}Why should they listen to you?"


def _about_the_plan(view: View, case: Case) -> str:
    plan = case.plan
    if not plan.effect:
        return "You never say what they should think or do differently. What is it for?"
    if not plan.reasons:
        return f"You give no reason why {_quote(plan.title)} would work. Why would it?"
    if plan.location and not is_on_the_board(plan, case.side, view.ground):
        return f"We cannot find {_quote(plan.location)} on the board. How will you reach them there?"
    return f"You say {_quote(plan.reasons[0])}. Even so, we will be there with our own story. Why will yours win?"


def story(case: Case) -> str:
    """The result, told from the action's own effect and the outcomes that its team expected."""
    plan = case.plan
    where = f" at {plan.location}" if plan.location else ""
    whom = f", aimed at {plan.audience}" if plan.audience else ""
    done = f"{_quote(plan.title)} goes ahead{where[:_LONGEST_QUOTE]}{whom[:_LONGEST_QUOTE]}."
    if case.level is None:
        return f"{done} Nobody can yet tell what came of it."
    came = _WHAT_CAME[case.level].format(effect=_quote(plan.effect) if plan.effect else "to win them over")
    expected = plan.success if case.level in SUCCESSES else plan.failure
    signs = "the first signs of " if case.level in ("partial", "near-miss") else ""
    return f"{done} {came}" + (f" You see {signs}what you foresaw: {_quote(expected)}." if expected else "")
