"""A game of IWX by buttons, forms and DMs, as any driver can play them."""

from bot.files.uploads import Upload

BLUE, RED = ["bob", "bea"], ["rita", "ray"]
CONTROL = ["erin", "jo"]
OBSERVER, OUTSIDER = "olga", "oscar"
SEATED = [*CONTROL, *BLUE, *RED, OBSERVER]
EVERYONE = [*SEATED, OUTSIDER]

MOCK_UP = Upload("leaflet.txt", b"Stay off the coast road")
BLUE_INJECT = "A convoy is stuck at the ford, which only the landing force knows"
RED_SECRET = "Flood the lower town"
"""An action that is rejected, and so never presented."""


def title(side, turn):
    return f"Operation {side}bird number {turn}"


async def set_up(driver, turns=None):
    await driver.introduce(*EVERYONE)
    await driver.type("erin", "new")
    await driver.fill("erin", {"rules": ["iwx"], "name": ["Autumn Tide"]})
    if turns:
        await driver.type("erin", f"options turns={turns}")
    for person in BLUE:
        await driver.press(person, "Join BLUE")
    await driver.press("rita", "Join RED")
    await driver.press(OBSERVER, "Watch")
    await driver.press("erin", "Seat the roster")
    await driver.fill("erin", {"red": ["ray"], "judge": ["jo"]})
    await driver.press("erin", "Start the game")


async def play_the_game(driver, turns):
    await set_up(driver, turns)
    await driver.press("erin", "Inject")
    await driver.fill("erin", {"to": ["blue"], "text": [BLUE_INJECT]})
    for turn in range(1, turns + 1):
        await play_a_turn(driver, turn)
        if turn < turns:
            await driver.press("erin", f"Start turn {turn + 1}")
    await driver.press("erin", "End the game")
    await driver.fill("erin", {"winner": ["blue"]})
    await driver.press("erin", "Yes, go ahead")


async def play_a_turn(driver, turn):
    presenters = {"blue": BLUE[turn % 2], "red": RED[turn % 2]}
    await _ready(driver)
    await driver.press("erin", "Go to step 2")
    await _propose(driver, turn, presenters)
    await _ready(driver)
    await driver.press("erin", "Go to step 3")
    if turn == 1:
        await driver.press("erin", "Reject")
        await driver.fill("erin", {"text": ["The river is too low for that"]})
    await driver.press("erin", f"Approve B{turn}")
    await driver.press("erin", f"Approve R{turn + 1 if turn > 1 else 1}")
    await driver.press("erin", "Go to step 4")
    first = "blue" if await _is_offered(driver, presenters["blue"], "Go first") else "red"
    await driver.press(presenters[first], "Go first")
    for side in sorted(presenters, key=lambda side: side != first):
        await driver.press("erin", "Open the next action")
        opponent = presenters["red" if side == "blue" else "blue"]
        await _debate(driver, f"{side} in turn {turn}", presenters[side], opponent, by_the_clock=turn == 2)
        await _judge(driver, side, turn, presenters[side])
    await driver.press("erin", "Go to step 5")
    await driver.press("erin", "Narrate the turn")
    await driver.fill("erin", {"text": [f"So ends day {turn} of the landing"]})


async def _ready(driver):
    for person in (BLUE[0], RED[0]):
        await driver.press(person, "We are ready")


async def _is_offered(driver, person, label):
    """Whether the person's own status card offers this button."""
    await driver.type(person, "status")
    return label in [shown for shown in await driver.seen(person) if "More…" in shown.buttons][-1].buttons


async def _propose(driver, turn, presenters):
    plan = {
        "title": [title("blue", turn)],
        "audience": [f"Families leaving on day {turn}"],
        "effect": ["The road is clear by dawn"],
        "reason": ["They want safety above all", "The station is widely trusted", "The relief site is close by"],
    }
    await driver.press(presenters["blue"], "Propose an action")
    await driver.fill(presenters["blue"], plan, [MOCK_UP] if turn == 1 else [])
    order = (
        f"propose\ntitle: {title('red', turn)}\naudience: Traders & their <regular> customers\nreason: Rumour runs fast"
    )
    await driver.type(presenters["red"], order, "dm")
    if turn == 1:
        await driver.type(RED[0], f"propose title=“{RED_SECRET}”", "dm")


async def _debate(driver, about, presenter, opponent, by_the_clock):
    async def finish(person, label, seconds):
        await (driver.wait(seconds) if by_the_clock else driver.press(person, label))
        if label == "We are ready" and not by_the_clock:
            await driver.press(person, "Yes, go ahead")

    await finish(presenter, "I have finished", 300)
    await finish(opponent, "We are ready", 240)
    await driver.press(opponent, "Make a rebuttal")
    if by_the_clock:
        await driver.wait(45)
        await driver.restart()
    await driver.fill(opponent, {"text": [f"Nobody will believe {about}"]})
    await finish(opponent, "I have finished", 75)
    await finish(presenter, "We are ready", 120)
    await driver.type(presenter, f"argue The mayor vouches for {about}", "dm")
    await finish(presenter, "I have finished", 60)


async def _judge(driver, side, turn, presenter):
    label = f"{side.upper()} 1"
    for judge, difficulty in zip(CONTROL, (turn, turn + 2), strict=True):
        await driver.press(judge, f"Score {label}")
        await driver.fill(judge, {"difficulty": [str(difficulty)], "planning": ["2"], "debate": ["-1"]})
    await driver.press("erin", "Announce the target")
    await driver.press(presenter, "Roll the dice")
    await driver.press("erin", f"Narrate {label}")
    await driver.fill("erin", {"text": [f"The town hears of {side} on day {turn}"]})
