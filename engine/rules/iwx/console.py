"""The console's table of the turn's actions, each with its verdict, its sheets and its repairs."""

from engine.core.cards import Button, Text, bold, card, joined, numbered, said
from engine.core.console.model import Cell, ConsoleTable, Row, Standing
from engine.core.refusal import counted, listed
from engine.rules.iwx.engagement import buttons, telling
from engine.rules.iwx.engagement.hearing import Hearing, sheet_words
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.view import View

_AFTER_THE_DEBATE = {"scoring": "Being scored", "roll": "Waiting for the roll", "reroll": "A reroll is on offer"}


def action_table(view: View) -> ConsoleTable:
    order = Button(label="Set the order", command="order", prompt=view.prompt)
    ordering = view.step in (3, 4) and sum(one.standing == "approved" and not one.fixed for one in view.actions) > 1
    return ConsoleTable(
        "actions",
        "Actions",
        columns=("Action", "Presenter", "Stands", "Sheets"),
        rows=[_row(view, action) for action in view.actions],
        empty="None is proposed yet. Each appears here as soon as its team saves it.",
        buttons=[order] if ordering else [],
    )


def _row(view: View, action: Action) -> Row:
    hearing = next((one for one in view.hearings if action.hearing in [case.key for case in one.cases]), None)
    case = hearing.case_of(action.side) if hearing else None
    cells: list[Cell] = [
        [bold(f"{action.id} ({case.label})" if case else action.id), " ", said(action.plan.title)],
        said(view.names[case.presenter if case else action.presenter]),
        _progress(hearing) if hearing else _verdict(view, action),
        _sheets(view, hearing) if hearing else None,
    ]
    details = card(
        None,
        fields=[
            *action_cards.plan_fields(action.plan, action.adjustment),
            ("Still missing", listed(action_cards.still_missing(action.plan))),
            ("S3's remark", said(action.remark)),
            ("Rebuttals", numbered(made.words for made in case.rebuttals) if case else None),
            ("Counterarguments", numbered(made.words for made in case.counters) if case else None),
        ],
    )
    offered = _in_hearing(view, hearing) if hearing else _before_its_hearing(view, action)
    return Row(action.id, cells, offered, _standing(view, action, hearing), action.side, details)


def _standing(view: View, action: Action, hearing: Hearing | None) -> Standing:
    if hearing:
        return "wanted" if hearing.phase == "scoring" or hearing.to_narrate else "open"
    if action.standing == "rejected":
        return "done"
    return "wanted" if view.step == 3 and action in view.undecided else "open"


def _verdict(view: View, action: Action) -> Text:
    words = action_cards.STANDING_WORDS[action.standing].capitalize()
    later = f" for turn {action.turn}" if action.turn > max(view.turn, 1) else ""
    gaps = action_cards.still_missing(action.plan) if action in view.undecided else []
    return [words, later, f", with {counted(len(gaps), 'gap')}" if gaps else None]


def _progress(hearing: Hearing) -> Text:
    if hearing.timed:
        return f"In debate: {hearing.timed.words}"
    target = f"Target {hearing.target}" if hearing.target is not None else None
    rolled = f"rolled {hearing.outcome.total}" if hearing.outcome and hearing.outcome.dice else None
    words = _AFTER_THE_DEBATE.get(hearing.phase) or telling.result_words(hearing)
    return joined([bold(words[0].upper() + words[1:]), ", ".join(filter(None, [target, rolled])) or None], "\n")


def _sheets(view: View, hearing: Hearing) -> Text:
    handed_in = view.sheets.get(hearing.key, {})
    lines: list[Text] = [
        [said(view.names.get(scorer, scorer.upper())), f": {sheet_words(sheet) if sheet else 'in, and sealed'}"]
        for scorer, sheet in handed_in.items()
    ]
    owing = view.unscored.get(hearing.key, []) if hearing.phase == "scoring" else []
    return joined([*lines, *([said(view.names[person]), ": not yet"] for person in owing)], "\n")


def _before_its_hearing(view: View, action: Action) -> list[Button]:
    if action.fixed:
        return []
    ruling = view.step == (3 if view.has_step3 else 2) or (view.step == 4 and view.viewer.chief)
    verdicts = {"approve": "approved", "defer": "deferred", "reject": "rejected"}
    offered = [
        button
        for button in action_cards.verdict_buttons(action, view.prompt)
        if ruling and view.viewer.holds(f"s3-{action.side}")
        if verdicts.get(button.command.partition(" ")[0]) != action.standing
    ]
    if action not in view.undecided:
        offered = [button.model_copy(update={"style": "plain"}) for button in offered]
    if view.step == 4 and action.standing == "approved":
        offered.insert(0, Button(label="Hear it last", command=f"postpone {action.id}", prompt=view.prompt))
    edit = Button(label="Edit", command=f"edit {action.id}")
    return [*offered, *([edit] if action.standing != "rejected" else [])]


def _in_hearing(view: View, hearing: Hearing) -> list[Button]:
    viewer, aim, live = view.viewer, f"action={hearing.key}", hearing in view.live

    def repair(label: str, verb: str) -> Button:
        return Button(label=label, command=f"{verb} {aim}", prompt=str(view.turn), form=True)

    offered: list[Button] = []
    if live and hearing.phase == "scoring":
        scores = viewer.person in view.judges
        offered += [*([buttons.to_score(view, hearing)] if scores else []), *buttons.to_announce(view, hearing)]
    if hearing.to_narrate and view.step == 4:
        offered.append(buttons.to_narrate(view, hearing))
    if hearing.is_past("scoring") and not hearing.covered and hearing.phase not in ("delayed", "skipped"):
        offered.append(repair("Correct", "correct"))
    if live and not hearing.settled:
        offered.append(repair("Hand over the floor", "floor"))
        if hearing.phase != hearing.phases[0].name and not hearing.covered and not hearing.dice:
            offered.append(repair("Reopen a phase", "reopen"))
    if live and hearing.phase == "scoring":
        offered += buttons.for_the_bench(view, hearing)
    return offered
