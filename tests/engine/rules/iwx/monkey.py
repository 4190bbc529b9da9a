"""People who press any button that they were sent, and fill in its form at random."""

from contextlib import suppress
from random import Random

from engine.core.machine import NeedsForm, why_not
from engine.core.refusal import Refusal
from engine.rules.iwx.rules import RULES
from engine.rules.iwx.stand_ins import stand_in
from tests.engine.rules.iwx.match import Match

PLAYERS = "bob: join blue\nbea: join blue\nrita: join red\nray: join red\n"
STAFF = "erin: assign jo judge\nerin: assign sam s3-blue\nerin: assign nat narrator\nerin: assign gus green\n"
OPTIONS = (
    "merged=yes soft-limit=yes step3=no cap=soft cap=hidden free-continuing=yes rotation=no hold-briefs=yes s3=out "
    "sheets=guided median=totals components=yes head-to-head=criteria head-to-head=comparison hold-impact=yes "
    "withhold=yes critical=wide astounding=wide lead-judges=no side-by-side=no pace=async "
    "rerolls=turn,bad-luck,plan-action rerolls=game,luck-gap,granted"
)
WORDS = ("B1", "B2", "B3", "R1", "R2", "R3", "blue1", "red1", "blue2", "BD1", "BQ1", "RQ1", "Gossip", "Ashwater")


class Monkey:
    def __init__(self, seed):
        self.luck = luck = Random(seed)
        options = {option.partition("=")[0]: option for option in OPTIONS.split() if luck.random() < 0.35}
        seats = luck.choice([PLAYERS + STAFF, PLAYERS + STAFF, PLAYERS, PLAYERS + "erin: join blue\n"])
        new = f"erin: new iwx scenario=first-evening turns=4 actions=2 {' '.join(options.values())}\n"
        self.match, self.done = Match(f"{new}{seats}erin: start", seed=str(seed)), [new + seats]

    def move(self):
        """Mostly mischief, with enough sense in it to reach every phase."""
        match, luck = self.match, self.luck
        people = [person for person in match.game.table.people.values() if person.seated]
        person, choice = luck.choice([*people, people[0], people[0]]), luck.random()
        if choice < 0.04:
            seconds = luck.choice([3600, 40000] if match.game.game.pace == "async" else [30, 200])
            self.done.append(f"wait {seconds}s")
            match.wait(seconds)
        elif choice < 0.25:
            for one in people:
                for text in stand_in(match.game, one.id):
                    self._try(one.name, text)
        elif choice < 0.35 and match.state.step in (3, 4):
            waiting = [action.id for action in match.state.actions.values() if not action.fixed] or ["B1"]
            self._try("erin", f"oppose {luck.choice(waiting)} {luck.choice(waiting)}")
        elif choice < 0.7:
            match.game.actor = person.viewer
            engaged = match.state.step == 4 and luck.random() < 0.9
            verbs = [verb for verb in RULES.verbs if not engaged or ".engagement." in verb.__module__]
            verbs = [verb.verb for verb in verbs if verb.verb != "end" and not why_not(match.game, verb)]
            self._try(person.name, luck.choice(verbs or ["status"]), form=True)
        elif buttons := self._buttons(person, offered=choice < 0.88):
            button = luck.choice(buttons)
            self._try(person.name, button.command, form=button.form, prompt=button.prompt)

    def _buttons(self, person, offered):
        game = self.match.game
        places = {f"reply:{person.name}", *(f"room:{room}" for room in game.table.rooms if person.viewer.enters(room))}
        sent = [button for to, card in self.match.cards[-25:] if to in places for button in card.buttons]
        buttons = RULES.offers(RULES.view(game, person.viewer)) if offered else sent
        buttons = [button for button in buttons if game.state.step < 3 or button.command != "propose"]
        own = {"next", "resume", *(verb.verb for verb in RULES.verbs)} - {"end"}
        return [button for button in buttons if button.command.split()[0] in own]

    def _try(self, name, text, **how):
        self.done.append(f"{name}: {text}")
        with suppress(Refusal):
            try:
                self.match.say(name, text, **how)
            except NeedsForm as asked:
                values = dict(asked.form.values)
                for spec in asked.form.fields:
                    if spec.kind != "file" and (spec.required or self.luck.random() < 0.35):
                        values[spec.name] = [self._value(spec)]
                self.done.append(f"    {values}")
                self.match.say(name, asked.form.verb, values)

    def _value(self, spec):
        if spec.choices:
            return self.luck.choice(spec.choices).value
        if spec.kind == "person":
            return self.luck.choice(list(self.match.game.table.people.values())).name
        return self.luck.choice({"number": "12345", "duration": ["30s", "2m"]}.get(spec.kind, WORDS))

    def lead_finishes(self):
        """With Next alone."""
        game = self.match.game
        for _ in range(40 * game.options.turns):
            if game.game.stage == "over":
                return True
            self.match.say("erin", "next skip=yes")
        return False
