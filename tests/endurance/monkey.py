"""Any verb from any person at any moment, through the real host, with what must hold after each."""

import logging
from collections import Counter, deque
from dataclasses import replace
from random import Random
from unittest.mock import patch

from bot.files.scenarios import shipped_scenarios
from bot.host.ledger import state_of
from bot.host.messages import press_payload
from engine.core import machine, notices, panels
from engine.core.fields import specs_of
from engine.core.grammar.quotes import quote
from engine.core.parser import read_values, split_verb
from engine.core.refusal import Refusal
from engine.store.sqlite import MEMORY
from tests.endurance.babble import MARK, Babble
from tests.endurance.club import LEAD, club_at, in_the_hall, owed, refusal_in, turn_of

_FINAL = ("end", "archive", "purge", "resign", "concede", "leave")
"""Verbs that are tried seldom, or few games would get far."""
_DONE_IN_THE_OPEN = {"wck": ("rebuild", "show"), "warloc": ("move",)}
"""Verbs that, without fog, change a face-up counter and say nothing to the other side just then."""
MOVES_TO_THE_NEXT_TURN = 1500


class _Errors(logging.Handler):
    """The host logs a crash and carries on."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Monkey:
    def __init__(self, club, seed):
        self.club = club
        self.counts = Counter()
        self.history = []
        self.errors = _Errors()
        self._chance = Random(seed)
        self._babble = Babble(self._chance)
        self._buttons = deque(maxlen=60)
        self._typists = {}

    async def sit_down(self, rules):
        pace = self._chance.choice(["live", "live", "async"])
        options = f"scenario={self._chance.choice(shipped_scenarios(rules))} pace={pace}"
        self.history.append(f"new {rules} {options}")
        self.game = await self.club.found(rules, options, team=2, start=False)
        play = await self.club.look(self.game)
        self._babble.learn(play, [LEAD], [])
        for name, texts in self._babble.values(specs_of(play.rules.options_model)).items():
            await self._send(LEAD, f"options {name}={quote(','.join(texts))}")
        for command in ("assign jo judge", "assign olga observer", "assign dee deputy"):
            await self._send(LEAD, command)
        self._people = [*(person.name for person in (await self.club.look(self.game)).table.people.values()), "oscar"]
        if self._chance.random() < 0.8:
            await self._send(LEAD, "start")

    async def step(self):
        """False once the game has been purged."""
        if await self.club.store.load(self.game) is None:
            return False
        play = await self.club.look(self.game)
        offered = [button for person in play.table.people.values() for button in panels.offers(play, person.viewer)]
        self._babble.learn(play, self._people, [*offered, *self._buttons])
        (act,) = self._chance.choices([self._move, self._type, self._press, self._wait], [6, 8, 6, 1])
        await act(play)
        return True

    # What people do

    async def _move(self, play):
        person, commands = owed(play)
        for text in commands if play.game.stage != "lobby" else ["start"]:
            await self._checked(person.name, text, lambda: self._send(person.name, text))  # noqa: B023

    async def _type(self, play):
        name, verbs = self._chance.choice(self._people), machine.verbs_of(play.rules)
        if self._chance.random() < 0.8:
            name = self._chance.choice([name, name, play.table.lead.name])
            seated = await self.club.host.look(in_the_hall(name), self.game)
            verbs = [verb for verb in verbs if not machine.why_not(seated, verb)]
        (verb,) = self._chance.choices(verbs, [self._weight(verb.verb, play) for verb in verbs])
        text = self._babble.command(verb, play)
        await self._checked(name, text, lambda: self._send(name, text))

    def _weight(self, verb, play):
        return 0.05 if verb in (*_FINAL, "new") else 3 if verb in [own.verb for own in play.rules.verbs] else 1

    async def _press(self, play):
        """A fresh button, or one from any earlier card, whoever it was for. Its form is filled in."""
        person = self._chance.choice(list(play.table.people.values()))
        buttons = panels.offers(play, person.viewer) if self._chance.random() < 0.6 else list(self._buttons)
        if not buttons or person.is_computer:
            return
        (button,) = self._chance.choices(buttons, [self._weight(one.command.split()[0], play) for one in buttons])
        origin, reception = replace(in_the_hall(person.name), interactive=True), self.club.host.reception
        payload = press_payload(self.game, button)
        answer = await self._checked(person.name, payload, lambda: self._note(origin, payload, reception.pressed))
        if answer.form:
            token, values = answer.form.token, self._babble.values(answer.form.form.fields)
            self.history.append(f"{person.name} fills in {values}")
            await self._checked(person.name, str(values), lambda: reception.submitted(origin, token, values))

    async def _wait(self, play):
        seconds = self._chance.choice([1, 45, 300, 3600, 86400 if play.game.pace == "async" else 5])
        self.history.append(f"wait {seconds}s")
        await self.club.wait(seconds)
        assert not self.errors.seen, self.errors.seen[0]

    async def _note(self, origin, payload, press):
        self.history.append(f"{origin.person.name} presses {payload}")
        return await press(origin, payload)

    async def _send(self, name, text):
        self.history.append(f"{name}: {text}")
        return await self.club.say(name, text, self.game)

    # What must hold

    async def _checked(self, name, text, send):
        store, heard = self.club.store, self.club.hall.heard
        await self.club.host.drain()
        before = await store.load(self.game)
        if before is None:
            return await send()
        actor = before.table.find(in_the_hall(name).person)
        self._typists |= dict.fromkeys(MARK.findall(text), actor and actor.side)
        witness = self._witness(before.table, actor)
        probes = await self._probes(witness) if witness else []
        face, told = witness and await self._face(witness, probes), len(heard)

        answer = await send()
        assert not self.errors.seen, self.errors.seen[0]
        after = await store.load(self.game)
        self.counts["commands"] += 1
        if after is None:
            return answer
        if refusal_in(answer):
            self.counts["refusals"] += 1
            # A reply from inside the game may decline in part, and say what it keeps: the good orders of several.
            assert after in (before, _after_a_look(before)) or answer.replies[0].table_name, (
                "a refusal changed the game"
            )
        await self._check_marks(after.table, actor, answer)
        last = await store.last_change(self.game)
        await self.club.host.courier.drain()
        self._buttons += [one for sent in (*heard[told:], *answer.replies) for one in sent.notice.card.buttons]
        if after == before:
            return answer
        if witness and self._is_secret(text, witness, before, after, heard[told:]):
            self.counts["secret moves checked"] += 1
            now = await self._face(witness, probes)
            assert now == face, f"{witness.name} was told nothing, yet sees {_difference(face, now)}"
        if last and last[0].sequence == after.sequence and self._chance.random() < 0.15:
            await self._check_undo(before, after)
        return answer

    def _is_secret(self, text, witness, before, after, sent):
        """The witness was told nothing, and the game has not moved on to another phase."""
        rules = self.club.host.catalogue.rules(after.table.game.rules)
        moved_on = rules.prompts(state_of(rules, before)) != rules.prompts(state_of(rules, after))
        told = any(notices.reaches(one.notice.to, witness.viewer) for one in sent)
        in_the_open = () if after.table.game.options.get("fog") else _DONE_IN_THE_OPEN.get(rules.name, ())
        return not (moved_on or told or any(verb in text for verb in in_the_open))

    def _witness(self, table, actor):
        """Someone on another side than a player who acts."""
        others = [one for one in table.people.values() if one.side and not one.is_computer]
        others = [one for one in others if actor and actor.side and one.side != actor.side]
        return self._chance.choice(others) if others and table.game.stage == "running" else None

    async def _probes(self, witness):
        play = await self.club.host.look(in_the_hall(witness.name), self.game)
        verbs = [verb for verb in play.rules.verbs if not verb.needs and not machine.why_not(play, verb)]
        return [(verb, self._babble.command(verb, play)) for verb in self._chance.sample(verbs, min(2, len(verbs)))]

    async def _face(self, witness, probes):
        """All that they can ask to see, and how some commands of theirs would be refused."""
        origin, face = in_the_hall(witness.name), {}
        for question in ("status", "board", "log"):
            replies = (await self.club.say(witness.name, question, self.game)).replies
            face[question] = [reply.notice.model_dump_json() for reply in replies]
        face["completion"] = await self.club.host.complete(replace(origin, table_id=self.game), "")
        for verb, text in probes:
            play = await self.club.host.look(origin, self.game)
            try:
                machine.perform(play, verb, read_values(split_verb(text)[1], verb.specs(play)))
                face[text] = "taken"
            except Refusal as refusal:
                face[text] = str(refusal)
        return face

    async def _check_marks(self, table, actor, answer):
        """A player is shown another side's words only if they have been posted or recorded for that player."""
        if not actor or actor.has_sat != [actor.side] or table.game.stage != "running" or table.earlier:
            return
        shown = [reply.notice.model_dump_json() for reply in answer.replies]
        shown += [file.data.decode(errors="replace") for reply in answer.replies for file in reply.files]
        foreign = {mark for mark in MARK.findall("".join(shown)) if self._typists.get(mark) not in (None, actor.side)}
        if foreign:
            await self.club.host.courier.drain()
            cards = [(event.audience, event.card) for event in await self.club.store.events(self.game)]
            cards += [(sent.notice.to, sent.notice.card) for sent in self.club.hall.heard]
            open_to_them = "".join(card.model_dump_json() for to, card in cards if notices.reaches(to, actor.viewer))
            assert foreign <= set(MARK.findall(open_to_them)), f"{actor.name} is shown {foreign}"

    async def _check_undo(self, before, after):
        chief = next((one for one in after.table.people.values() if one.viewer.chief and one.viewer.lead), None)
        if chief and after.table.game.stage != "over" and after.table.game.number == before.table.game.number:
            assert not (refusal := refusal_in(await self._send(chief.name, "undo"))), refusal
            undone = await self.club.store.load(self.game)
            assert _restorable(undone) == _restorable(before), _difference(_restorable(before), _restorable(undone))
            assert undone.table.game.dice == after.table.game.dice, "undo took dice back"
            self.counts["undos checked"] += 1

    async def finish(self):
        """Whatever has been done to it, the game reaches its next turn, and can be ended and reviewed."""
        if await self.club.store.load(self.game) is None:
            return
        turn = turn_of(await self.club.look(self.game))
        for _ in range(MOVES_TO_THE_NEXT_TURN):
            await self.club.host.drain()
            play = await self.club.look(self.game)
            if play.game.stage != "running" or turn_of(play) > turn or _only_the_end_is_left(play):
                break
            person, commands = owed(play)
            if any([refusal_in(await self._send(person.name, text)) for text in commands]):
                assert not (refusal := refusal_in(await self._send(play.table.lead.name, "next skip=yes"))), refusal
        else:
            raise AssertionError("the game is stuck")
        for text in ("end", "export") if play.game.stage != "over" else ("export",):
            assert not (refusal := refusal_in(await self._send(play.table.lead.name, text))), refusal
        await self.club.host.drain()
        assert not self.errors.seen, self.errors.seen[0]
        assert not await self.club.store.outbox.depth()


def _only_the_end_is_left(play):
    """Control has a judged game's last word."""
    commands = [button.command for button in panels.offers(play, play.table.lead.viewer)]
    return play.rules.judged and any(command.startswith("end") for command in commands)


def _after_a_look(stored):
    """That the lead has opened one of control's forms is kept, although the form is not sent."""
    table = stored.table.model_copy(deep=True)
    table.lead.has_looked = True
    return replace(stored, table=table, sequence=stored.sequence + 1)


def _restorable(stored):
    game = stored.table.game
    seats = {person.id: (person.side, person.seats) for person in stored.table.people.values() if person.seated}
    return {"state": stored.state, "seats": seats, "stage": game.stage, "options": game.options}


def _difference(old, new):
    name = next(name for name in old if old[name] != new[name])
    was, now = str(old[name]), str(new[name])
    start = max(0, next((at for at, pair in enumerate(zip(was, now, strict=False)) if pair[0] != pair[1]), 0) - 80)
    return f"{name}: …{was[start : start + 240]} become …{now[start : start + 240]}"


async def rampage(rules, seed, steps):
    """One game. Returns its counts, or raises with the last commands as a note."""
    async with club_at(MEMORY, seed=seed) as club:
        monkey = Monkey(club, f"{rules}:{seed}")
        logging.getLogger().addHandler(monkey.errors)
        try:
            with patch("engine.core.limits.COMMANDS_A_SECOND", 10**9):
                await monkey.sit_down(rules)
                for _ in range(steps):
                    if not await monkey.step():
                        break
                await monkey.finish()
        except Exception as error:
            error.add_note("\n".join([f"{rules}, seed {seed}: {monkey.history[0]} …", *monkey.history[-6:]]))
            raise
        finally:
            logging.getLogger().removeHandler(monkey.errors)
    return monkey.counts
