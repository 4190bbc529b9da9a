"""What the two commanders settle between them: the modules (1.5), a draw, a surrender."""

from typing import Annotated

from engine.core.cards import Button, Remediable, card
from engine.core.fields import Arg, Spec, Values
from engine.core.notices import EVERYONE
from engine.core.refusal import Refusal
from engine.core.verbs import Hints, Verb
from engine.rules.soldier_chess import sequence, words
from engine.rules.soldier_chess.endings import Ending
from engine.rules.soldier_chess.scenario import NO_SITUATIONS
from engine.rules.soldier_chess.state import Proposal
from engine.rules.soldier_chess.units import ENEMY
from engine.rules.soldier_chess.verbs.shared import own_side
from engine.rules.soldier_chess.view import ChessPlay, View, field_of


def _adopt(play: ChessPlay, proposal: Proposal) -> None:
    play.options = play.options.model_copy(update=proposal.modules)
    play.game.options, play.state.proposal = play.options.model_dump(mode="json"), None
    agreed = card(f"Modules agreed: {words.modules_in_play(field_of(play))}", tone="good")
    play.tell(EVERYONE, agreed, "modules", proposal.modules)


def _in_words(play: ChessPlay, proposal: Proposal) -> str:
    """Situations go unnamed in a scenario that has none, as on the card of the modules in play."""
    situations = proposal.modules["situations"] and play.scenario.situations != NO_SITUATIONS
    return words.modules_in_words({**proposal.modules, "situations": situations})


class Modules(Verb):
    """Before the start, propose which modules to play. They take effect when the other side agrees."""

    verb = "modules"
    heading = "Propose modules"
    menu_group = "terms"
    stages = ("lobby",)
    opens_form = True
    combat: Annotated[bool | None, Arg("Combat", "A capture is an assault, which can fail.")] = None
    staff: Annotated[bool | None, Arg("Staff tools", "Secret plans and fragmentary orders.")] = None
    murphy: Annotated[bool | None, Arg("Murphy", "A card of friction before each move.")] = None
    terrain: Annotated[bool | None, Arg("Terrain", "Hills, woods and water.")] = None
    situations: Annotated[bool | None, Arg("Situations", "The scenario's special rules.")] = None

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        return Hints(saved={name: ["yes" if on else "no"] for name, on in words.modules_of(play.options).items()})

    def clear(self, spec: Spec) -> None:
        setattr(self, spec.attribute, False)

    def wants_form(self, play: ChessPlay) -> bool:
        return not self.model_fields_set

    def apply(self, play: ChessPlay) -> None:
        side, present = own_side(play), words.modules_of(play.options)
        proposal = Proposal(side=side, modules={**present, **self.model_dump(exclude_none=True)})
        if proposal.modules == present:
            raise Refusal("Those are the modules in play already.")
        opponents = play.table.team(ENEMY[side])
        if opponents and all(play.table.people[person].is_computer for person in opponents):
            _adopt(play, proposal)
            return
        play.state.proposal = proposal
        offer = card(
            f"{side.upper()} proposes these modules: {_in_words(play, proposal)}",
            footer=[play.table.who(*opponents, ping=True) or ENEMY[side].upper(), ", agree or propose others."],
            buttons=[
                Button(label="Agree", command=f"agree {proposal.code}", prompt="lobby", style="good"),
                Button(label="Propose others", command="modules", prompt="lobby"),
            ],
        )
        play.tell(EVERYONE, offer, "proposal", proposal.modules, until="lobby")


class Agree(Verb):
    """Agree to the modules that the other side has proposed."""

    verb = "agree"
    heading = "Agree to the modules"
    menu_group = "terms"
    stages = ("lobby",)
    terms: Annotated[str, Arg("Which proposal", "The button fills this in.", kind="word", bare=True, in_form=False)] = (
        ""
    )

    def apply(self, play: ChessPlay) -> None:
        proposal = play.state.proposal
        if proposal is None or proposal.side == own_side(play):
            raise Remediable(
                "The other side has no proposal open.", [Button(label="Propose modules", command="modules")]
            )
        if self.terms not in ("", proposal.code):
            raise Remediable(
                f"The proposal is now: {_in_words(play, proposal)}.", [Button(label="Accept it", command="agree")]
            )
        _adopt(play, proposal)


def _offered(view: View) -> bool:
    return view.battle.draw_offer not in (None, view.side)


class Draw(Verb):
    """Offer a draw, accept one, or on your move claim one for threefold repetition or 50 quiet turns.

    An offer stands until the other side moves or declines it.
    """

    verb = "draw"
    heading = "Offer a draw"
    menu_group = "terms"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "The battle has not begun." if view.battle.phase == "plan" else None

    def caution(self, play: ChessPlay) -> str | None:
        view = play.view
        ends = _offered(view) or (view.has_move and words.claim_of(view.field))
        return "This ends the game in a draw." if ends else None

    def apply(self, play: ChessPlay) -> None:
        view, side = play.view, own_side(play)
        if _offered(view):
            sequence.finish(play, Ending(None, "Drawn by agreement."))
        elif view.has_move and (claim := words.claim_of(view.field)):
            sequence.finish(play, Ending(None, f"Drawn on {side.upper()}'s claim: {claim}."))
        elif view.battle.draw_offer:
            raise Refusal("Your offer stands until the other side answers or moves.")
        else:
            play.state.battle.draw_offer, prompt = side, f"draw.{side}"
            offer = card(
                f"{side.upper()} offers a draw",
                footer=[play.table.who(*view.teams[ENEMY[side]], ping=True), ", answer, or move to decline."],
                buttons=[
                    Button(label="Accept", command="draw", prompt=prompt, style="good"),
                    Button(label="Decline", command="decline", prompt=prompt),
                ],
            )
            play.tell(EVERYONE, offer, "draw-offer", until=prompt)


class Accept(Draw):
    """Accept the other side's offer of a draw."""

    verb = "accept"
    heading = "Accept the draw"
    menu_group = "terms"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if _offered(view) else "The other side has not offered a draw."


class Decline(Verb):
    """Turn down the other side's offer of a draw."""

    verb = "decline"
    heading = "Decline the draw"
    menu_group = "terms"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if _offered(view) else "The other side has not offered a draw."

    def apply(self, play: ChessPlay) -> None:
        play.state.battle.draw_offer = None
        play.tell(EVERYONE, card(None, f"{own_side(play).upper()} declines the draw."), "draw-declined")


class Resign(Verb):
    """Surrender. The other side wins."""

    verb = "resign"
    aliases = ("surrender",)
    menu_group = "terms"

    def caution(self, play: ChessPlay) -> str | None:
        return "This gives up the game, and cannot be undone."

    def apply(self, play: ChessPlay) -> None:
        side = own_side(play)
        sequence.finish(play, Ending(ENEMY[side], f"{side.upper()} resigns."))
