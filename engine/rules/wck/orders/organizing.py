"""Setting up (3.2, 14.1.6), arranging stacks (4), reconstitution (11), and saying that you are done."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Annotated

from engine.core.cards import Button, Remediable
from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.rules.wck import air, command, detection, movement, sequence
from engine.rules.wck.game import Game
from engine.rules.wck.orders.base import AreaId, Deed, Order, Payer, StackId, UnitId, Words
from engine.rules.wck.pieces import Piece, ids, names
from engine.rules.wck.state import SET_UP
from engine.rules.wck.view import View, among, some_of

_ARRANGING = (SET_UP, "reconstitution")
Named = Annotated[list[str], Arg("Units", kind="word", bare=True)]


class _WithinAStack(Order):
    """An order that names a stack of several units, and then some of them."""

    stack: StackId

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((stack.id, piece.id) for stack in view.stacks_of(view.us) if stack.units[1:] for piece in stack.units)


class Deploy(Order):
    """Before the first turn, move a stack within your side's set-up areas."""

    verb = "deploy"
    menu_group = "orders"
    phases = (SET_UP,)
    stack: StackId
    to: AreaId

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return product((stack.id for stack in view.stacks_of(view.us)), view.scenario.sides[view.us].deploy_in)

    def plan(self, view: View) -> Deed:
        stack, area, zone = view.own_stack(self.stack), view.area(self.to), view.scenario.sides[view.us].deploy_in
        if stack.area not in zone:
            raise Refusal(f"The scenario fixes where {stack.label} starts.")
        among("another of your set-up areas", area, {key: key for key in zone if key != stack.area})
        too_large = sum(piece.stacking for piece in stack.units) > view.scenario.stacking_limit(view.us, area)
        if reason := movement.no_room(view, stack.units, area) or (too_large and "the stack is too large for it"):
            raise Refusal(f"{stack.label} cannot start in {view.name(area)}: {reason}.")

        def deploy(game: Game) -> None:
            game.state.stacks[stack.id].area = area

        return deploy


class Mine(Order):
    """Before the first turn, set a minefield's strength in secret. Lower one field to free points for another."""

    verb = "mine"
    heading = "Minefields"
    menu_group = "orders"
    module = "mines"
    phases = (SET_UP,)
    area: AreaId
    points: Annotated[int, Arg("Mine points", "0 makes it a dummy.", bare=True, low=0, high=10)]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return product(view.ledger.mines, map(str, range(11)))

    def plan(self, view: View) -> Deed:
        area, laid = view.area(self.area), view.ledger.mines
        most = among("one of your minefields", area, laid) - sum(laid.values())
        most += sum(view.scenario.sides[view.us].minefields.values())
        if self.points > most:
            raise Refusal(f"You have {most} mine points for {view.name(area)}. Lower another field first.")
        return lambda game: game.state.ledgers[view.us].mines.update({area: self.points})


class Merge(Order):
    """Join one stack to another in the same area."""

    verb = "merge"
    menu_group = "orders"
    phases = _ARRANGING
    stack: StackId
    into: Annotated[str, Arg("Into", kind="word", bare=True)]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((stack.id, other.id) for stack in view.stacks_of(view.us) for other in view.at(stack.area, view.us))

    def plan(self, view: View) -> Deed:
        stack, host = view.own_stack(self.stack), view.own_stack(self.into)
        if stack.id == host.id or (stack.area, stack.domain) != (host.area, host.domain):
            raise Refusal("Name two stacks in one area: both ground, both surface ships or both submarines.")
        if any(view.scenario.relation(*pair) == "cobelligerents" for pair in product(stack.units, host.units)):
            raise Refusal("Cobelligerents cannot stack together.")
        size, limit = (
            sum(p.stacking for p in (*stack.units, *host.units)),
            view.scenario.stacking_limit(view.us, host.area),
        )
        if size > limit:
            raise Refusal(f"That makes {size} stacking points, and {view.name(host.area)} allows {limit}.")

        def merge(game: Game) -> None:
            joined = game.state.stacks[host.id]
            joined.units += game.state.stacks.pop(stack.id).units
            joined.detected = False
            if view.turn:
                game.say(f"{stack.label} joins {host.label} in {view.name(host.area)}.")
            if stack.detected or host.detected:
                detection.reveal(game, joined)

        return merge


class Split(_WithinAStack):
    """Make some of a stack's units a new stack. During operations, `move … units=` does this as it goes."""

    verb = "split"
    menu_group = "orders"
    phases = _ARRANGING
    units: Named

    def plan(self, view: View) -> Deed:
        stack = view.own_stack(self.stack)
        pieces = some_of(f"in {stack.label}", self.units, stack.units)
        staying = [piece for piece in stack.units if piece not in pieces]
        if not staying:
            raise Refusal(f"That is all of {stack.label}. Name fewer units.")
        if view.terrain(stack.area).city and all(any(p.stacking for p in part) for part in (pieces, staying)):
            raise Refusal("A city holds one stack a side.")

        def split(game: Game) -> None:
            part = game.detach(game.state.stacks[stack.id], ids(pieces))
            if view.turn:
                game.say(f"{part.id.upper()} splits from {stack.label} in {view.name(stack.area)}.")

        return split


class Screen(_WithinAStack):
    """Put these units first in the order in which their stack must be attacked, to shield the rest."""

    verb = "screen"
    heading = "Order of defence"
    menu_group = "orders"
    phases = (*_ARRANGING, "raids", "air", "operations")
    either_turn = True
    answers = ("screen", "air")
    before_attacking = True
    units: Named

    def plan(self, view: View) -> Deed:
        stack = view.own_stack(self.stack)
        first = some_of(f"in {stack.label}", self.units, stack.units)
        line = [*first, *(piece for piece in stack.units if piece not in first)]

        def screen(game: Game) -> None:
            changed = game.state.stacks[stack.id]
            # The same unit stays on top, or the enemy would see the shuffle.
            changed.top = next((piece.id for piece in stack.units if piece.face == stack.face), "")
            changed.units = ids(line)
            game.say(f"{stack.label} will be attacked in this order: {names(line)}.", view.us)

        return screen


class Show(_WithinAStack):
    """Choose the unit on top of a stack, which is all that the enemy sees while it is undetected."""

    verb = "show"
    heading = "Top of a stack"
    menu_group = "orders"
    phases = _ARRANGING
    unit: UnitId

    def plan(self, view: View) -> Deed:
        stack = view.own_stack(self.stack)
        piece = some_of(f"in {stack.label}", [self.unit], stack.units)[0]
        if piece.stealthy or stack.face is None:
            raise Refusal(f"{piece.name} never shows.")

        def show(game: Game) -> None:
            game.state.stacks[stack.id].top = piece.id
            game.say(f"{piece.name} is on top of {stack.label}.", view.us)

        return show


def rebuildable(view: View) -> Sequence[Piece]:
    pieces = [piece for piece in view.pieces.values() if piece.side == view.us and piece.damaged]
    return [piece for piece in pieces if piece.id not in view.today.rebuilt]


class Rebuild(Order):
    """Restore one step to a ground unit, air unit or site, for a command point. Once a turn for each."""

    verb = "rebuild"
    menu_group = "orders"
    phases = ("reconstitution",)
    unit: UnitId
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((piece.id,) for piece in rebuildable(view))

    def plan(self, view: View) -> Deed:
        piece = view.own_piece(self.unit)
        if piece not in rebuildable(view):
            raise Refusal(f"{piece.name} {'has been rebuilt this turn' if piece.damaged else 'is at full strength'}.")
        if piece.service == "naval" and not view.scenario.settings.rebuild_ships:
            raise Refusal("Ships cannot be rebuilt in this scenario.")
        if piece.domain == "air" and not air.based(view, piece):
            raise Refusal(f"{piece.name} cannot be rebuilt while its base is out of action.")
        if piece.domain != "air" and view.at(view.where(piece.id) or "", view.them):
            raise Refusal(f"{piece.name} cannot be rebuilt with the enemy in its area.")
        free = piece.domain == "ground" and view.ledger.free_steps and not self.hq
        hq = None if free else command.payers(view, command.controlling([piece]), self.hq, f"rebuild {piece.name}")[0]

        def rebuild(game: Game) -> None:
            if hq:
                game.state.points[hq.id] -= 1
            else:
                game.state.ledgers[view.us].free_steps -= 1
            game.state.steps[piece.id] += 1
            game.state.today.rebuilt.append(piece.id)
            game.say(f"Rebuilt{'' if hq else ' with freed prisoners'}: {game.piece(piece.id)}.", view.us)

        return rebuild


class Done(Order):
    """Finish this phase. It ends when everyone who holds one of your side's commands has said so."""

    verb = "done"
    heading = "Finish the phase"
    menu_group = "orders"
    phases = (*_ARRANGING, "raids", "air", "operations")

    def plan(self, view: View) -> Deed:
        if view.person and view.person not in view.waiting_for:
            raise Remediable("The game is not waiting for you.", [Button(label="Where are we?", command="status")])

        def finish(game: Game) -> None:
            game.state.ledgers[view.us].done.append(view.person or view.us)
            sequence.close_if_ready(game)

        return finish
