"""Each action's story, pieced together from the events that a viewer may know."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.core.notices import Event
from engine.core.review.findings import UNRESOLVED, Action, Argument, Cell, Grid
from engine.core.review.record import Record
from engine.rules.iwx import outcomes
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement.interrogation import FOULS
from engine.rules.iwx.outcomes import SUCCESSES, Result, signed, sum_words
from engine.rules.iwx.planning.action import Plan
from engine.rules.iwx.planning.action_cards import ELEMENTS

PROPOSALS = ("action-proposed", "action-edited", "action-continued", "action-repeated")
_SCORED = {"difficulty": "Difficulty", "planning": "Planning", "debate": "Debate", "blue": "BLUE", "red": "RED"}
_PANEL = "The panel"

Data = Mapping[str, Any]


@dataclass
class Trial:
    """An action as the review tells it, and what the figures need besides."""

    action: Action
    presented: bool = False
    """False for a roll held over from an earlier turn, and for an action resolved in private."""
    id: str = ""
    """Its private id, if the viewer knows it."""
    sheets: dict[str, dict[str, int]] = field(default_factory=dict)
    """By judge. Head to head has none."""
    first_roll: bool | None = None
    """Whether it succeeded before any reroll. None unless it was settled against a target."""
    remarks: dict[str, str] = field(default_factory=dict)
    """Its notes by subject, so that a correction takes the place of what it corrects."""
    tellings: dict[int, str] = field(default_factory=dict)


class Docket:
    """Reads a record once. `trials` are in the order of presentation."""

    def __init__(self, record: Record) -> None:
        self._trials: dict[tuple[int, str], Trial] = {}
        self._adjustments: dict[str, str] = defaultdict(str)
        self.proposals: dict[str, Event] = {}
        """The latest wording of each, by its private id."""
        self.retold: set[int] = set()
        """The places of the events that the actions now tell."""
        self._turn = self._place = 0
        readers = self._readers()
        for self._place, event in enumerate(record.events):
            self._turn = event.turn
            if event.undone:
                continue
            if event.kind in PROPOSALS:
                self.proposals[event.data["id"]] = event
            elif event.kind == "verdict":
                self._adjustments[event.data["id"]] = event.data["adjustment"]
            elif event.kind == "private-outcome":
                self._private(event)
            elif event.kind == "unconcealed":
                self._unconcealed(event.data)
            elif event.kind in readers and event.data.get("action"):
                readers[event.kind](self._trial(event.data["action"]), event)
                self.retold.add(self._place)
        # Head to head, the second action is numbered before it is presented.
        self.trials = [trial for trial in self._trials.values() if trial.action.title]
        for trial in self.trials:
            trial.action.notes = list(filter(None, trial.remarks.values()))
            trial.action.narration = list(trial.tellings.values())
        self.trials.sort(key=lambda trial: trial.action.place)

    def _readers(self) -> dict[str, Callable[[Trial, Event], None]]:
        return {
            "action-opened": _opened,
            "presentation": self._presentation,
            "delayed-roll": self._held_over,
            "took-over": _took_over,
            "argument": _argument,
            "question": _aside,
            "reply": _aside,
            "observation": _aside,
            "struck": _struck,
            "scores": _scores,
            "target": _target,
            "modifiers": self._modifiers,
            "outcome": self._outcome,
            "covered-outcome": self._outcome,
            "covered": _covered,
            "concealed": _concealed,
            "delayed": _delayed,
            "skipped": self._skipped,
            "narration": _narration,
        }

    def _trial(self, label: str, turn: int | None = None) -> Trial:
        key = (turn or self._turn, label)
        if key not in self._trials:
            side = label.partition(" ")[0].lower()
            blank = Action(turn=key[0], place=self._place, label=label, side=side, title="", presenter="")
            self._trials[key] = Trial(blank)
        return self._trials[key]

    def _presentation(self, trial: Trial, event: Event) -> None:
        """One that was moved later is presented again, and keeps its debate so far."""
        data = event.data
        _take_plan(trial, data, data["presenter"], data["adjustment"])
        trial.presented, trial.action.place = True, self._place
        trial.action.rival = data.get("rival")
        trial.remarks["rival"] = f"Head to head with {data['rival']}." if data.get("rival") else ""

    def _held_over(self, trial: Trial, event: Event) -> None:
        data, action = event.data, trial.action
        action.title, action.presenter = data["title"], self._trial(data["was"], data["from_turn"]).action.presenter
        trial.remarks["history"] = f"It was debated in turn {data['from_turn']}, as {data['was']}."

    def _private(self, event: Event) -> None:
        data = event.data
        trial, proposal = self._trial(data["id"]), self.proposals[data["id"]].data
        _take_plan(trial, proposal, proposal["presenter_name"], self._adjustments[data["id"]])
        action, trial.id = trial.action, data["id"]
        action.side, action.modifier = data["side"], data["modifier"]
        action.target, action.chance = (
            data["target"],
            data.get("chance", outcomes.chance(data["target"], data["modifier"])),
        )
        trial.remarks["privacy"] = "Control resolved it in private, with no debate."
        trial.tellings = {
            n: span.text for n, line in enumerate(event.card.lines[1:]) for span in line if span.span == "said"
        }
        _roll(trial, data)
        self.retold.add(self._place)

    def _pair(self, trial: Trial) -> list[Trial]:
        return [trial, self._trial(trial.action.rival)] if trial.action.rival else [trial]

    def _modifiers(self, trial: Trial, event: Event) -> None:
        for one in self._pair(trial):
            one.action.modifier = event.data[one.action.side]

    def _outcome(self, trial: Trial, event: Event) -> None:
        data = event.data
        if "throws" not in data:
            _roll(trial, data)
            return
        for one in self._pair(trial):
            action = one.action
            action.total, others = (
                data["totals"][action.side],
                sum(data["totals"].values()) - data["totals"][action.side],
            )
            action.roll = f"{sum_words(data['throws'][action.side], action.modifier)}{action.total}, against {others}"
            _settle(
                action, data["level"] if data["level"] == "no-effect" or action.side == data["winner"] else "failure"
            )

    def _skipped(self, trial: Trial, event: Event) -> None:
        for one in self._pair(trial):
            one.action.result, one.action.success, one.first_roll = "passed over", None, None

    def _unconcealed(self, data: Data) -> None:
        for deed in data["results"]:
            trial = self._trial(deed["label"], deed["turn"])
            _settle(trial.action, deed["level"])
            trial.first_roll = trial.action.success


def _take_plan(trial: Trial, data: Data, presenter: str, adjustment: str) -> None:
    action, plan = trial.action, Plan.model_validate(data["plan"])
    texts = {element: getattr(plan, element) for element in ELEMENTS}
    texts["capabilities"] = "\n".join(filter(None, [", ".join(plan.assets), plan.capabilities]))
    action.title, action.presenter, action.attachments = plan.title, presenter, plan.mock_ups
    action.plan = {ELEMENTS[element]: text for element, text in texts.items() if text}
    action.plan |= {"The S3's adjustment": adjustment} if adjustment else {}
    said_since = [argument for argument in action.arguments if argument.kind != "reason"]
    action.arguments = [*(Argument(kind="reason", text=reason) for reason in plan.reasons), *said_since]
    trial.remarks["privacy"] = "Secret: in the story, the other side knew nothing of it." if data["secret"] else ""
    trial.remarks["history"] = "A continuing action." if data["ongoing"] else ""


def _opened(trial: Trial, event: Event) -> None:
    trial.id = event.data["id"]


def _took_over(trial: Trial, event: Event) -> None:
    trial.action.presenter = event.data["presenter"]
    trial.remarks["took over"] = f"{event.data['presenter']} took it over from {event.data['from']}."


def _argument(trial: Trial, event: Event) -> None:
    data = event.data
    drill = f"Battle drill: {data['drill']}" if data.get("drill") else ""
    trial.action.arguments.append(Argument(kind=data["kind"], text=data["text"], author=data["author"], note=drill))


def _aside(trial: Trial, event: Event) -> None:
    trial.action.arguments.append(Argument(kind=event.kind, text=event.data["text"], author=event.data["author"]))


def _struck(trial: Trial, event: Event) -> None:
    made = [argument for argument in trial.action.arguments if argument.kind == event.data["kind"]]
    made[event.data["number"] - 1].note = f"Struck, because {FOULS[event.data['why']]}"


def _scores(trial: Trial, event: Event) -> None:
    data = event.data
    sheets = {name: _numbers(sheet) for name, sheet in data["sheets"].items()}
    named = list(sheets.items())
    if data["consensus"]:
        named.append(("Consensus", _numbers(data["consensus"])))
    elif len(named) > 1:
        medians = {part: outcomes.panel_median(sheet[part] for sheet in sheets.values()) for part in named[0][1]}
        named.append(("Median", medians))
    rows: list[list[Cell]] = [[name, *sheet.values()] for name, sheet in named]
    trial.action.scores = Grid(columns=["Judge", *(_SCORED[part] for part in named[0][1])], rows=rows)
    trial.sheets = {} if trial.action.rival else sheets
    trial.remarks["margin"] = f"Margin: {data['margin']}." if data["margin"] not in ("default", "cautious") else ""
    trial.remarks["set aside"] = " ".join(data.get("set_aside", ()))
    trial.remarks["absent"] = f"No sheet came from {', '.join(data['absent'])}." if data["absent"] else ""


def _numbers(sheet: Data) -> dict[str, int]:
    return {part: sheet[part] for part in _SCORED if part in sheet}


def _target(trial: Trial, event: Event) -> None:
    data, action = event.data, trial.action
    if action.target is not None and action.target != data["target"]:
        trial.remarks["corrected"] = f"The target was corrected from {action.target}."
    action.target, action.modifier, action.chance = data["target"], data["modifier"], data["chance"]
    if action.total is None:  # a target out of reach has been corrected, so the action is to be rolled after all
        action.result, action.success, action.roll, trial.first_roll = UNRESOLVED, None, "", None
    reasons = [f"{signed(one['value'])}, {one['reason'].rstrip('.')}" for one in data["modifiers"] if one["reason"]]
    trial.remarks["modifiers"] = f"Modifier: {'; '.join(reasons)}." if reasons else ""
    if "components" in data and (action.scores is None or action.scores.rows[0][0] == _PANEL):
        parts = _numbers(data["components"])
        action.scores = Grid(columns=["Judge", *(_SCORED[part] for part in parts)], rows=[[_PANEL, *parts.values()]])


def _roll(trial: Trial, data: Data) -> None:
    action = trial.action
    if data.get("rerolled"):
        trial.remarks.setdefault("reroll", f"A reroll. The first roll was {action.total}: {action.result}.")
    action.total = data["total"]
    _settle(action, data["level"])
    if data.get("sustained"):
        action.target, action.chance, action.roll = None, None, "None: it went on as before"
        return
    action.roll = (
        f"{sum_words(data['dice'], action.modifier)}{action.total}"
        if data["dice"]
        else "None: the target is out of reach"
    )
    if not data.get("rerolled"):
        trial.first_roll = action.success


def _settle(action: Action, level: Result) -> None:
    action.result, action.success = STATE_WORDS[level], level in SUCCESSES


def _covered(trial: Trial, event: Event) -> None:
    trial.remarks["covered"] = "Control covered the dice, because its assessment would not have shown the result."


def _concealed(trial: Trial, event: Event) -> None:
    trial.remarks["concealed"] = "The result was kept from the players until the end."
    if trial.action.success is None:
        trial.action.result = "result hidden"


def _delayed(trial: Trial, event: Event) -> None:
    trial.action.result = f"held for turn {event.data['turn']}"


def _narration(trial: Trial, event: Event) -> None:
    data = event.data
    trial.tellings[data["number"]] = "\n".join(filter(None, [data["text"], data["impact"]]))
    trial.action.attachments = [*trial.action.attachments, *event.card.attachments]
