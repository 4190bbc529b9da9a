"""Control keeps the board: where each token is, and what others know of it."""

from math import sqrt
from typing import Annotated, Any

from engine.core import lettering
from engine.core.cards import Text, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import Hints
from engine.parts.map.board_verbs import GroundVerb, redrawing, report
from engine.parts.map.descriptions import locality, whereabouts
from engine.parts.map.distances import distance
from engine.parts.map.grid import Grid, Point
from engine.parts.map.legend import Legend
from engine.parts.map.lookup import (
    POSITION,
    MapPlay,
    after_a_name,
    either_side_of_to,
    metres,
    own_ground,
    point_named,
    stand_named,
    standing,
    token_menu,
    token_named,
    tokens_called,
)
from engine.parts.map.scenario import Echelon, ForceKind
from engine.parts.map.tokens import Report, Token
from engine.parts.names import fold
from engine.parts.sides import one_of

MOST_ADDED = 100

_STAND = f"{POSITION} nowhere lists it beside the map."

TokenName = Annotated[str, Arg("Token", "A force or an audience, by its name or label.", bare=True, length=200)]


def _where(play: MapPlay, point: Point) -> Text:
    return said(whereabouts(point, play.scenario.the_map.chart()))


def _others(play: MapPlay, token: Token) -> str:
    others = play.scenario.legend().others(token.side)
    return play.game.side_names.get(others.lower(), others)


def _report(play: MapPlay, token: Token, change: str, *words: Text) -> None:
    now = next((now for now in play.state.ground.tokens(play.scenario) if now.key == token.key), None)
    at = play.scenario.the_map.gazetteer().grid.reference(now.at) if now else None
    report(play, words, "token", {"token": token.name, "side": token.side, "change": change, "at": at})


def roughly(point: Point, within: int, grid: Grid) -> Point:
    """The middle of a cell of a fixed mesh that a circle of this radius covers, so the centre is no better clue."""
    # A world map squeezes and shears the ground, so its cells are smaller.
    cell = int(within * sqrt(2) * (0.4 if grid.projection == "world" else 1))
    east, north = (axis // cell * cell + cell // 2 for axis in point)
    return min(east, grid.width), min(north, grid.height)


class TokenVerb(GroundVerb):
    @classmethod
    def hints(cls, play: MapPlay, given: Values) -> Hints:
        return Hints(
            choices={} if given.get("token") else {"token": token_menu(own_ground(play).tokens, play.game.called)}
        )


class Move(TokenVerb):
    """Move a force or an audience, or point its arrow at where it is going."""

    verb = "move"
    heading = "Move a token"
    place_fields = ("token", "to", "toward")
    token: TokenName
    to: Annotated[str, Arg("Put it at", _STAND, bare=True, length=200)] = ""
    toward: Annotated[str, Arg("Next turn it goes to", "Where its arrow points. none holds it.", length=200)] = ""

    def _parts(self, play: MapPlay) -> tuple[str, str]:
        if self.to or tokens_called(own_ground(play).tokens, self.token):
            return self.token, self.to.removeprefix("to ")
        name, rest = after_a_name(play, self.token, token_named)
        return (name, rest.removeprefix("to ")) if rest else either_side_of_to(self.token)

    def wants_form(self, play: MapPlay) -> bool:
        name, to = self._parts(play)
        return not (to or self.toward) and bool(tokens_called(own_ground(play).tokens, name))

    def apply(self, play: MapPlay) -> None:
        name, to = self._parts(play)
        token, chart = token_named(play, name), play.scenario.the_map.chart()
        at = stand_named(play, to) if to else token.at
        with redrawing(play):
            change = play.state.ground.change(token)
            if to:
                change.at = at
            if self.toward:
                change.halted = fold(self.toward) == "none"
                change.bound_for = None if change.halted else stand_named(play, self.toward)
            goal = change.bound_for if self.toward else token.bound_for
            words: list[Text] = ["moved " if to else "left ", said(token.label), " "]
            words.append(["to ", said(locality(at, chart))] if to else _where(play, at))
            if change.halted:
                words.append(". It stays there next turn")
            elif goal and goal != at:
                words += [". Next turn it goes to ", said(locality(goal, chart))]
            if token.known and token.report:
                words += [f". It is still shown to {_others(play, token)} ", _where(play, token.report.at)]
            for side, belief in token.told:
                words += (
                    [f". It is still shown to {play.game.called(side)} ", _where(play, belief.at)] if belief else []
                )
            _report(play, token, "move", *words, ".")


class Place(GroundVerb):
    """Put a new force or audience on the board. Where forces are secret, a new one starts hidden from its enemy."""

    verb = "place"
    heading = "Add a token"
    place_fields = ("at",)
    side: Annotated[str, Arg("Side", bare=True)]
    name: Annotated[str, Arg("Name", "About 16 characters fit on the board.", bare=True, length=80)]
    at: Annotated[str, Arg("Where", _STAND, length=200)]
    kind: Annotated[ForceKind | None, Arg("Kind of force")] = None
    echelon: Annotated[Echelon | None, Arg("Size of force")] = None
    known: Annotated[bool | None, Arg("Others can see it", in_form=False)] = None

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        return {"side": {**one_of([*legend.sides, legend.neutral]), "help": f"{legend.neutral} is an audience."}}

    @classmethod
    def hints(cls, play: MapPlay, given: Values) -> Hints:
        """A facilitator is asked who sees it, in place of its size, so that the form stays one page."""
        if not play.rules.improvised:
            return Hints()
        usual = {"known": ["yes"]} if play.scenario.open_board else {}
        return Hints(values=usual, only=["side", "name", "at", "kind", "known"], also=["known"])

    def apply(self, play: MapPlay) -> None:
        ground = play.state.ground
        token = self._token(play)
        if any(other.key == token.key or self._is(other.side, other.label) for other in own_ground(play).tokens):
            raise Refusal(f"{quoted(self.name)} is on the board already. Move it, or give this one another name.")
        others = [other for other in ground.added if other.key != token.key]
        if len(others) >= MOST_ADDED:
            raise Refusal(f"At most {MOST_ADDED} tokens can be added. Remove one first.")
        with redrawing(play, lettering.warning(token.label)):
            ground.added = [*others, token]
            ground.changes.pop(token.key, None)
            seen = "." if token.known else f", hidden from {_others(play, token)}."
            words = ["added ", said(f"{play.game.called(self.side)} {token.label}"), " ", _where(play, token.at), seen]
            _report(play, token, "place", words)

    def _is(self, side: str, *names: str) -> bool:
        return side == self.side and fold(self.name) in map(fold, names)

    def _token(self, play: MapPlay) -> Token:
        """A force that the scenario has, but not on the board now, comes as the scenario describes it."""
        audience = self.side == play.scenario.legend().neutral
        if audience and (self.kind or self.echelon):
            raise Refusal("An audience has no kind or size. Leave them out.")
        force = next((force for force in play.scenario.forces if self._is(force.side, force.name, force.label)), None)
        return Token(
            name=force.name if force else self.name,
            label=(force.label or force.name) if force else self.name,
            side=self.side,
            kind=self.kind or (force.kind if force else "unit"),
            echelon=self.echelon or (force.echelon if force else "none"),
            at=stand_named(play, self.at),
            known=(audience or play.scenario.open_board) if self.known is None else self.known,
        )


class Remove(TokenVerb):
    """Take a token off every board. It stays off until you place it again."""

    verb = "remove"
    heading = "Remove a token"
    token: TokenName

    def apply(self, play: MapPlay) -> None:
        ground, token = play.state.ground, token_named(play, self.token)
        with redrawing(play):
            ground.added = [other for other in ground.added if other.key != token.key]
            ground.change(token).removed = True
            _report(play, token, "remove", "took ", said(token.label), " off the board.")


class Hide(TokenVerb):
    """Hide a force from its enemy, or an audience from all sides."""

    verb = "hide"
    heading = "Hide a token"
    token: TokenName

    def apply(self, play: MapPlay) -> None:
        token = token_named(play, self.token)
        with redrawing(play):
            change = play.state.ground.change(token)
            change.known, change.report, change.told = False, None, {}
            _report(play, token, "hide", "hid ", said(token.label), f" from {_others(play, token)}.")


class Reveal(TokenVerb):
    """Show a force to its enemy, or an audience to all sides: truly, in the wrong place, or vaguely.

    The engagement board shows the same. A wrong or vague position stays put until you reveal or hide the token again.
    """

    verb = "reveal"
    aliases = ("mislead",)
    heading = "Reveal or mislead"
    place_fields = ("at",)
    token: TokenName
    at: Annotated[str, Arg("Show it here instead", "Leave empty for the truth. " + POSITION, length=200)] = ""
    within: Annotated[str, Arg("Vague, to within", "Such as 2 km. Leave empty for a firm position.", length=20)] = ""
    to: Annotated[str | None, Arg("Only to this side", "Leave empty for all sides and the engagement board.")] = None

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        return {"to": one_of(legend.sides) if len(legend.sides) > 2 else None}

    def _whom(self, play: MapPlay, token: Token) -> str:
        if self.to == token.side:
            raise Refusal(f"{play.game.called(token.side)} always sees its own tokens. Name another side.")
        return play.game.called(self.to) if self.to else _others(play, token)

    def caution(self, play: MapPlay) -> str | None:
        token = token_named(play, self.token)
        true = not (self.at or self.within) and (token.report or token.told or not token.known)
        return f"This shows {self._whom(play, token)} where {token.label} really is." if true else None

    def apply(self, play: MapPlay) -> None:
        token = token_named(play, self.token)
        within = metres(play, self.within) if self.within else 0
        told = None
        if self.at:
            told = Report(at=point_named(play, self.at), within=within)
        elif within:
            told = Report(
                at=roughly(standing(play, token), within, play.scenario.the_map.gazetteer().grid), within=within
            )
        words: list[Text] = ["showed ", said(token.label), f" to {self._whom(play, token)} "]
        words.append(_where(play, told.at if told else token.at))
        words.append(f", give or take {distance(within)}" if within else None)
        words += [". It is really ", _where(play, token.at)] if told else []
        with redrawing(play, f"The position is vague to within {distance(within)}." if within else None):
            change = play.state.ground.change(token)
            if self.to:
                change.told[self.to] = told
            else:
                change.known, change.report, change.told = True, told, {}
            _report(play, token, "mislead" if told else "reveal", *words, ".")


class StatusRing(TokenVerb):
    """Put a status ring on a token, in place of any that it has. `none` takes it off."""

    verb = "ring"
    heading = "Status ring"
    status: Annotated[str, Arg("Status", bare=True)]
    token: TokenName
    known: Annotated[
        bool | None, Arg("Others can see the ring", "By default yes for an audience, and no for a force.")
    ] = None

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        return {"status": one_of([*legend.rings, "none"])}

    def apply(self, play: MapPlay) -> None:
        token, legend = token_named(play, self.token), play.scenario.legend()
        with redrawing(play):
            change = play.state.ground.change(token)
            if self.status == "none":
                change.ring, change.ring_known = None, False
                _report(play, token, "ring", "took the ring off ", said(token.label), ".")
                return
            change.ring = self.status
            change.ring_known = token.side == legend.neutral if self.known is None else self.known
            seen = "" if change.ring_known else f" The ring is hidden from {_others(play, token)}."
            _report(play, token, "ring", "ringed ", said(token.label), f": {legend.rings[self.status].words}.{seen}")
