"""The true state of a game, and the few changes that every rule is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from engine.core import notices
from engine.core.cards import card
from engine.core.notices import Audience
from engine.core.play import Play
from engine.core.review.odds import Attempt
from engine.rules.wck.parts import OTHER, SIDES, Domain, Side
from engine.rules.wck.pieces import Face, Piece
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import PUBLIC, TRUTH, Options, Stack, State

KitPlay: TypeAlias = Play[State, Scenario, Options, Any]


class Game:
    """It lasts for one command, and gathers the news of it into one card for each audience."""

    def __init__(self, play: KitPlay) -> None:
        self.play = play
        self.scenario = play.scenario
        self.news: dict[Audience, list[str]] = {}
        self.said: list[tuple[Side | None, str]] = []
        self.attempts: list[Attempt] = []
        """The attacks rolled, for the review."""

    @property
    def state(self) -> State:
        return self.play.state

    @property
    def running(self) -> bool:
        return self.play.game.stage == "running"

    @property
    def last_turn(self) -> int:
        return self.play.options.turns or self.scenario.turns

    def say(self, text: str, only: Side | None = None) -> None:
        self.said.append((only, text))
        self.news.setdefault(notices.side(only) if only else notices.EVERYONE, []).append(text)

    def publish(self) -> None:
        for audience, lines in self.news.items() if self.play.watched else ():
            data = {"attempts": self.attempts} if self.attempts and audience == notices.EVERYONE else None
            heading = f"Turn {self.state.turn}" if self.state.turn else "Set-up"
            self.play.post(audience, card(heading, *lines), "report", data, part_of=heading)
            self.play.record(audience, card(None, *lines), "report", data)
        self.news, self.attempts = {}, []

    def roll(self, sides: int, why: str, only: Side | None = None) -> int:
        return self.play.roll(1, sides, why, seen_by=notices.side(only) if only else notices.EVERYONE)[0]

    def place(self, area: str) -> str:
        return self.scenario.name_of(area)

    def piece(self, unit_id: str, *, own: bool = True) -> Piece:
        """Unless it is the viewer's `own`, it holds only what its counter shows."""
        steps, pieces = self.state.steps[unit_id], self.scenario.pieces if own else self.scenario.pieces_as_printed
        if unit_id in pieces:
            return pieces[unit_id][steps]
        model = pieces[self.state.decoys[unit_id]][steps]
        return replace(model, id=unit_id, name=unit_id.capitalize(), dummy=True)

    def pieces(self, unit_ids: Iterable[str], *, own: bool = True) -> list[Piece]:
        """Those that are still in play."""
        steps = self.state.steps
        return [self.piece(unit_id, own=own) for unit_id in unit_ids if unit_id in steps]

    def domain(self, stack: Stack) -> Domain:
        return self.piece(stack.units[0]).domain

    def stacks_at(self, area: str, side: Side | None = None) -> list[Stack]:
        return [stack for stack in self.state.stacks.values() if stack.area == area and side in (None, stack.side)]

    def sites_at(self, area: str, side: Side) -> list[Piece]:
        return [p for p in self.pieces(key for key, at in self.state.sites.items() if at == area) if p.side == side]

    def stack_with(self, unit_id: str) -> Stack | None:
        return next((stack for stack in self.state.stacks.values() if unit_id in stack.units), None)

    def troops_at(self, area: str, side: Side) -> list[Piece]:
        """Real ground units that fight."""
        pieces = [piece for stack in self.stacks_at(area, side) for piece in self.pieces(stack.units)]
        return [piece for piece in pieces if piece.domain == "ground" and piece.fights]

    def face(self, stack: Stack, pieces: Sequence[Piece]) -> Face | None:
        """4.4: what an undetected stack shows. Stealthy units never show."""
        if self.scenario.settings.undetected == "marker":
            return None
        shown = [piece for piece in pieces if not piece.stealthy]
        return next((piece.face for piece in shown if piece.id == stack.top), shown[0].face if shown else None)

    def secret_of(self, stack: Stack | None) -> Side | None:
        """Who alone may hear of what happens inside a stack."""
        return stack.side if stack and not stack.detected else None

    def detach(self, stack: Stack, units: Sequence[str]) -> Stack:
        """4.7: these units as a stack of their own."""
        if set(units) >= set(stack.units):
            return stack
        part = self.state.form(stack.side, stack.area, [unit for unit in stack.units if unit in units])
        part.detected, part.marks, part.hq, part.top = stack.detected, list(stack.marks), stack.hq, stack.top
        stack.units = [unit for unit in stack.units if unit not in units]
        return part

    def lift(self, unit_id: str) -> None:
        """Take a unit from wherever it is."""
        state = self.state
        if stack := self.stack_with(unit_id):
            stack.units.remove(unit_id)
            if not stack.units:
                del state.stacks[stack.id]
                state.active = "" if state.active == stack.id else state.active
            self.mark_control(stack.area)
        state.sites.pop(unit_id, None)
        state.aboard.pop(unit_id, None)
        state.pool = [other for other in state.pool if other != unit_id]

    def hurt(self, unit_id: str, steps: int = 1) -> str:
        """10.6.2 and 10.6.3. Returns what became of it."""
        state, before = self.state, self.piece(unit_id)
        left = max(before.steps - steps, 0)
        for passenger in [key for key, ship in state.aboard.items() if ship == unit_id]:
            self.say(f"Aboard {before.name}: {self.hurt(passenger, steps if left else 3)}", before.side)
        if left:
            state.steps[unit_id] = left
        else:
            self.remove(unit_id)
        if not before.dummy and before.kind != "leader":
            state.lost[unit_id] = state.lost.get(unit_id, 0) + before.strength
            state.lost[unit_id] -= self.piece(unit_id).strength if left else 0
            state.ledgers[before.side].steps_lost += before.steps - left
        return f"{before.name} falls to {self.piece(unit_id).face.rating}." if left else f"{before.name} is eliminated."

    def destroy(self, unit_id: str) -> str:
        return self.hurt(unit_id, self.state.steps[unit_id])

    def remove(self, unit_id: str) -> None:
        """Out of the game, with its missiles. Its prisoners go free (14.1.3)."""
        state = self.state
        self.lift(unit_id)
        for held in (state.steps, state.decoys, state.salvos, state.plans, state.boxes, state.raids):
            held.pop(unit_id, None)
        for key in [key for key in state.salvos if self.scenario.units[key][1].at == unit_id]:
            self.remove(key)
        for prisoner in [prisoner for prisoner in state.prisoners if prisoner.escort == unit_id]:
            state.prisoners.remove(prisoner)
            state.ledgers[prisoner.owner].free_steps += 1
            state.ledgers[prisoner.owner].bonus += self.scenario.victory.prisoner
            self.say(f"{prisoner.owner.upper()} prisoners are freed.")

    def level(self, hq: str) -> int:
        """5.2. Damage to its headquarters turns it to its next level, and jamming takes one off."""
        levels, state = self.scenario.commands[hq][1].level, self.state
        sites = [key for key in self.scenario.nodes[hq] if key not in state.waiting]
        damage = sum(self.scenario.fresh(key).steps - state.steps.get(key, 0) for key in sites)
        return max(levels[min(damage, len(levels) - 1)] - state.today.jammed.get(hq, 0), 1)

    def mark_control(self, area: str) -> None:
        """3.4, for each pair of eyes: whoever cannot look through a stack takes it at face value."""
        at_sea = self.scenario.is_sea(area)
        claims = []
        for stack in self.stacks_at(area):
            pieces = self.pieces(stack.units)
            if at_sea or pieces[0].domain == "ground":
                seems = self.scenario.settings.undetected == "marker" or self.face(stack, pieces) is not None
                claims.append((stack, any(piece.fights for piece in pieces), seems))
        for eyes in (TRUTH, PUBLIC, *SIDES):
            holders = self.state.holders[eyes]
            present = {
                stack.side
                for stack, real, seems in claims
                if (real if stack.detected or eyes in (TRUTH, stack.side) else seems)
            }
            if len(present) == 1:
                holders[area] = present.pop()
            elif present or at_sea:
                holders.pop(area, None)

    def enemy_near(self, stack: Stack) -> bool:
        enemy = OTHER[stack.side]
        return bool(self.stacks_at(stack.area, enemy) or self.sites_at(stack.area, enemy))
