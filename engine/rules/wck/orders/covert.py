"""Detection attempts (6.6), special operations (12) and information operations (15.1)."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Literal, get_args

from engine.core.cards import Button, Remediable
from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.rules.wck import air, battle, command, detection, hazards, interrupts, movement, sequence
from engine.rules.wck.game import Game
from engine.rules.wck.orders.base import AreaId, Deed, Order, Payer, Target, UnitId, Words, activate, describe
from engine.rules.wck.parts import Service
from engine.rules.wck.state import Jamming
from engine.rules.wck.view import Hq, Seen, View, among

Operation = Literal[
    "reconnaissance", "camouflage", "offensive-ew", "defensive-ew", "deception", "psyop", "shock-and-awe"
]  # fmt: skip


def _unfound(view: View) -> dict[str, Seen]:
    return {s.id: s for s in view.stacks_of(view.them) if not s.detected and "concealed" not in s.marks}


class Detect(Order):
    """Spend a point to look for an undetected stack or stealth aircraft: a d6 at or under the command's level."""

    verb = "detect"
    menu_group = "special operations"
    answers = ("air",)
    before_attacking = True
    target: Target
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        aircraft = [piece.id for piece in view.off_map_of(view.them, "air") if air.hidden(view, piece)]
        return ((target,) for target in (*_unfound(view), *aircraft))

    def _attempt(self, view: View) -> tuple[Hq, int]:
        among("an undetected enemy that you can look for", self.target, {w[0]: w for w in self.candidates(view)})
        stack = view.stacks.get(self.target)
        payers = command.payers(view, command.of_type(stack.service if stack else "air"), self.hq, "look for that")
        hq = max(payers, key=lambda hq: hq.level)
        return hq, max(hq.level + (view.sky(stack.area).detection if stack else 0), 0)

    def preview(self, view: View) -> list[str]:
        hq, needs = self._attempt(view)
        return [f"{hq.name} spends a point, and finds it {needs} times in 6."]

    def plan(self, view: View) -> Deed:
        hq, needs = self._attempt(view)
        if not needs:
            raise Refusal(f"{hq.name} can find nothing there in this {view.weather[0]}.")

        def look(game: Game) -> None:
            game.state.points[hq.id] -= 1
            roll = game.roll(6, f"the search for {view.name(self.target)}")
            outcome = "finds it" if roll <= needs else "finds nothing"
            game.say(
                f"{hq.name} looks for {view.name(self.target)}, and {outcome} (d6 {roll}, needing {needs} or less)."
            )
            if roll <= needs and self.target in view.stacks:
                detection.reveal(game, game.state.stacks[self.target])
            elif roll <= needs:
                game.state.today.spotted.append(self.target)

        return look


class Raid(Order):
    """Assign special forces from the pool to an enemy command or air unit, or to `none`. Raiders never come back."""

    verb = "raid"
    menu_group = "special operations"
    phases = ("raids",)
    unit: UnitId
    target: Target

    @staticmethod
    def _targets(view: View) -> list[str]:
        commands = [hq.id for hq in view.commands.values() if hq.side == view.them]
        return [*commands, *(piece.id for piece in view.off_map_of(view.them, "air"))]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return (
            (key, target) for key in view.pool for target in (["none"] if key in view.raids else cls._targets(view))
        )

    def plan(self, view: View) -> Deed:
        unit = among("in your pool of special forces", self.unit, {key: key for key in view.pool})
        target = among(
            "an enemy command or air unit", self.target, {key: key for key in (*self._targets(view), "none")}
        )
        if any(other != unit and aim == target for other, aim in view.raids.items()):
            raise Refusal(f"Another unit is going for {view.name(target)}. It is one unit to a target.")

        def assign(game: Game) -> None:
            game.state.raids.pop(unit, None)
            game.state.raids.update({} if target == "none" else {unit: target})

        return assign


class Insert(Order):
    """Spend a point to put special forces from the pool into a land area. They fight any of their kind there."""

    verb = "insert"
    menu_group = "special operations"
    unit: UnitId
    to: AreaId
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((key, area) for key in view.pool for area in view.scenario.map.areas)

    def plan(self, view: View) -> Deed:
        piece = among("in your pool of special forces", self.unit, {key: view.pieces[key] for key in view.pool})
        area = view.area(self.to)
        terrain = view.terrain(area)
        guarded = (terrain.city or terrain.tunnels) and view.at(area, view.them, "ground")
        if reason := movement.barred(view, [piece], area) or (guarded and "the enemy is in its streets or tunnels"):
            raise Refusal(f"{piece.name} cannot go to {view.name(area)}: {reason}.")
        hq = command.payers(view, command.controlling([piece]), self.hq, f"insert {piece.name}")[0]

        def insert(game: Game) -> None:
            game.lift(piece.id)
            team = game.state.form(view.us, area, [piece.id])
            activate(game, team, hq)
            team.mark("marched")
            game.say(f"{team.id.upper()} appears in {view.name(area)}.")
            hazards.arrive(game, team)
            rivals = [
                stack
                for stack in game.stacks_at(area, view.them)
                if "concealed" not in stack.marks
                and any(p.kind == "special-forces" and not p.dummy for p in game.pieces(stack.units))
            ]
            if rivals and team.units:
                detection.reveal(game, team)
                detection.reveal(game, rivals[0])
                battle.assault(game, team, [rivals[0].id])

        return insert


class Extract(Order):
    """Try to bring special forces back to the pool: a d10 at or under their strength. A 10 destroys them."""

    verb = "extract"
    menu_group = "special operations"
    unit: UnitId

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((piece.id,) for stack in view.stacks_of(view.us) for piece in stack.commandos)

    def preview(self, view: View) -> list[str]:
        return [f"They get out {min(view.pieces[self.unit].strength, 9)} times in 10, and are lost once in 10."]

    def plan(self, view: View) -> Deed:
        teams = {piece.id: (piece, stack) for stack in view.stacks_of(view.us) for piece in stack.commandos}
        piece, stack = among("a special-forces unit of yours on the map", self.unit, teams)
        if piece.id in view.ledger.tried:
            raise Refusal(f"{piece.name} has tried to get out in this turn already.")

        def extract(game: Game) -> None:
            game.state.ledgers[view.us].tried.append(piece.id)
            roll = game.roll(10, f"{piece.name}'s extraction", view.us)
            if roll == 10:
                game.destroy(piece.id)
                game.say(f"Special forces are lost trying to leave {view.name(stack.area)}.")
            elif roll <= piece.strength:
                game.lift(piece.id)
                game.state.pool.append(piece.id)
                game.say(f"Special forces are extracted from {view.name(stack.area)}.")
            else:
                game.say(f"{piece.name} could not get out (d10 {roll}).", view.us)

        return extract


def _info_targets(view: View, operation: str) -> dict[str, Service]:
    """Each with the type of command that may act on it, beside a joint one."""
    ours, theirs = view.stacks_of(view.us), view.stacks_of(view.them)
    busy = view.battle.area if view.battle else None
    if operation == "offensive-ew" and not view.jamming:
        commands = {hq.id: hq.type for hq in view.commands.values() if hq.side == view.them and hq.level > 1}
        sams = [s for s in view.sites.values() if s.piece.side == view.them and s.piece.kind == "sam"]
        return {**commands, **{site.area: "air" for site in sams if site.piece.id not in view.today.suppressed}}
    if operation == "psyop":
        known = [*(p for stack in theirs if stack.area != busy for p in stack.fighters)]
        known += view.off_map_of(view.them, "air") if not busy else []
        return {piece.id: piece.service for piece in known if piece.quality in "CD"}
    stacks = {
        "reconnaissance": list(_unfound(view).values()),
        "camouflage": [stack for stack in ours if stack.detected and stack.area != busy],
        "deception": [stack for stack in ours if not stack.detected and view.turn],
        "shock-and-awe": [
            s for s in theirs if s.domain == "ground" and "shaken" in s.marks and "frozen" not in s.marks
        ],
    }
    return {stack.id: stack.service for stack in stacks.get(operation, ())}


class InfoOp(Order):
    """Play an information-operations chit, at any time. A command may play as many in a turn as its level.

    `reconnaissance` detects a stack and `camouflage` hides one of yours. `offensive-ew` jams a command, or the SAMs in
    an area, unless `defensive-ew` cancels it. `deception` adds a dummy to an undetected stack. `psyop` makes a C or D
    unit defect. `shock-and-awe` freezes a ground stack that has been under close air support this turn.
    """

    verb = "infoop"
    aliases = ("info",)
    heading = "Information operation"
    menu_group = "special operations"
    module = "information-operations"
    phases = ()
    operation: Annotated[Operation, Arg("Operation", bare=True)]
    target: Target = ""
    hq: Annotated[str, Arg("Command that runs it", kind="word")] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        for operation in get_args(Operation) if view.chits[view.us] else ():
            yield from ((operation, target) for target in _info_targets(view, operation))
        yield ("defensive-ew",)

    def _runner(self, view: View, service: Service | None) -> Hq:
        commands = [command.own_command(view, self.hq)] if self.hq else view.commands.values()
        able = [
            hq
            for hq in commands
            if hq.mine and interrupts.can_run_info_op(view, hq) and (service is None or command.of_type(service)(hq))
        ]
        if not able:
            raise Refusal("That needs a command of yours, joint or of the target's type, with an operation left today.")
        return min(able, key=lambda hq: hq.type == "joint")

    def plan(self, view: View) -> Deed:
        if not view.chits[view.us] or not view.turn:
            raise Refusal("You have no information-operations chit to play now.")
        if self.operation == "defensive-ew":
            if not view.jamming or view.jamming.side == view.us:
                raise Refusal("There is no offensive EW to cancel. You will be asked when there is.")
            defender = self._runner(view, None)

            def cancel(game: Game) -> None:
                interrupts.counter_jamming(game, view.us, defender.id)
                sequence.answered(game)

            return cancel
        if not (targets := _info_targets(view, self.operation)):
            raise Remediable(
                f"Nothing is open to {self.operation} now.", [Button(label="What it needs", command="help infoop")]
            )
        hq = self._runner(view, among(f"open to {self.operation}", self.target, targets))

        def run(game: Game) -> None:
            interrupts.spend_chit(game, view.us, hq.id)
            game.say(f"{view.us.upper()} plays {describe(view, self.operation).lower()} on {view.name(self.target)}.")
            self._take_effect(game, view)

        return run

    def _take_effect(self, game: Game, view: View) -> None:
        state = game.state
        if self.operation == "offensive-ew":
            state.jamming = Jamming(side=view.us, target=self.target)
        elif self.operation == "psyop":
            game.say(f"It defects: {game.destroy(self.target)}")
        elif self.operation == "reconnaissance":
            detection.reveal(game, state.stacks[self.target])
        elif self.operation == "shock-and-awe":
            state.stacks[self.target].mark("frozen")
            state.active = "" if state.active == self.target else state.active
        elif self.operation == "camouflage":
            state.stacks[self.target].detected = False
            state.stacks[self.target].mark("concealed")
        else:
            stack = view.stacks[self.target]
            model = next((piece for piece in stack.units if piece.face == stack.face), stack.units[0])
            numbers = count(1 if view.us == "blue" else 2, 2)
            key = next(f"dummy{number}" for number in numbers if f"dummy{number}" not in state.steps)
            state.decoys[key], state.steps[key] = state.decoys.get(model.id, model.id), model.steps
            state.stacks[stack.id].units.append(key)
            game.say(f"{key} poses as {model}. Send it off with: move {stack.id} AREA units={key}", view.us)
