"""One turn of IWX with four actions and eight players a side, and one round of each other game."""

from random import Random

from tests.calm.tally import Tally
from tests.conformance.driver import LEAD

TEAMS = {
    "blue": ["bob", "bea", "ben", "bess", "bill", "bree", "burt", "bo"],
    "red": ["rita", "ray", "rex", "rose", "rudy", "ruth", "reg", "ro"],
}
ENEMY = {"blue": "red", "red": "blue"}
PRESENTERS = [person for team in TEAMS.values() for person in team[:2]]
OTHERS = [person for team in TEAMS.values() for person in team[2:]]
PHASES = {"present": 300, "prepare-rebuttal": 240, "rebut": 120, "prepare-counter": 120, "counter": 60}
AWAY = 70 * 60
"""By message, the seconds between one visit and the next."""
ROUNDS = {
    "CyberWar": ("cyberwar players=2", "red", "green"),
    "WARLOC": ("warloc", "blue", "red"),
    "The Kit": ("wck", "blue", "red"),
    "Soldier Chess": ("soldier-chess", "white", "black"),
}


def plan_of(presenter):
    return {
        "title": [f"Radio appeal by {presenter}"],
        "audience": ["Families on the coast road who have not yet decided whether to leave"],
        "effect": ["They take the inland route before dawn, and the coast road stays clear for the convoy"],
        "reason": [
            "They want safety above all, and the inland route offers it",
            "The station is widely trusted, and every car has a radio",
            "The relief site is close by, so the detour costs them little",
        ],
    }


def point(kind, number, presenter):
    return f"{kind} {number} on {presenter}: the same was tried last winter, and few of the families listened"


async def _set_up(chat, options, players):
    await chat.introduce(LEAD, "jo", *PRESENTERS, *OTHERS)
    await chat.type(LEAD, f"new iwx name=Tide {options}")
    for side, team in TEAMS.items():
        for person in team[:players]:
            await chat.press(person, f"Join {side.upper()}")
    await chat.type(LEAD, f"assign {chat.server.mention('jo')} judge")
    return Tally(chat)


async def _state(chat):
    return (await chat.host.ledger.sit((await chat.table()).id, chat.now)).play.state


async def _ready(chat):
    for team in TEAMS.values():
        await chat.press(team[0], "We are ready")


async def live_turn(chat, options="", *, full_clocks=False, players=8):
    """By buttons and forms, from Start to the narration of step 5."""
    tally = await _set_up(chat, options, players)
    await chat.press(LEAD, "Start the game")
    await _ready(chat)
    await chat.press(LEAD, "Go to step 2")
    for presenter in PRESENTERS:
        await chat.press(presenter, "Propose an action")
        await chat.fill(presenter, plan_of(presenter))
    await _ready(chat)
    await chat.press(LEAD, "Go to step 3")
    for action in ("B1", "B2", "R1", "R2"):
        await chat.press(LEAD, f"Approve {action}")
    await chat.press(LEAD, "Go to step 4")
    first = (await _state(chat)).roll_off.winner
    await chat.press(TEAMS[first][0], "Go first")
    for number in (1, 2):
        for side in (first, ENEMY[first]):
            await chat.press(LEAD, "Open the next action")
            await _debate(chat, TEAMS[side][number - 1], TEAMS[ENEMY[side]][2], full_clocks)
            await _judge(chat, f"{side.upper()} {number}", TEAMS[side][number - 1])
    await chat.press(LEAD, "Go to step 5")
    await chat.press(LEAD, "Narrate the turn")
    await chat.fill(LEAD, {"text": ["So ends the first day of the landing, with the coast road half clear"]})
    return tally


async def _debate(chat, presenter, opponent, full_clocks):
    async def finish(person, phase):
        if full_clocks:
            await chat.wait(PHASES[phase])
        elif phase.startswith("prepare"):
            await chat.press(person, "We are ready")
            await chat.press(person, "Yes, go ahead")
        else:
            await chat.press(person, "I have finished")

    await finish(presenter, "present")
    for person, kind, phase in ((opponent, "rebuttal", "rebut"), (presenter, "counterargument", "counter")):
        await finish(person, "prepare-rebuttal" if phase == "rebut" else "prepare-counter")
        for number in (1, 2, 3):
            await chat.press(person, f"Make a {kind}")
            await chat.fill(person, {"text": [point(kind, number, presenter)]})
        await finish(person, phase)


async def _judge(chat, label, presenter):
    for judge in (LEAD, "jo"):
        await chat.press(judge, f"Score {label}")
        await chat.fill(judge, {"difficulty": ["4"], "planning": ["2"], "debate": ["0"]})
    await chat.press(LEAD, "Announce the target")
    await chat.press(presenter, "Roll the dice")
    await chat.press(LEAD, f"Narrate {label}")
    await chat.fill(LEAD, {"text": [f"The appeal of {label} goes out at dusk, and the first cars turn inland"]})


async def turn_by_message(chat, options="", *, players=8):
    """Typed, since the four debates run side by side. Also returns the labels that a debater saw at one time."""
    tally = await _set_up(chat, f"pace=async {options}", players)
    await chat.type(LEAD, "start")
    for step in (1, 2):
        await chat.wait(AWAY)
        for presenter in PRESENTERS if step == 2 else ():
            fields = (f'{name}="{text}"' for name, texts in plan_of(presenter).items() for text in texts)
            await chat.type(presenter, f"propose {' '.join(fields)}")
        for team in TEAMS.values():
            await chat.type(team[0], "ready")
    await chat.wait(AWAY)
    for action in ("B1", "B2", "R1", "R2"):
        await chat.type(LEAD, f"approve {action}")
    await chat.type(TEAMS[first := (await _state(chat)).roll_off.winner][0], "choose first")
    cases = [
        (f"action={side}{n}", TEAMS[side][n - 1], TEAMS[ENEMY[side]][2])
        for n in (1, 2)
        for side in (first, ENEMY[first])
    ]
    labels = []
    for phase in PHASES:
        await chat.wait(AWAY)
        if phase == "rebut":
            labels = [label for message in tally.left_for(TEAMS["blue"][2]) for label in message["buttons"]]
        for action, presenter, opponent in cases:
            person = opponent if "rebut" in phase else presenter
            for number in (1, 2, 3) if phase in ("rebut", "counter") else ():
                await chat.type(person, f'argue "{point(phase, number, presenter)}" {action}')
            await chat.type(person, f"done {action}")
    await chat.wait(AWAY)
    for action, _, _ in cases:
        for judge in (LEAD, "jo"):
            await chat.type(judge, f"score difficulty=4 planning=2 debate=0 {action}")
    for action, presenter, _ in cases:
        await chat.wait(AWAY)
        await chat.type(presenter, f"roll {action}")
        await chat.type(
            LEAD, f'narrate "The appeal of {presenter} goes out at dusk, and the first cars turn inland" {action}'
        )
    assert (await _state(chat)).step == 5
    return tally, labels


async def second_round(chat, game, options=""):
    """Two people type what the standard computer player would. By the second round, the sides have met."""
    rules, *sides = ROUNDS[game]
    await chat.introduce(LEAD, "bob", "rita")
    await chat.type(LEAD, f"new {rules} name=Tide {options}")
    for person, side in zip(("bob", "rita"), sides, strict=True):
        await chat.type(person, f"join {side}")
    await chat.type(LEAD, "start")
    table_id, chance, tally = (await chat.table()).id, Random(1), None
    for _ in range(500):
        play = (await chat.host.ledger.sit(table_id, chat.now)).play
        if play.rules.turn(play.state) > 2 or play.game.stage == "over":
            return tally
        tally = tally or (Tally(chat) if play.rules.turn(play.state) == 2 else None)
        views = {
            one.name: (one.id, play.rules.view(play, one.viewer)) for one in play.table.people.values() if one.side
        }
        name, view = next(
            (name, view) for name, (me, view) in views.items() if me in play.rules.status(view).waiting_for
        )
        for command in play.rules.think(view, "standard", chance):
            await chat.type(name, command)
    raise AssertionError(f"{game} did not finish its second round")
