"""Requests for information, and the matrix that keeps their answers (rulebook 2.1.4, 2.2.4 and 3.3)."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, Card, Text, When, bold, card, joined, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, STAFF, UNTIL_THE_END, Hints, Verb
from engine.parts.names import fold
from engine.rules.iwx import staff
from engine.rules.iwx.finding import TEAMS_AND_STAFF, ForSide, side_hints, side_meant, squeezed
from engine.rules.iwx.planning import prepared
from engine.rules.iwx.planning.action import Request
from engine.rules.iwx.view import IwxPlay, View

Desk = Literal["s2", "s3", "green", "reality", "lead"]
RequestId = Annotated[str, Arg("Question", "Its id, such as BQ1.", kind="word", bare=True, length=40)]

MOST_OPEN = 30
PAGE = 10
ASK = Button(label="Ask a question", command="ask")


def _seat(desk: Desk, request_side: str) -> str:
    return f"{desk}-{request_side}" if desk in ("s2", "s3") else desk


def _heading(request: Request, play: IwxPlay) -> Text:
    return [f"{request.id}, from ", play.table.who(request.asker), f" ({request.side.upper()})"]


def _put_to_control(play: IwxPlay, request: Request) -> None:
    ready = prepared.matching(play.scenario, request.text, request.side, play.state.ground.scene)[:2]
    content = card(
        _heading(request, play),
        said(request.text),
        fields=[(f"Prepared answer {number}", prepared.words(play.scenario, number)) for number in ready],
        footer=[
            play.table.who(*staff.answerers(play.table, request), ping=True),
            ": tell them only what their staff could know.",
        ],
        buttons=[
            Button(label=f"Answer {request.id}", command=f"answer {request.id}", style="primary"),
            *(Button(label=f"Send answer {n}", command=f"answer {request.id} prepared={n}") for n in ready),
            Button(label="Pass it on", command=f"route {request.id}"),
        ],
        tone=request.side,
    )
    play.post(notices.CONTROL, content, "rfi", {"id": request.id}, key=f"{request.id}.{request.seat}")


def _close(play: IwxPlay, request: Request, answer: str, by: str) -> None:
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
    called = content.model_copy(update={"footer": play.table.who(request.asker, ping=True)})
    play.tell(notices.side(request.side), called, "rfi-answer", data)


class Ask(Verb):
    """Send control a request for information. Only your team and control see it, and its answer.

    Control can enter a question that was asked aloud, with `side=`, to keep it in the matrix.
    """

    verb = "ask"
    aliases = ("rfi",)
    heading = "Ask a question"
    who = TEAMS_AND_STAFF
    stages = UNTIL_THE_END
    text: Annotated[str, Arg("Your question", kind="long", bare=True, length=1000)]
    to: Annotated[Desk, Arg("For", "s2: intelligence. s3: operations. green: the population. lead: the rules.")] = "s2"
    side: ForSide = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return side_hints(play)

    def apply(self, play: IwxPlay) -> None:
        state, side = play.state, side_meant(play, self.side, "s2")
        if sum(request.side == side for request in state.requests.values()) >= MOST_OPEN:
            raise Refusal(f"{side.upper()} has {MOST_OPEN} questions unanswered, which is the limit. Wait for those.")
        request = Request(
            id=state.issue(side, "Q"), side=side, asker=play.me, text=self.text, seat=_seat(self.to, side)
        )
        state.requests[request.id] = request
        data = {**request.model_dump(), "asker": play.table.name_of(play.me)}
        play.tell(notices.side(side), card(_heading(request, play), said(self.text), tone=side), "rfi", data)
        if staff.answerers(play.table, request):
            _put_to_control(play, request)
            play.reply([f"{request.id} is with control. The answer will come to ", play.table.where(side), "."])
        elif ready := prepared.matching(play.scenario, self.text, side, state.ground.scene):
            _close(play, request, " ".join(prepared.parts(play.scenario, ready[0])), "the scenario's nearest note")
        else:
            _close(play, request, "Your staff has nothing on that.", "the scenario")


class _Handling(Verb):
    who = STAFF
    stages = ALWAYS
    id: RequestId

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.requests else "No question is waiting for an answer."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        labels = {request.id: f"{request.id}: {' '.join(request.text.split())}" for request in play.view.requests}
        return Hints({"id": [Choice(value=key, label=label[:70]) for key, label in labels.items()]})

    def _request(self, play: IwxPlay) -> Request:
        request = play.state.requests.get(squeezed(self.id).upper())
        if request is None:
            raise Refusal(f"That question is not open. These are: {listed(play.state.requests)}.")
        return request


class Answer(_Handling):
    """Answer a request for information, in your own words or with one of the scenario's prepared answers."""

    verb = "answer"
    heading = "Answer a question"
    takes_files = "Pictures or documents"
    text: Annotated[str, Arg("Your answer", kind="long", bare=True)] = ""
    prepared: Annotated[int | None, Arg("A prepared answer, by number", low=1, in_form=False)] = None

    def wants_form(self, play: IwxPlay) -> bool:
        return not self.text and self.prepared is None

    def apply(self, play: IwxPlay) -> None:
        request, answers, parts = self._request(play), play.scenario.answers, [self.text]
        if self.prepared is not None:
            if self.prepared > len(answers):
                raise Refusal(f"The scenario has {len(answers)} prepared answers. Find one with: questions WORDS")
            ready = answers[self.prepared - 1]
            if ready.side not in (None, request.side):
                raise Refusal(f"Prepared answer {self.prepared} is for the other side alone, so it was not sent.")
            parts.insert(0, ready.answer)
        _close(play, request, "\n".join(filter(None, parts)), play.table.name_of(play.me))


class Route(_Handling):
    """Pass a request for information to another seat. The reality master has the last word."""

    verb = "route"
    heading = "Pass a question on"
    to: Annotated[Desk, Arg("To", bare=True)]

    def apply(self, play: IwxPlay) -> None:
        request = self._request(play)
        if _seat(self.to, request.side) == request.seat:
            raise Refusal(f"{request.id} is with that seat already.")
        passed = card(None, [play.table.who(play.me), f" passed {request.id} to {self.to}."])
        play.tell(notices.CONTROL, passed, "rfi-routed", {"id": request.id}, key=f"{request.id}.{request.seat}")
        request.seat = _seat(self.to, request.side)
        _put_to_control(play, request)


class Questions(Verb):
    """The matrix of questions and answers, the latest first. Control's search also finds the prepared answers."""

    verb = "questions"
    aliases = ("matrix",)
    who = TEAMS_AND_STAFF
    stages = ALWAYS
    question = True
    needs = ("events",)
    search: Annotated[str, Arg("Words to look for", bare=True, length=200)] = ""
    page: Annotated[int, Arg("Page", low=1)] = 1

    def _rows(self, play: IwxPlay) -> list[Text]:
        rows: list[tuple[str, Text]] = [
            (f"{ask.id} {ask.text}", [bold(ask.id), " ", play.table.who(ask.asker), " (open): ", said(ask.text)])
            for ask in reversed(play.view.requests)
        ]
        for event in reversed(play.records.events):
            if event.kind == "rfi-answer" and not event.undone and notices.reaches(event.audience, play.actor):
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

    def _prepared(self, play: IwxPlay) -> Card:
        found = prepared.matching(play.scenario, self.search, None, len(play.scenario.turns))[:5]
        fields = [(f"Prepared answer {number}", prepared.words(play.scenario, number)) for number in found]
        return card("From the scenario", None if found else "No prepared answer fits.", fields=fields)

    def apply(self, play: IwxPlay) -> None:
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
