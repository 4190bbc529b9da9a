"""Orders that attack on the surface (10.4), with missiles (10.10.2) and with nuclear weapons (14.2.1)."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from engine.core.cards import Button, Remediable
from engine.core.fields import Arg, Choice, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Hints
from engine.rules.wck import air, allocation, battle, command, missiles
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.game import Game
from engine.rules.wck.odds import Odds, of_attack
from engine.rules.wck.orders.base import Deed, Order, Payer, StackId, Target, UnitId, Words, activate
from engine.rules.wck.orders.flying import Suicide, check_suicide, sortie, strike_area
from engine.rules.wck.orders.moving import unactivated
from engine.rules.wck.pieces import Piece, ids
from engine.rules.wck.sequence import must_attack
from engine.rules.wck.state import Warhead
from engine.rules.wck.view import Hq, Seen, View, among, some_of


class Attack(Order):
    """Attack a detected enemy stack in your stack's area. It costs a command point unless the stack has just moved.

    Defenders must be attacked in their owner's order. `groups=a+b,c` sends a and b against the first, and c against the
    second; without groups you get the allocation with the best expected result. `odds attack …` shows it first.
    """

    verb = "attack"
    menu_group = "orders"
    before_attacking = True
    stack: StackId
    targets: Annotated[list[str], Arg("Enemy stacks, in order", kind="word", bare=True)] = []
    cas: Annotated[list[str], Arg("Close air support", "Aircraft, or all. It costs a point.", kind="word")] = []
    groups: Annotated[list[str], Arg("Allocation", "Such as a+b, c. Leave it empty for the best.", kind="word")] = []
    hq: Payer = ""
    suicide: Suicide = False

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((stack.id, other.id) for stack in view.stacks_of(view.us) for other in allocation.targets(view, stack))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        hints, view = super().hints(play, given), play.view
        if view.side and (ready := air.boxed(view, view.side, "cas")):
            hints.choices["cas"] = [Choice(value=piece.id, label=str(piece)) for piece in ready[:25]]
        hints.also = ["suicide"] if view.side and view.scenario.sides[view.side].suicide_boost else []
        return hints

    def _parties(self, view: View) -> tuple[Seen, list[Seen], Hq]:
        stack = view.own_stack(self.stack)
        if (owed := must_attack(view)) and owed.id != stack.id:
            raise Remediable(
                f"{owed.label} has met the enemy and must attack first.",
                [Button(label=f"Attack with {owed.id.upper()}", command=f"attack {owed.id}")],
            )
        open_to = {other.id: other for other in allocation.targets(view, stack)}
        if not open_to:
            raise Refusal(f"{stack.label} has no detected enemy that it can attack in {view.name(stack.area)}.")
        words = list(dict.fromkeys(self.targets)) or list(open_to)[:1]
        targets = [among(f"a stack that {stack.label} can attack", word, open_to) for word in words]
        if view.active == stack.id and stack.hq in view.commands and "frozen" not in stack.marks:
            if not view.commands[stack.hq].mine:
                raise Refusal(f"A teammate activated {stack.label}. Ask them.")
            return stack, targets, view.commands[stack.hq]
        unactivated(view, stack.id)
        payers = command.payers(view, command.controlling(stack.units), self.hq, f"activate {stack.label}")
        enough = [hq for hq in payers if hq.level >= len(stack.fighters)]
        return stack, targets, enough[0] if enough else max(payers, key=lambda hq: hq.level)

    def _support(self, view: View, stack: Seen, hq: Hq) -> tuple[list[Piece], Hq | None]:
        if not self.cas:
            return [], None
        if not stack.fighters or stack.domain == "submarine":
            raise Refusal("Aircraft cannot support submarines or special combat.")
        pieces, payers = sortie(view, "cas", stack.area, self.cas, "")
        spare = [payer for payer in payers if payer.points > (payer.id == hq.id and view.active != stack.id)]
        if not spare:
            raise Refusal("There is a point for the attack, but not a second for the close support.")
        return pieces, spare[0]

    def _groups(self, stack: Seen) -> list[list[Piece]]:
        able = stack.fighters or stack.commandos
        groups = [some_of(f"an attacker in {stack.label}", group.split("+"), able) for group in self.groups]
        if len({piece.id for group in groups for piece in group}) < sum(map(len, groups)):
            raise Refusal("A unit can be in only one group of an attack.")
        return groups

    def _unsupported(self, view: View) -> list[Matchup]:
        stack, targets, hq = self._parties(view)
        doomed = ids(stack.units) if self.suicide else []
        defenders = allocation.line_up(targets, special=not stack.fighters)
        if groups := [allocation.boosted(view, group, doomed) for group in self._groups(stack)]:
            return allocation.as_planned(view, stack.area, groups, defenders, hq.level)
        attackers = allocation.boosted(view, stack.fighters or stack.commandos, doomed)
        return allocation.allocate(view, stack.area, attackers, defenders, hq.level)

    def matchups(self, view: View) -> list[Matchup]:
        stack, _, hq = self._parties(view)
        return allocation.with_air(self._unsupported(view), self._support(view, stack, hq)[0])

    def odds(self, view: View) -> Odds:
        stack, _, hq = self._parties(view)
        plan, support = self._unsupported(view), self._support(view, stack, hq)[0]
        return of_attack(view, stack.area, support, lambda left: allocation.with_air(plan, left), self.suicide)

    def preview(self, view: View) -> list[str]:
        return self.odds(view).lines

    def plan(self, view: View) -> Deed:
        check_suicide(view, self.suicide)
        seen, targets, hq = self._parties(view)
        support, air_hq = self._support(view, seen, hq)
        plan = [ids(matchup.attackers) for matchup in self.matchups(view)] if self.groups else []

        def attack(game: Game) -> None:
            stack = game.state.stacks[seen.id]
            if view.active != seen.id:
                activate(game, stack, hq)
            fought = battle.assault(game, stack, [target.id for target in targets])
            fought.plan, fought.doomed = plan, list(stack.units) if self.suicide else []
            if air_hq:
                air.launch(game, fought, "cas", support, air_hq)

        return attack


def _in_range(view: View, missile: Piece, target: str) -> str:
    area, origin = strike_area(view, target), view.where(missile.id)
    if origin is None or view.scenario.distance(origin, area) > (missile.unit.range or 0):
        raise Refusal(f"{missile.name} reaches {counted(missile.unit.range or 0, 'area')}, and that is further.")
    if missile.kind == "coast-defence-missile" and air.strike_line(view, target)[0].domain != "surface":
        raise Refusal(f"{missile.name} can be fired only at ships.")
    return area


def _launchers(view: View, missile: Piece, named: str) -> list[Hq]:
    """A salvo answers to the command of whatever carries it."""
    carrier = view.pieces.get(missile.unit.at, missile)
    return command.payers(view, command.controlling([carrier]), named, f"fire {missile.name}")


class Launch(Order):
    """Fire missile salvos at a site or a detected stack: for one point, up to as many as the command's level.

    Each hit takes a step from the first unit in line. Any salvo that arrives suppresses the SAM sites there.
    """

    verb = "launch"
    heading = "Missiles"
    menu_group = "air and missiles"
    missile: UnitId
    target: Target
    salvos: Annotated[int, Arg("Salvos", bare=True, low=1, high=4)] = 1
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return (
            (missile.id, target, str(salvos))
            for missile in view.off_map_of(view.us, "missile")
            for target in air.strike_targets(view, view.them)
            for salvos in range(1, min(view.salvos[missile.id], 4) + 1)
        )

    def plan(self, view: View) -> Deed:
        missile = among("a missile of yours", self.missile, {p.id: p for p in view.off_map_of(view.us, "missile")})
        area = _in_range(view, missile, self.target)
        payers = _launchers(view, missile, self.hq)
        most = min(view.salvos[missile.id], max(hq.level for hq in payers))
        if self.salvos > most:
            raise Refusal(f"You can fire at most {counted(most, 'salvo')} of {missile.name} at once.")
        hq = next(hq for hq in payers if hq.level >= self.salvos)

        def fire(game: Game) -> None:
            game.state.points[hq.id] -= 1
            missiles.fire(game, missile, self.target, area, self.salvos)

        return fire

    def preview(self, view: View) -> list[str]:
        missile = view.pieces[self.missile]
        guns = [name for name, sam in air.batteries(view, strike_area(view, self.target), view.them) if sam == "A"]
        stops = view.scenario.settings.sams["A"]["B" if missile.kind == "ballistic-missile" else "A"]
        first = (1 - stops / 10) ** len(guns) * missile.unit.hit / 10
        past = [f"The first must pass {counted(len(guns), 'known SAM')}, so it hits {first:.0%} of the time."]
        return [f"Each salvo that passes the SAMs hits {missile.unit.hit} times in 10.", *(past if guns else ())]


def _top_command(view: View) -> Hq | None:
    return view.commands.get(next(iter(view.scenario.sides[view.us].commands)))


class Release(Order):
    """Authorize the use of nuclear weapons. Only whoever holds your side's top command may."""

    verb = "release"
    heading = "Nuclear release"
    menu_group = "air and missiles"
    module = "nuclear"
    phases = ()

    def plan(self, view: View) -> Deed:
        top = _top_command(view)
        if view.ledger.released or not view.ledger.warheads:
            raise Refusal("You have no nuclear weapons that wait for release.")
        if top is None or not top.mine:
            raise Refusal("Only whoever holds your side's top command can release nuclear weapons.")

        def release(game: Game) -> None:
            game.state.ledgers[view.us].released = True
            game.say(f"{top.name} has released nuclear weapons. Each use costs victory points.", view.us)

        return release

    def preview(self, view: View) -> list[str]:
        return ["This lets anyone on your side use nuclear weapons."]


class Nuke(Order):
    """Deliver a released nuclear weapon by aircraft, by missile, or by a unit in the target's area.

    It destroys its target, or everything in the area, at the risk of your own units there.
    """

    verb = "nuke"
    heading = "Nuclear strike"
    menu_group = "air and missiles"
    module = "nuclear"
    unit: UnitId
    target: Target
    scope: Annotated[Literal["target", "area"], Arg("What it destroys", bare=True)] = "target"
    fallout: Annotated[bool, Arg("Contaminate the area")] = False
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        able = _capable(view) if view.ledger.released else []
        targets = air.strike_targets(view, view.them)
        return ((piece.id, target, scope) for piece in able for target in targets for scope in ("target", "area"))

    def plan(self, view: View) -> Deed:
        if not view.ledger.warheads or not view.ledger.released:
            raise Refusal("You have no released nuclear weapon. Your top command must release them first.")
        piece = among("a nuclear-capable unit of yours", self.unit, {piece.id: piece for piece in _capable(view)})
        warhead = Warhead(whole_area=self.scope == "area", fallout=self.fallout)
        if piece.domain == "missile":
            area, hq = _in_range(view, piece, self.target), _launchers(view, piece, self.hq)[0]
        elif piece.domain == "air":
            area = strike_area(view, self.target)
            hq = sortie(view, "strike", area, [piece.id], self.hq)[1][0]
        else:
            area = strike_area(view, self.target)
            if view.where(piece.id) != area or piece.id in view.aboard:
                raise Refusal(f"{piece.name} must be in {view.name(area)} to do that.")
            hq = command.payers(view, command.controlling([piece]), self.hq, f"activate {piece.name}")[0]

        def deliver(game: Game) -> None:
            missiles.arm(game, view.us)
            if piece.domain == "air":
                fought = battle.begin(game, view.us, area)
                fought.warhead = warhead
                air.launch(game, fought, "strike", [piece], hq, self.target)
                return
            game.state.points[hq.id] -= 1
            if piece.domain == "missile":
                missiles.fire(game, piece, self.target, area, 1, warhead)
            else:
                missiles.detonate(game, view.us, self.target, area, warhead)

        return deliver

    def preview(self, view: View) -> list[str]:
        return [f"This uses a nuclear weapon, and costs {view.scenario.victory.nuclear_use} victory points."]


def _capable(view: View) -> Sequence[Piece]:
    return [
        piece for piece in view.pieces.values() if piece.side == view.us and piece.has("nuclear") and not piece.dummy
    ]
