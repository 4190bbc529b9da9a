"""Requests for information: a side's questions to control, and the matrix that keeps their answers."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Button, Card, Remediable, Text, When, bold, card, joined, said
from engine.core.common.seating import seat_name
from engine.core.console.model import ConsoleTable, Names, Row
from engine.core.fields import Arg, Choice, Values
from engine.core.needs import ANSWERED_QUESTIONS
from engine.core.people import LEAD, Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, STAFF, UNTIL_THE_END, Hints, Verb
from engine.parts import Part, control
from engine.parts import prepared_answers as prepared
from engine.parts.names import fold, squeezed
from engine.parts.sides import TEAMS_AND_STAFF, ForSide, SidedVerb, next_id, one_of, side_hints, side_meant

MOST_OPEN = 30
PAGE = 10
ANSWERED = "rfi-answer"
ASK = Button(label="Ask a question", command="ask")
TO_SEAT = Arg("To", bare=True)


class Request(BaseModel):
    """A request for information that has no answer yet."""

    id: str
    side: str
    asker: str
    text: str
    seat: str


class RequestsState(BaseModel):
    requests: dict[str, Request] = {}
    issued: dict[str, int] = {}
    """For `next_id`: how many ids have each prefix."""


@dataclass
class RequestsView:
    requests: list[Request]
    answering: list[str]
    """For control, who owes an answer."""


def _heading(request: Request, play: AnyPlay) -> Text:
    return [f"{request.id}, from ", play.table.who(request.asker), f" ({play.game.called(request.side)})"]


def _put_to_control(play: AnyPlay, request: Request) -> None:
    part = RequestsPart.of(play)
    ready = prepared.matching(play.scenario, request.text, request.side, part.scene(play))[:2]
    answerers = play.table.who(*part.answerers(play, request), ping=True)
    content = card(
        _heading(request, play),
        said(request.text),
        fields=[(f"Prepared answer {number}", prepared.words(play.scenario, number)) for number in ready],
        footer=[answerers, ": tell them only what their staff could know."],
        buttons=[
            Button(label=f"Answer {request.id}", command=f"answer {request.id}", style="primary"),
            *(Button(label=f"Send answer {n}", command=f"answer {request.id} prepared={n}") for n in ready),
            Button(label="Pass it on", command=f"route {request.id}"),
        ],
        tone=request.side,
    )
    play.post(notices.CONTROL, content, "rfi", {"id": request.id}, key=f"{request.id}.{request.seat}")


def _close(play: AnyPlay, request: Request, answer: str, by: str) -> None:
    del play.state.requests[request.id]
    content = card(
        f"Answer to {request.id}",
        fields=[("Asked", said(request.text)), (f"Answered by {by}", said(answer))],
        attachments=play.attachments,
        tone=request.side,
    )
    data = {"id": request.id, "side": request.side, "asker": play.table.name_of(request.asker)}
    data |= {"question": request.text, "answer": answer, "by": by}
    play.post(notices.CONTROL, content, "rfi", {"id": request.id}, key=f"{request.id}.{request.seat}")
    still_there = request.asker in play.table.team(request.side) or play.table.people[request.asker].viewer.control
    called = content.model_copy(update={"footer": play.table.who(request.asker, ping=True) if still_there else []})
    play.spend(notices.side(request.side), request.id)
    play.tell(notices.side(request.side), called, ANSWERED, data)


class Ask(SidedVerb):
    """Send control a request for information. Only your team and control see it, and its answer.

    Control can enter a question that was asked aloud, with `side=`, to keep it in the matrix.
    """

    verb = "ask"
    aliases = ("rfi",)
    heading = "Ask a question"
    who = TEAMS_AND_STAFF
    stages = UNTIL_THE_END
    text: Annotated[str, Arg("Your question", kind="long", bare=True, length=1000)]
    to: str = LEAD  # to let the asker choose a seat, give it an Arg in a subclass
    side: ForSide = None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return side_hints(play)

    def apply(self, play: AnyPlay) -> None:
        state, part = play.state, RequestsPart.of(play)
        side = side_meant(play, self.side, type(self).model_fields["to"].default)
        if sum(request.side == side for request in state.requests.values()) >= MOST_OPEN:
            raise Refusal(f"{side.upper()} has {MOST_OPEN} questions unanswered, which is the limit. Wait for those.")
        key, seat = next_id(state.issued, play.game.sides, side, "Q"), part.seat(self.to, side)
        request = state.requests[key] = Request(id=key, side=side, asker=play.me, text=self.text, seat=seat)
        data = {**request.model_dump(), "asker": play.table.name_of(play.me)}
        play.tell(notices.side(side), card(_heading(request, play), said(self.text), tone=side), "rfi", data, key=key)
        if part.answerers(play, request):
            _put_to_control(play, request)
            play.reply([f"{request.id} is with control. The answer will come to ", play.table.where(side), "."])
        elif ready := prepared.matching(play.scenario, self.text, side, part.scene(play)):
            _close(play, request, " ".join(prepared.parts(play.scenario, ready[0])), "the scenario's nearest note")
        else:
            _close(play, request, "Your staff has nothing on that.", "the scenario")


class _Handling(SidedVerb):
    who = STAFF
    stages = ALWAYS
    id: Annotated[str, Arg("Question", "Its id.", kind="word", bare=True, length=40)]

    @classmethod
    def fitted(cls, play: AnyPlay) -> dict[str, dict[str, Any]]:
        example = next_id({}, play.game.sides, play.game.sides[0], "Q")
        held = sorted({seat for person in play.table.people.values() for seat in person.viewer.seats})
        return {"id": {"help": f"Its id, such as {example}."}, "to": one_of(held)}

    @classmethod
    def closed(cls, view: RequestsView) -> str | None:
        return None if view.requests else "No question is waiting for an answer."

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        labels = {request.id: f"{request.id}: {' '.join(request.text.split())}" for request in play.view.requests}
        return Hints({"id": [Choice(value=key, label=label[:70]) for key, label in labels.items()]})

    def _request(self, play: AnyPlay) -> Request:
        requests: dict[str, Request] = play.state.requests
        alike = [key for key in requests if squeezed(key) == squeezed(self.id)]
        request = requests.get(alike[0] if len(alike) == 1 else self.id.upper())
        if request is None:
            raise Refusal(f"That question is not open. These are: {listed(requests)}.")
        return request


class Answer(_Handling):
    """Answer a request for information, in your own words or with one of the scenario's prepared answers."""

    verb = "answer"
    heading = "Answer a question"
    takes_files = "Pictures or documents"
    text: Annotated[str, Arg("Your answer", kind="long", bare=True)] = ""
    prepared: Annotated[int | None, Arg("A prepared answer, by number", low=1, in_form=False)] = None

    def wants_form(self, play: AnyPlay) -> bool:
        return not self.text and self.prepared is None

    def apply(self, play: AnyPlay) -> None:
        request, answers, parts = self._request(play), play.scenario.answers, [self.text]
        if self.prepared is not None:
            if self.prepared > len(answers):
                raise Remediable(
                    f"The scenario has {len(answers)} prepared answers. Search them for the one that you want.",
                    [Button(label="Search the answers", command="questions", form=True)],
                )
            ready = answers[self.prepared - 1]
            if ready.side not in (None, request.side):
                whom = "the other side" if len(play.game.sides) == 2 else ready.side.upper()
                raise Refusal(f"Prepared answer {self.prepared} is for {whom} alone, so it was not sent.")
            parts.insert(0, ready.answer)
        _close(play, request, "\n".join(filter(None, parts)), play.table.name_of(play.me))


class Route(_Handling):
    """Pass a request for information to another seat."""

    verb = "route"
    heading = "Pass a question on"
    to: Annotated[str, TO_SEAT]

    def apply(self, play: AnyPlay) -> None:
        request = self._request(play)
        if (seat := RequestsPart.of(play).seat(self.to, request.side)) == request.seat:
            raise Refusal(f"{request.id} is with that seat already.")
        passed = card(None, [play.table.who(play.me), f" passed {request.id} to {self.to}."])
        play.tell(notices.CONTROL, passed, "rfi-routed", {"id": request.id}, key=f"{request.id}.{request.seat}")
        play.spend(notices.CONTROL, f"{request.id}.{request.seat}")
        request.seat = seat
        _put_to_control(play, request)


class Questions(Verb):
    """The matrix of questions and answers, the latest first. Control's search also finds the prepared answers."""

    verb = "questions"
    aliases = ("matrix",)
    heading = "Questions and answers"
    who = TEAMS_AND_STAFF
    stages = ALWAYS
    question = True
    needs = (ANSWERED_QUESTIONS,)
    search: Annotated[str, Arg("Words to look for", bare=True, length=200)] = ""
    page: Annotated[int, Arg("Page", low=1)] = 1

    def _rows(self, play: AnyPlay) -> list[Text]:
        rows: list[tuple[str, Text]] = [
            (f"{ask.id} {ask.text}", [bold(ask.id), " ", play.table.who(ask.asker), " (open): ", said(ask.text)])
            for ask in reversed(play.view.requests)
        ]
        for event in reversed(play.records.events):
            if event.kind == ANSWERED and not event.undone and notices.reaches(event.audience, play.actor):
                row = event.data
                asked: Text = [
                    bold(row["id"]),
                    " ",
                    said(row["asker"]),
                    f", turn {event.turn}: " if event.turn else ", before the game: ",
                    said(row["question"]),
                ]
                answered: Text = [said(row["by"]), ", ", When(at=event.at), ": ", said(row["answer"])]
                rows.append((" ".join(row.values()), joined([asked, answered], "\n")))
        wanted = fold(self.search).split()
        return [shown for text, shown in rows if all(word in fold(text) for word in wanted)]

    def _prepared(self, play: AnyPlay) -> Card:
        found = prepared.matching(play.scenario, self.search, None, math.inf)[:5]
        fields = [(f"Prepared answer {number}", prepared.words(play.scenario, number)) for number in found]
        return card("From the scenario", None if found else "No prepared answer fits.", fields=fields)

    def apply(self, play: AnyPlay) -> None:
        rows = self._rows(play)
        shown, more = rows[(self.page - 1) * PAGE : self.page * PAGE], len(rows) > self.page * PAGE
        earlier = Button(label="Earlier", command=f"questions page={self.page + 1}")
        content = card(
            "Questions and answers",
            *(shown or ["Nothing was found."]),
            footer=f"For more, add page={self.page + 1}." if more and self.search else None,
            buttons=[earlier] if more and not self.search else [],
        )
        play.reply(content, "questions")
        if self.search and play.actor.control:
            play.reply(self._prepared(play), "questions")


class RequestsPart(Part):
    verbs = (Ask, Answer, Route, Questions)
    state_keys = RequestsState
    scenario_keys = prepared.AnswerKeys
    side_seats: tuple[str, ...] = ()
    """The seats of which each side has its own, as `SEAT-SIDE`."""
    reserves: tuple[str, ...] = ()
    """The seats that answer for an empty one, before the lead does."""

    def scene(self, play: AnyPlay) -> int:
        """The scenario's turn that is being played."""
        return max(1, play.rules.turn(play.state))

    def seat(self, word: str, side: str) -> str:
        return f"{word}-{side}" if word in self.side_seats else word

    def answerers(self, play: AnyPlay, request: Request) -> list[str]:
        return control.staffed(play.table, request.seat, *self.reserves)

    def seen(self, play: AnyPlay, viewer: Viewer) -> RequestsView:
        known = [request for request in play.state.requests.values() if viewer.knows(request.side)]
        return RequestsView(known, [one for asked in known if viewer.control for one in self.answerers(play, asked)])

    def console(self, view: RequestsView, names: Names) -> list[ConsoleTable]:
        rows = [
            Row(
                request.id,
                [
                    [bold(request.id), " ", said(request.text)],
                    said(names[request.asker]),
                    seat_name(request.seat, [request.side]),
                ],
                [
                    Button(label=f"Answer {request.id}", command=f"answer {request.id}", style="primary"),
                    Button(label="Pass it on", command=f"route {request.id}"),
                ],
                standing="wanted",
                tone=request.side,
            )
            for request in view.requests
        ]
        answered = Button(label="Earlier answers", command=Questions.verb)
        return [ConsoleTable("questions", "Questions", ("Question", "From", "For"), rows, "None is open.", [answered])]

    def replaced(self, play: AnyPlay, old: str, new: str) -> None:
        for request in play.state.requests.values():
            request.asker = new if request.asker == old else request.asker
