"""The end of the game: the winning team, the winning side, and the awards (rulebook 2.5.5.1)."""

from typing import Annotated, Literal

from engine.core import lettering, notices
from engine.core.cards import Button, Text, card, said
from engine.core.common import running
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.refusal import Refusal, counted
from engine.core.verbs import HOUSEKEEPER, Access, Hints, Verb
from engine.parts import control
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.finding import action_choices, action_named
from engine.rules.iwx.results.certificates import certificate
from engine.rules.iwx.results.storyline import tally_words
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.state import Award, Verdict
from engine.rules.iwx.view import IwxPlay, View

MOST_HELD = 50
BUTTONS = [Button(label="Name the winners", command="winner"), Button(label="Give an award", command="award")]
HONOURERS = Access("the lead, a deputy or the narrator", lambda viewer: viewer.lead or viewer.holds("narrator"))


def _withheld(play: IwxPlay) -> bool:
    return play.options.withhold and not play.state.declared


def finish(play: IwxPlay, *, cut_short: bool = False) -> None:
    state, verdict = play.state, play.state.verdict
    lines: list[Text] = [] if cut_short else [f"It ran its full {counted(state.turn, 'turn')}."]
    if _withheld(play):
        lines.append("The winners and the awards are held for the review.")
    elif verdict is None and not cut_short:
        names = "The players agree on" if control.is_club(play.table) else "Control names"
        lines += [tally_words(play).replace(" so far", ""), f"{names} the winning team, if any."]
    play.finish(verdict.team if verdict and not _withheld(play) else None, *lines)
    if _withheld(play):
        declare = Button(label="Declare the winners", command="declare", style="primary")
        held = card(None, "Declare the winners and the awards at the review.", buttons=[*BUTTONS, declare])
        play.post(control.leads_desk(play.table), held, "ready")
    elif verdict:
        _publish(play, verdict)


def uncover_what_was_hidden(play: IwxPlay) -> None:
    play.game.kept_out = []
    lines = [
        [f"Turn {deed.turn}, {deed.label} (", said(deed.title), f"): {STATE_WORDS[deed.level]}."]
        for deed in play.state.concealed
    ]
    if lines:
        data = {"results": [deed.model_dump() for deed in play.state.concealed]}
        play.tell(notices.EVERYONE, card("The results that were kept hidden", *lines), "unconcealed", data)


def _publish(play: IwxPlay, verdict: Verdict) -> None:
    """A bare winner, given with `end`, is all on the card that ends the game."""
    if not verdict.with_honours:
        return
    content = card(
        f"The winning team: {verdict.team.upper()}" if verdict.team else "Neither team wins",
        f"In the conflict itself, {verdict.side.upper()} prevails." if verdict.side else None,
        said(verdict.why),
        tone=verdict.team or "control",
    )
    play.tell(notices.EVERYONE, content, "winners", verdict.model_dump(include={"team", "side", "why"}))
    if verdict.team:
        _present(play, Award(title="Winning team", people=play.table.team(verdict.team), citation=verdict.why))


def _present(play: IwxPlay, award: Award) -> None:
    table = play.table
    for person in (table.people[key] for key in award.people):
        side = next((side for side in SIDES if side == person.side), None)
        paper = certificate(
            award.title, person.name, exercise=table.name, citation=award.citation, signed=table.lead.name, side=side
        )
        heading = [said(award.title), ": ", table.who(person.id, ping=True)]
        content = card(heading, said(award.citation) if len(award.people) == 1 else None, pictures=[paper])
        data = {"title": award.title, "person": person.name, "citation": award.citation}
        play.tell(notices.EVERYONE, content, "award", data)


def _name_after_the_end(play: IwxPlay, verdict: Verdict) -> None:
    if verdict.team and play.game.winner is None:
        play.game.winner = verdict.team
        news = card(f"{verdict.team.upper()} wins", tone=verdict.team)
        play.tell(notices.EVERYONE, news, "result", {"winner": verdict.team})
    _publish(play, verdict)


class End(running.End):
    """End the game, name the winning team if there is one, and publish the dice seed. This cannot be undone."""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        hints, verdict = super().hints(play, given), play.state.verdict
        hints.values = {"winner": [verdict.team]} if verdict and verdict.team and play.actor.control else {}
        return hints

    def apply(self, play: IwxPlay) -> None:
        state, named = play.state, pick("The winner", self.winner, [*SIDES, "none"])
        team = next((side for side in SIDES if side == named), None)
        if play.game.stage == "lobby" or (play.game.stage == "over" and not (team and _withheld(play))):
            super().apply(play)
            return
        if "winner" in self.model_fields_set:
            state.verdict = (state.verdict or Verdict()).model_copy(update={"team": team})
        if play.game.stage == "running":
            finish(play, cut_short=True)
        else:
            play.reply("That is held for the review, until you declare the winners.")


class Winner(Verb):
    """Name the winning team, which need not be on the side that wins the conflict. Its members get certificates.

    It stays in control until the game ends, or with the `withhold` option until `declare`.
    """

    verb = "winner"
    heading = "Name the winners"
    menu_group = "review"
    who = HOUSEKEEPER
    stages = ("running", "over")
    team: Annotated[Literal[Side, "none"], Arg("The winning team", "Whose play did most for its side.", bare=True)]
    side: Annotated[Side | None, Arg("The winning side", "Who prevails in the conflict.")] = None
    why: Annotated[str, Arg("Why", kind="long", bare=True)] = ""

    def apply(self, play: IwxPlay) -> None:
        state, public = play.state, play.game.stage == "over" and not _withheld(play)
        team = None if self.team == "none" else self.team
        if public and (play.game.winner not in (None, team) or (state.verdict and state.verdict.with_honours)):
            raise Refusal("The winners have been named already.")
        state.verdict = Verdict(team=team, side=self.side, why=self.why, with_honours=True)
        if public:
            _name_after_the_end(play, state.verdict)
            return
        until = "you declare it" if _withheld(play) else "the game ends"
        noted = card(None, f"The winning team is {team.upper() if team else 'neither'}. That stays here until {until}.")
        play.tell(control.leads_desk(play.table), noted, "winners-noted")


class GiveAward(Verb):
    """Give an award, with a certificate: to a person, or for an action to its presenter."""

    verb = "award"
    heading = "Give an award"
    menu_group = "review"
    who = HONOURERS
    stages = ("running", "over")
    person: Annotated[str, Arg("To", kind="person", bare=True, length=100)] = ""
    title: Annotated[str, Arg("The award", "Such as: Best rebuttal", bare=True, length=100)]
    citation: Annotated[str, Arg("What for", kind="long", length=400)] = ""
    action: Annotated[str, Arg("Or for an action", kind="word", length=40)] = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        presented = [action for action in (*play.view.past, *play.view.actions) if action.level]
        choices: list[Choice] = action_choices(reversed(presented))
        return Hints({"action": choices})

    def apply(self, play: IwxPlay) -> None:
        if bool(self.person) == bool(self.action):
            raise Refusal('Name a person or an action: award PERSON TITLE, or award action=B1 title="Best failure"')
        award = Award(title=self.title, people=[], citation=self.citation)
        if self.action:
            action = action_named(play, self.action, or_past=True)
            if not (action.level or action.hearing):
                raise Refusal(f"{action.id} has not been presented, and an award would give it away.")
            award.people = [action.presenter]
            award.citation = self.citation or f"For “{action.plan.title[:200]}”, with the help of the whole team."
        else:
            award.people = [play.person(self.person).id]
        if not _withheld(play):
            _present(play, award)
        elif len(play.state.awards) < MOST_HELD:
            play.state.awards.append(award)
            play.reply("The award is held for the review, until you declare the winners.")
        else:
            raise Refusal(f"At most {MOST_HELD} awards can be held.")
        if lost := lettering.warning(award.title, award.citation, play.table.people[award.people[0]].name):
            play.reply(lost)


class Declare(Verb):
    """At the review, make known the winners and the awards that were held back."""

    verb = "declare"
    heading = "Declare the winners"
    menu_group = "review"
    who = HOUSEKEEPER
    stages = ("over",)

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.withheld else "Nothing is being held for the review."

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        state.declared = True
        if state.verdict:
            _name_after_the_end(play, state.verdict)
        for award in state.awards:
            _present(play, award)
        play.reply("Declared." if state.verdict else "No winner was named. You can still name one.")
        state.awards = []
