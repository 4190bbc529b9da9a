"""Lessons, and the hotwash: gather in private, walk through the turns together, then give the awards."""

from collections import Counter
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Document, Remediable, Text, bold, card, joined, line, said
from engine.core.fields import Arg, Choice, Values
from engine.core.people import CONTROL, Person
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, counted, listed, quoted
from engine.core.review.figures import all_figures
from engine.core.review.findings import Findings
from engine.core.review.history import History
from engine.core.review.record import AWARD, LESSON, Record
from engine.core.review.state import Hotwash
from engine.core.verbs import ALWAYS, HOUSEKEEPER, SEATED, Hints, Verb

HISTORY = Need[History]("history")
MOST_AWARDS = 10
MY_PAGE = Button(label="My page", command="export as=me")
_ADD_A_LESSON = Button(label="Add a lesson", command="lesson", style="primary")
_KIND = "hotwash"


class Lesson(Verb):
    """Note a lesson for the review, while it is fresh. The other side does not see it during the game."""

    verb = "lesson"
    heading = "Note a lesson"
    menu_group = "review"
    who = SEATED
    stages = ALWAYS
    undoable = False
    text: Annotated[str, Arg("What should we keep, or do differently?", kind="long", bare=True)]
    turn: Annotated[int | None, Arg("The turn that it is about", "Leave it empty if in doubt.", low=1)] = None

    def apply(self, play: AnyPlay) -> None:
        latest, running = play.rules.turn(play.state), play.game.stage == "running"
        if self.turn and self.turn > latest:
            raise Refusal(f"There has been no turn {self.turn}. The latest is turn {latest}.")
        team = play.actor.side if play.game.stage != "over" else None
        turn = self.turn or (latest if running else 0) or None
        data = {"author": play.table.name_of(play.me), "side": play.actor.side, "turn": turn, "text": self.text}
        note = card(["Lesson from ", play.table.who(play.me)], said(self.text))
        play.record(notices.side(team or CONTROL), note, LESSON, data)
        readers = "your team and control" if team else "control"
        kept = f"Noted. Until the hotwash or the full review, only {readers} can read it. Both will give your name."
        play.reply(card(None, kept, buttons=[Button(label="Add another", command="lesson")]), LESSON)
        _count_in(play)


class Vote(Verb):
    """In the hotwash, vote for an award. Only the totals are shown, and you can change your vote until the end."""

    verb = "vote"
    heading = "Vote for an award"
    menu_group = "review"
    who = SEATED
    stages = ("over",)
    undoable = False
    award: Annotated[str, Arg("Award", "Its number or its name.", kind="word", bare=True)]
    person: Annotated[str, Arg("Who has earned it?", kind="person", bare=True)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        awards = [Choice(value=str(number), label=award) for number, award in enumerate(_voting(play).awards, 1)]
        players = [
            Choice(value=f"#{player.id}", label=f"{player.name} ({play.game.called(player.side or '')})")
            for player in _players(play)
            if player.id != play.me
        ]
        return Hints(choices={"award": awards, "person": players})

    def apply(self, play: AnyPlay) -> None:
        hotwash, person = _voting(play), play.person(self.person)
        wanted = self.award.replace("-", " ").casefold()
        numbered = list(enumerate(hotwash.awards, 1))
        award = next((name for n, name in numbered if wanted in (str(n), name.replace("-", " ").casefold())), None)
        if award is None:
            choices = listed((f"{number} ({name})" for number, name in numbered), "or")
            raise Refusal(f"There is no award called {quoted(self.award)}. Vote for {choices}.")
        if person.id == play.me or person not in _players(play):
            raise Refusal("Vote for one of the players, other than yourself.")
        hotwash.votes.setdefault(award, {})[play.me] = person.id
        to_do = [button for name, button in _ballot(hotwash).items() if play.me not in hotwash.votes.get(name, {})]
        play.reply(card(None, ["Your vote for ", said(award), ": ", said(person.name), "."], buttons=to_do), "vote")
        _count_in(play)


class Lead(Verb):
    """Run the hotwash. The first use gathers lessons and votes in private; each later one shows the next turn.

    A turn shows what each side believed beside the truth. After the last come the awards and each player's page.
    """

    verb = "hotwash"
    menu_group = "review"
    who = HOUSEKEEPER
    stages = ("over",)
    undoable = False
    needs = (HISTORY,)
    award: Annotated[
        list[str], Arg("Awards to vote on", "When opening it, in place of the usual ones.", length=60)
    ] = []
    turn: Annotated[int | None, Arg("Go to this turn", low=1)] = None
    finish: Annotated[bool, Arg("Go straight to the awards")] = False
    after: Annotated[int | None, Arg("Only if the room is at this turn", low=0, in_form=False)] = None

    def caution(self, play: AnyPlay) -> str | None:
        hotwash = play.game.review.hotwash
        if hotwash is None or hotwash.turn or hotwash.closed:
            return None
        waiting = _awaited(play, hotwash)
        silent = f" Nothing has come yet from {listed(person.name for person in waiting)}." if waiting else ""
        boards = "each side's board, " if play.rules.has_board(play.scenario) else ""
        return f"This starts to show everyone {boards}the truth and the lessons.{silent}"

    def apply(self, play: AnyPlay) -> None:
        history = play.records[HISTORY]
        hotwash, record = play.game.review.hotwash, history.known_to(CONTROL)
        findings = play.rules.review(record)
        if hotwash is None:
            self._open(play, findings)
            return
        if self.award:
            raise Refusal("The awards were set when the hotwash opened.")
        if self.after is not None and (self.after != hotwash.turn or hotwash.closed):
            raise Refusal("That is done already. The latest card in the engagement room has the next step.")
        turns = [moment.after for moment in history.moments if moment.after]
        if self.turn and self.turn not in turns:
            raise Refusal(f"There is no board for turn {self.turn}. The last turn was {max(turns, default=0)}.")
        if hotwash.closed and not self.turn:
            raise Remediable(
                "The hotwash is over. You can show a turn again.",
                [Button(label="Show turn 1", command="hotwash turn=1")],
            )
        turn = self.turn or next((turn for turn in turns if turn > hotwash.turn), None)
        if turn is None or self.finish:
            _close(play, hotwash, record, findings)
        else:
            hotwash.turn = turn
            _show_turn(play, hotwash, history, record, findings)
        _show_progress(play, hotwash)

    def _open(self, play: AnyPlay, findings: Findings) -> None:
        awards = list({award.casefold(): award for award in self.award or findings.awards}.values())
        if len(awards) > MOST_AWARDS:
            raise Refusal(f"A hotwash can vote on at most {MOST_AWARDS} awards.")
        hotwash = play.game.review.hotwash = Hotwash(awards=awards)
        opening = card(
            "Hotwash",
            "First, on your own: what should we keep, and what should we do differently? Then vote for the awards.",
            *([f"{number}. ", said(award)] for number, award in enumerate(awards, 1)),
            footer="Answers are private for now.",
            buttons=[_ADD_A_LESSON, *_ballot(hotwash).values()],
            tone="control",
        )
        play.tell(notices.EVERYONE, opening, _KIND)
        _show_progress(play, hotwash)


def _players(play: AnyPlay) -> list[Person]:
    return [person for person in play.table.people.values() if person.side and not person.is_computer]


def _voting(play: AnyPlay) -> Hotwash:
    hotwash = play.game.review.hotwash
    if hotwash is None:
        raise Refusal(f"Voting has not opened. {play.table.lead.name} opens it by starting the hotwash.")
    if hotwash.closed:
        raise Refusal("Voting has closed, and the awards are given.")
    return hotwash


def _ballot(hotwash: Hotwash) -> dict[str, Button]:
    return {award: Button(label=f"Vote: {award}", command=f"vote {n}") for n, award in enumerate(hotwash.awards, 1)}


def _awaited(play: AnyPlay, hotwash: Hotwash) -> list[Person]:
    return [player for player in _players(play) if player.id not in hotwash.answered]


def _count_in(play: AnyPlay) -> None:
    hotwash = play.game.review.hotwash
    if hotwash and not hotwash.turn and not hotwash.closed and play.actor.side and play.me not in hotwash.answered:
        hotwash.answered.append(play.me)
        _show_progress(play, hotwash)


def _show_progress(play: AnyPlay, hotwash: Hotwash) -> None:
    """The lead's card while answers come in. It is put away when the walk through the turns begins."""
    to, waiting, players = play.table.leads_desk, _awaited(play, hotwash), _players(play)
    content = card("Hotwash", f"{len(players) - len(waiting)} of {counted(len(players), 'player')} answered.")
    if hotwash.turn or hotwash.closed:
        play.notices.append(notices.Notice(to=to, card=content, kind="edit", key=_KIND, quiet=True))
        return
    content = card(
        content.title,
        *content.lines,
        fields=[("Waiting for", play.table.who(*(player.id for player in waiting)))],
        footer="Go on when you have enough answers.",
        buttons=[Button(label="Walk through the turns", command="hotwash after=0", style="primary")],
        tone="control",
    )
    play.post(to, content, _KIND, key=_KIND)


def _lessons(record: Record, turns: set[int | None]) -> Text:
    notes = [event.data for event in record.of(LESSON) if event.data["turn"] in turns]
    return joined((["• ", said(note["author"]), ": ", said(note["text"])] for note in notes), "\n")


def _show_turn(play: AnyPlay, hotwash: Hotwash, history: History, record: Record, findings: Findings) -> None:
    turn = hotwash.turn
    moment = next(moment for moment in history.moments if moment.after == turn)
    pictures = []
    for room, board in moment.boards(record, findings).items():
        whose = "truth" if room == CONTROL else room
        heading = "The truth" if room == CONTROL else f"What {play.game.called(room)} believed"
        name = f"turn-{turn}-{whose}.{board.name.rpartition('.')[2]}"
        pictures.append(board.model_copy(update={"name": name, "alt": f"{heading}. {board.alt}"}))
    last = moment.latest
    onward = Button(label="The awards" if last else "Next turn", command=f"hotwash after={turn}", style="primary")
    skip = [] if last else [Button(label="Skip to the awards", command=f"hotwash finish=yes after={turn}")]
    headline, sides = findings.headlines.get(turn), listed(map(play.game.called, record.sides))
    content = card(
        [f"Hotwash, turn {turn}", [": ", said(headline)] if headline else None],
        *(
            line(bold(f"{action.label}, {action.result}"), ": ", said(action.title))
            for action in findings.actions
            if action.turn == turn
        ),
        f"The boards after this turn, as {sides} saw them, then the truth." if pictures else None,
        fields=[("Lessons", _lessons(record, {turn}))],
        footer="What did you expect? What happened, and why was it different?",
        pictures=pictures,
        buttons=[] if hotwash.closed else [onward, *skip, Button(label="Add a lesson", command=f"lesson turn={turn}")],
        tone="control",
    )
    play.post(notices.EVERYONE, content, _KIND, {"turn": turn})
    if turn not in hotwash.shown:
        hotwash.shown.append(turn)


def _close(play: AnyPlay, hotwash: Hotwash, record: Record, findings: Findings) -> None:
    hotwash.closed = True
    unread = {event.data["turn"] for event in record.of(LESSON)} - set(hotwash.shown)
    figures = [(figure.title, said(figure.finding)) for figure in all_figures(record, findings)]
    if (lessons := _lessons(record, unread)) or figures:
        whole = card("Hotwash: the game as a whole", fields=[*figures, ("Lessons", lessons)], tone="control")
        play.post(notices.EVERYONE, whole, _KIND)
    for award in hotwash.awards:
        _give(play, award, Counter(hotwash.votes.get(award, {}).values()), findings)
    release = [] if play.game.review.released else [Button(label="Release the full review", command="release-review")]
    closing = card(
        "The hotwash is over",
        "Each player has been sent a page of their own.",
        buttons=[Button(label="The review", command="export", style="primary"), MY_PAGE, *release],
        tone="control",
    )
    play.tell(notices.EVERYONE, closing, _KIND)
    for player in _players(play):
        page = card(
            ["Your page from ", said(play.table.name)], "It holds your own part in the game.", buttons=[MY_PAGE]
        )
        page.documents = [Document(game=play.game.number, reader=player.id, page=True)]
        play.post(notices.person(player.id), page, "page")


def _give(play: AnyPlay, award: str, votes: Counter[str], findings: Findings) -> None:
    """A tie is shared."""
    most = max(votes.values(), default=0)
    for winner in (person for person in play.table.people.values() if most and votes[person.id] == most):
        citation = f"Chosen at the hotwash, with {most} of {counted(votes.total(), 'vote')}."
        details = {"exercise": play.table.name, "signed": play.table.lead.name, "side": winner.side}
        drawn = [findings.certificate(award, winner.name, citation=citation, **details)] if findings.certificate else []
        content = card([said(award), ": ", play.table.who(winner.id)], citation, pictures=drawn, tone=winner.side or "")
        play.tell(notices.EVERYONE, content, AWARD, {"title": award, "person": winner.name, "citation": citation})
