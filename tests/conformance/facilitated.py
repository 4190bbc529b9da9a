"""Each facilitated format, to its end by buttons and forms, with a player on every side."""

from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import read_scenario, shipped_scenario
from tests.conformance.driver import LEAD

PLAYERS = ("bob", "rita", "bea", "ray", "jo", "max")
SURE = "Yes, go ahead"


class Game:
    def __init__(self, driver, rules, name):
        self.driver, self._new = driver, f"new {rules} scenario={name}"
        self.scenario = read_scenario(shipped_scenario(rules, name), CATALOGUE.rules(rules).scenario_model)
        self._over = "Exercise over" if rules == "tabletop" else "Game over"
        self.players = dict(zip(self.scenario.sides, PLAYERS, strict=False))

    async def make(self):
        await self.driver.introduce(LEAD, *self.players.values())
        await self.driver.type(LEAD, self._new)

    async def start(self):
        for side, person in self.players.items():
            await self.press(person, f"Join {self.scenario.name_of(side)}")
        await self.press(LEAD, "Start the game")

    async def press(self, person, *labels):
        for label in labels:
            await self.driver.press(person, label)

    async def write(self, person, label, **fields):
        await self.press(person, label)
        await self.driver.fill(
            person, {name: [text] if isinstance(text, str) else text for name, text in fields.items()}
        )

    async def read_by(self, person):
        return "\n".join(shown.text for shown in await self.driver.seen(person))

    async def briefs_stayed_secret(self):
        openings = {side: sheet.brief[:40] for side, sheet in self.scenario.sides.items() if sheet.brief}
        for side, person in self.players.items():
            read = await self.read_by(person)
            assert {whose for whose, words in openings.items() if words in read} == {side} & set(openings)
            assert "Facilitator's notes" not in read and self._over in read


async def _settle(game, method, arguer, others):
    if method == "pros-cons":
        await game.write(others[0], "Reason against", text="It is too late for that")
        await game.write(others[1], "Reason for", text="We will help them")
        await game.write(LEAD, "Strike or double a reason", reason="2", counts="twice")
        await game.press(LEAD, "Close the reasons")
    elif method == "unopposed":
        await game.press(LEAD, "Succeeds unopposed")
    else:
        await game.write(LEAD, "Another method", method=method, **({"grade": "strong"} if "three" in method else {}))
    for person in {"estimate": [arguer, *others], "vote": others}.get(method, ()):
        await game.press(person, "70%" if method == "estimate" else "Vote yes")
    if method == "umpire":
        await game.write(LEAD, "It fails", text="The weather forbids it")
    elif method not in ("vote", "unopposed"):
        await game.press(arguer, "Roll")


async def play_matrix(game):
    """The first arguments take each method in turn, and the next is a secret that is triggered later."""
    ways, turns = iter(("pros-cons", "three-reasons", "estimate", "vote", "umpire", "secret")), len(game.scenario.turns)
    for turn in range(1, turns + 2):
        for side, person in game.players.items():
            way, others = next(ways, "unopposed"), [other for other in game.players.values() if other != person]
            title, secret = f"The {side} plan of turn {turn}", {"secret": "yes"} if way == "secret" else {}
            await game.write(person, "Make our argument", title=title, reason="We are ready", **secret)
            if secret:
                assert title not in await game.read_by(others[0])
                await game.press(LEAD, "Trigger it", SURE)
            await _settle(game, "unopposed" if secret else way, person, others)
            if way == "vote":
                await game.write(LEAD, "Tell what happens", text="Everyone talks of it")
            await game.press(LEAD, "Next")
        if turn <= turns:
            await game.press(LEAD, "Next turn" if turn < turns else "On to the end")
    await game.write(LEAD, "Judge the objectives", **dict.fromkeys(game.players, "1"))
    await game.press(LEAD, SURE)
    read = await game.read_by(PLAYERS[1])
    for words in ("It needs 7 or more", "It needs 3 or more", "70 or less", "talks of it", "forbids it", "in secret"):
        assert words in read
    assert read.count("Argument 1:") == 1 and "The floor goes to" not in read
    assert all(f"The {side} plan of turn {turns + 1}" in read for side in game.players) and "Objectives met" in read


async def play_seminar(game):
    moves = len(game.scenario.turns)
    for move in range(1, moves + 1):
        for side, person in game.players.items():
            sheet = {"actions": f"The {side} plan of move {move}", "statement": f"Stay calm, says {side} {move}"}
            await game.write(person, "Write the move sheet", **sheet)
        await game.press(LEAD, "End the planning")
        for person in game.players.values():
            await game.press(person, "We have finished")
        for side in reversed(game.players):  # the newest card is pressed
            rolled = (move, side) == (1, [*game.players][-1])
            if rolled:
                await game.write(LEAD, "Roll for it", chance="60", open="yes")
            await game.write(LEAD, "Write what they learn" if rolled else "Success", text=f"News for {side} {move}")
        await game.write(LEAD, "Write what everyone learns", text=f"The world after move {move}")
        await game.press(LEAD, *(["Send the results"] if move < moves else ["Send the results and end", SURE]))
    for side, person in game.players.items():
        read = await game.read_by(person)
        assert "The chance was 60%" in read and f"The world after move {moves}" in read
        assert all(f"Stay calm, says {other} {moves}" in read for other in game.players)
        assert {other for other in game.players if f"The {other} plan" in read} == {side}
        assert {other for other in game.players if f"News for {other} {moves}" in read} == {side}


async def play_tabletop(game):
    modules = len(game.scenario.turns)
    for number, module in enumerate(game.scenario.turns, 1):
        await game.driver.wait(45 * 60)
        for side, person in game.players.items():
            answers = {f"q{n}": f"The {side} answer {number}.{n}" for n in range(1, len(module.questions) + 1)}
            await game.write(person, "Write our answers", **answers)
        await game.press(LEAD, *(["Next module"] if number < modules else ["End the exercise", SURE]))
    timed = [inject for inject in game.scenario.injects if inject.moment and not inject.condition]
    for side, person in game.players.items():
        read = await game.read_by(person)
        assert {other for other in game.players if f"The {other} answer {modules}.1" in read} == {side}
        assert all(inject.text[:30] in read for inject in timed if {side, "all"} & set(inject.to))
        assert not any(inject.expected[:30] in read for inject in timed if inject.expected)


PLAYS = {"matrix": play_matrix, "seminar": play_seminar, "tabletop": play_tabletop}
