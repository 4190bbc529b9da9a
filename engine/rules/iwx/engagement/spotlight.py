"""The action in hand, whole, for the big screen."""

from engine.core.cards import Card, Text, bold, card, joined, numbered, said
from engine.rules.iwx.engagement import telling
from engine.rules.iwx.engagement.hearing import Case
from engine.rules.iwx.view import View


def spotlight(view: View) -> Card | None:
    if view.step != 4 or (hearing := view.hearing) is None:
        return None
    cases = [case for case in hearing.cases if case.plan.title]
    title = joined(([f"{case.label}: ", said(case.plan.title)] for case in cases), " against ")
    if hearing.narration:
        story = [said(text) for told in hearing.narration for text in (told.text, told.impact)]
        return card(title, bold(telling.result_words(hearing).capitalize()), *story, tone=hearing.side)
    result = f": {telling.result_words(hearing)}" if hearing.level else ""
    return card(
        title,
        *(_aim(case) for case in cases),
        bold(f"Target {hearing.target}{result}") if hearing.target is not None else None,
        fields=[field for case in cases for field in _points(case, f"{case.label}: " if hearing.rival else "")],
        tone=hearing.side,
    )


def _aim(case: Case) -> Text:
    plan = case.plan
    return joined((said(text) for text in (plan.audience, plan.location, plan.effect) if text), " · ")


def _points(case: Case, whose: str) -> list[tuple[str, Text]]:
    return [
        (f"{whose}Reasons", numbered(case.plan.reasons)),
        (f"{whose}Rebuttals", numbered(made.words for made in case.rebuttals)),
        (f"{whose}Answers", numbered(made.words for made in case.counters)),
    ]
