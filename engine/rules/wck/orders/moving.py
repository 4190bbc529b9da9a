"""Orders that move a stack (8, 9)."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from engine.core.fields import Arg
from engine.core.refusal import Refusal, counted, listed
from engine.rules.wck import allocation, command, hazards, movement
from engine.rules.wck.game import Game
from engine.rules.wck.orders.base import AreaId, Deed, Order, Payer, StackId, Units, Words, activate
from engine.rules.wck.pieces import Piece, ids, names, packed
from engine.rules.wck.state import Way
from engine.rules.wck.view import Hq, Seen, View, some_of


def unactivated(view: View, word: str) -> Seen:
    stack = view.own_stack(word)
    if "frozen" in stack.marks:
        raise Refusal(f"{stack.label} is frozen by shock and awe until the end of the turn.")
    if "moved" in stack.marks:
        raise Refusal(f"{stack.label} has had its move in this phase.")
    return stack


def _fitting(view: View, pieces: Sequence[Piece], area: str) -> list[Piece]:
    """4.7: what is over the stacking limit stays behind."""
    return packed(pieces, view.scenario.stacking_limit(view.us, area))[0]


def _check_room(view: View, pieces: Sequence[Piece], area: str, who: str) -> None:
    if reason := movement.no_room(view, pieces, area):
        raise Refusal(f"{who} cannot go to {view.name(area)}: {reason}.")


class Move(Order):
    """Activate a stack for one command point, and move it.

    Ground stacks move as many areas as their command's level, and ships five. A stack stops where it meets the enemy.
    """

    verb = "move"
    menu_group = "orders"
    way: ClassVar[Way] = "road"
    stack: StackId
    to: AreaId
    units: Units = []
    hq: Payer = ""
    via: Annotated[list[str], Arg("Through only these areas", kind="word")] = []

    @classmethod
    def party(cls, view: View, stack: Seen, named: Sequence[str]) -> list[Piece]:
        return some_of(f"in {stack.label}", named, stack.units)

    @classmethod
    def routes(cls, view: View, stack: Seen, pieces: Sequence[Piece], level: int, via: Words = ()) -> movement.Routes:
        key = (stack.id, *ids(pieces), level, cls.way, via)
        if key not in view.memo:
            reach = movement.allowance(view, stack, pieces, level, cls.way)
            view.memo[key] = movement.routes(view, stack.area, pieces, reach, cls.way, via)
        found: movement.Routes = view.memo[key]
        return found

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        for stack in view.stacks_of(view.us):
            try:
                pieces = cls.party(view, unactivated(view, stack.id), [])
            except Refusal:
                continue
            if levels := [hq.level for hq in command.usable(view, command.controlling(pieces))]:
                yield from ((stack.id, area) for area in cls.routes(view, stack, pieces, max(levels)))

    def _journey(self, view: View) -> tuple[Seen, list[Piece], list[str], Hq]:
        stack, area = unactivated(view, self.stack), view.area(self.to)
        pieces = self.party(view, stack, self.units)
        if "marched" in stack.marks:
            raise Refusal(f"{stack.label} has force-marched, so it can only attack where it stands.")
        if area == stack.area:
            raise Refusal(f"{stack.label} is in {view.name(area)} already.")
        _check_room(view, pieces, area, stack.label)
        via = (*map(view.area, self.via), area) if self.via else ()
        payers = command.payers(view, command.controlling(pieces), self.hq, f"activate {stack.label}")
        hq = next((hq for hq in payers if area in self.routes(view, stack, pieces, hq.level, via)), None)
        if hq is None:
            near = self.routes(view, stack, pieces, max(hq.level for hq in payers))
            instead = f" It can reach {listed(list(near)[:12], 'or')}." if near else ""
            raise Refusal(f"{stack.label} cannot reach {view.name(area)} that way.{instead}")
        return stack, pieces, self.routes(view, stack, pieces, hq.level, via)[area], hq

    def matchups(self, view: View) -> list[allocation.Matchup]:
        """Against the detected stacks where it stops."""
        _, pieces, path, hq = self._journey(view)
        area = path[-1]
        fighters = [piece for piece in _fitting(view, pieces, area) if piece.fights]
        lines = [allocation.line_up([stack]) for stack in view.at(area, view.them, pieces[0].domain)]
        return [matchup for line in lines for matchup in allocation.allocate(view, area, fighters, line, hq.level)]

    def preview(self, view: View) -> list[str]:
        _, pieces, path, hq = self._journey(view)
        return allocation.odds_on_arrival(view, _fitting(view, pieces, path[-1]), path[-1], hq.level)

    def plan(self, view: View) -> Deed:
        stack, pieces, path, hq = self._journey(view)
        area, going = path[-1], _fitting(view, pieces, path[-1])

        def go(game: Game) -> None:
            party = game.detach(game.state.stacks[stack.id], ids(going))
            activate(game, party, hq)
            source = "" if party.id == stack.id else f" leaves {stack.label} and"
            how = {"rail": " by rail", "air": " by air"}.get(self.way, "")
            game.say(f"{party.id.upper()}{source} moves{how} from {view.name(stack.area)} to {view.name(area)}.")
            if left := [piece for piece in pieces if piece not in going]:
                game.say(f"{names(left)} stayed behind: the stack was too large for {view.name(area)}.", view.us)
            if self.way != "road":
                lifted = game.state.ledgers[view.us].lifted
                lifted[self.way] = lifted.get(self.way, 0) + len(going)
                party.mark("marched", *(("loaded",) if self.way == "transporter" else ()))
            hazards.travel(game, party, path)

        return go


class _Carried(Move):
    """A move that uses some of a side's limited lift."""

    needs_words: ClassVar[str] = "ground units"

    @classmethod
    def takes(cls, piece: Piece) -> bool:
        return piece.domain == "ground"

    @classmethod
    def party(cls, view: View, stack: Seen, named: Sequence[str]) -> list[Piece]:
        force = view.scenario.sides[view.us]
        lift = {"rail": force.rail, "air": force.airlift, "transporter": view.ledger.transporters}[cls.way]
        left = max(lift - view.ledger.lifted.get(cls.way, 0), 0)
        pieces = some_of(f"in {stack.label}", named, stack.units)
        able = [piece for piece in pieces if cls.takes(piece)]
        if not left or (named and len(pieces) > left):
            raise Refusal(f"You can {cls.verb} {counted(left, 'more unit')} this turn.")
        if not able or (named and able != pieces):
            raise Refusal(f"{cls.verb} is only for {cls.needs_words}.")
        if view.at(stack.area, view.them, "ground"):
            raise Refusal(f"{stack.label} cannot load with the enemy in its area.")
        return able[:left]


class Rail(_Carried):
    """Activate a stack and move it along a railway, through areas that you hold."""

    verb = "rail"
    menu_group = "orders"
    way = "rail"


class Haul(_Carried):
    """Activate armor or mechanized units and move them further on transporters, where aircraft can easily kill them."""

    verb = "haul"
    heading = "Transporters"
    menu_group = "orders"
    way = "transporter"
    needs_words = "armor and mechanized units"

    @classmethod
    def takes(cls, piece: Piece) -> bool:
        return piece.kind in ("armor", "mechanized")


class Airlift(_Carried):
    """Activate airborne units and fly them to any land area that has no enemy stack."""

    verb = "airlift"
    menu_group = "orders"
    way = "air"
    needs_words = "airborne units"

    @classmethod
    def takes(cls, piece: Piece) -> bool:
        return piece.domain == "ground" and piece.has("airborne")


class March(Order):
    """Force-march a ground stack one more area, for no command point.

    Each unit marches on a d10 of 8 or less if its quality is A, 6 if B, 4 if C and 2 if D. A 1 costs it a step.
    It cannot enter an area that holds enemy ground units, and stops short if an undetected stack there is real.
    """

    verb = "march"
    heading = "Forced march"
    menu_group = "orders"
    stack: StackId
    to: AreaId
    units: Units = []

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        stacks = [
            stack for stack in view.stacks_of(view.us) if stack.domain == "ground" and "marched" not in stack.marks
        ]
        return ((stack.id, area) for stack in stacks for area in view.scenario.neighbours[stack.area])

    def plan(self, view: View) -> Deed:
        stack, area = view.own_stack(self.stack), view.area(self.to)
        pieces = some_of(f"in {stack.label}", self.units, stack.units)
        if stack.domain != "ground":
            raise Refusal("Only ground stacks force-march.")
        if {"marched", "halted", "frozen"} & set(stack.marks):
            raise Refusal(f"{stack.label} can go no further in this phase.")
        if not view.sky(stack.area).forced_march:
            raise Refusal(f"Nobody can force-march in this {view.weather[0]}.")
        if area not in view.scenario.neighbours[stack.area]:
            raise Refusal(f"A forced march goes one area, and {view.name(area)} is not next to {stack.label}.")
        _check_room(view, pieces, area, stack.label)
        if any(enemy.detected for enemy in view.at(area, view.them, "ground")):
            raise Refusal(f"A forced march cannot end in an attack, and the enemy is in {view.name(area)}. Use move.")
        commands = [hq for hq in view.commands.values() if hq.side == view.us and hq.controls(pieces)]
        if commands and not any(hq.mine for hq in commands):
            raise Refusal(f"A teammate holds the command of {stack.label}. Ask them.")
        return lambda game: self._march(game, view, stack, _fitting(view, pieces, area), area)

    def _march(self, game: Game, view: View, seen: Seen, pieces: Sequence[Piece], area: str) -> None:
        stack, going = game.state.stacks[seen.id], []
        only = game.secret_of(stack)
        stack.mark("marched")
        for piece in pieces:
            roll = 2 if piece.kind == "leader" else game.roll(10, f"{piece.name}'s forced march", view.us)
            if piece.kind == "leader" or roll <= game.scenario.settings.marches_on(piece.quality):
                going.append(piece.id)
            else:
                game.say(f"{piece.name} fails to force-march (d10 {roll}).", view.us)
            if roll == 1:
                game.say(f"The forced march takes its toll: {game.hurt(piece.id)}", only)
        if only and seen.id not in game.state.stacks:
            game.say(f"{seen.label} is lost on a forced march.")
        ahead = [piece for enemy in game.stacks_at(area, view.them) for piece in game.pieces(enemy.units)]
        going = ids(game.pieces(going))
        if going and any(piece.domain == "ground" and not piece.dummy for piece in ahead):
            game.say(f"{seen.label}'s forced march stops short: the enemy is in {view.name(area)}.")
        elif going:
            party = game.detach(stack, going)
            if game.state.active == seen.id:
                game.state.active = party.id
            source = "" if party is stack else f" leaves {seen.label} and"
            game.say(f"{party.id.upper()}{source} force-marches from {view.name(seen.area)} to {view.name(area)}.")
            hazards.travel(game, party, [area])

    def preview(self, view: View) -> list[str]:
        pieces = some_of("there", self.units, view.own_stack(self.stack).units)
        odds = [f"{p.name} {view.scenario.settings.marches_on(p.quality)} in 10" for p in pieces if p.kind != "leader"]
        lines = [f"Chance to march: {', '.join(odds)}. Each has 1 in 10 to lose a step."] if odds else []
        hidden = listed([enemy.label for enemy in view.at(view.area(self.to), view.them, "ground")], "or")
        return [*lines, *([f"It stops short if {hidden} is anything but a dummy."] if hidden else ())]


def _on_the_beach(view: View, pieces: Sequence[Piece], ships: Seen, area: str) -> None:
    """8.2 and 9.5: marines use any coast, and the rest a port that their side holds."""
    if area != ships.area and not (view.terrain(ships.area).sea and area in view.scenario.neighbours[ships.area]):
        raise Refusal(f"{ships.label} is not off {view.name(area)}.")
    port = view.scenario.map.areas[area].port and view.holders.get(area) == view.us
    if not port and (others := [piece for piece in pieces if piece.kind not in ("marines", "special-forces")]):
        raise Refusal(f"Only marines cross a beach. {names(others)} needs a port that you hold.")


def _passengers(view: View, ships: Sequence[Piece]) -> list[Piece]:
    return [view.pieces[key] for key, ship in view.aboard.items() if ship in ids(ships)]


class Embark(Order):
    """Activate a ground stack and put it aboard amphibious ships in its port or off its coast."""

    verb = "embark"
    menu_group = "orders"
    stack: StackId
    ships: Annotated[str, Arg("Ships", kind="word", bare=True)]
    units: Units = []
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        stacks = view.stacks_of(view.us)
        fleets = [stack for stack in stacks if any(piece.kind == "amphibious" for piece in stack.units)]
        return ((stack.id, ships.id) for stack in stacks if stack.domain == "ground" for ships in fleets)

    def plan(self, view: View) -> Deed:
        stack, ships = unactivated(view, self.stack), view.own_stack(self.ships)
        pieces = some_of(f"in {stack.label}", self.units, stack.units)
        holds = [ship for ship in ships.fighters if ship.kind == "amphibious"]
        if stack.domain != "ground" or not holds:
            raise Refusal("Name a ground stack, and then a stack with an amphibious ship.")
        _on_the_beach(view, pieces, ships, stack.area)
        room = {ship.id: ship.unit.capacity - sum(p.stacking for p in _passengers(view, [ship])) for ship in holds}
        berths = {}
        for piece in pieces:
            ship = berths[piece.id] = max(room, key=room.__getitem__)
            room[ship] -= piece.stacking
            if room[ship] < 0:
                raise Refusal(f"{ships.label} has no room for {piece.name}. Name fewer with units=.")
        hq = command.payers(view, command.controlling(pieces), self.hq, f"activate {stack.label}")[0]

        def embark(game: Game) -> None:
            game.state.points[hq.id] -= 1
            game.state.active = ""
            for key in berths:
                game.lift(key)
            game.state.aboard.update(berths)
            game.say(f"Troops of {stack.label} embark on {ships.label}.")

        return embark


class Land(Order):
    """Activate the troops aboard a stack of ships and put them ashore. They go no further, but may attack."""

    verb = "land"
    menu_group = "orders"
    ships: Annotated[str, Arg("Ships", kind="word", bare=True)]
    to: AreaId
    units: Units = []
    hq: Payer = ""

    @classmethod
    def choosable(cls, view: View, words: Words) -> Sequence[Piece]:
        return _passengers(view, super().choosable(view, words))

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        fleets = [stack for stack in view.stacks_of(view.us) if view.aboard and _passengers(view, stack.units)]
        return ((ships.id, area) for ships in fleets for area in (ships.area, *view.scenario.neighbours[ships.area]))

    def _landing(self, view: View) -> tuple[Seen, list[Piece], str, Hq]:
        ships, area = view.own_stack(self.ships), view.area(self.to)
        if not (pieces := some_of(f"aboard {ships.label}", self.units, _passengers(view, ships.units))):
            raise Refusal(f"{ships.label} has no troops aboard.")
        _check_room(view, pieces, area, "The troops")
        _on_the_beach(view, pieces, ships, area)
        hq = command.payers(view, command.controlling(pieces), self.hq, "activate the troops")[0]
        return ships, _fitting(view, pieces, area), area, hq

    def preview(self, view: View) -> list[str]:
        _, pieces, area, hq = self._landing(view)
        return allocation.odds_on_arrival(view, pieces, area, hq.level)

    def plan(self, view: View) -> Deed:
        ships, pieces, area, hq = self._landing(view)

        def land(game: Game) -> None:
            going = ids(pieces)
            for key in going:
                game.lift(key)
            party = game.state.form(view.us, area, going)
            activate(game, party, hq)
            party.mark("marched")
            game.say(f"{party.id.upper()} lands in {view.name(area)} from {ships.label}.")
            hazards.arrive(game, party)

        return land
