"""A whole exercise, played from the default scenario's sample actions, for the review to tell.

`python -m tests.engine.rules.iwx.review.exercise` prints it as a script.
"""

from importlib import resources
from random import Random

from ruamel.yaml import YAML

from engine.rules.iwx.planning.action_cards import ELEMENTS

TEAMS = {"blue": ("Okafor", "Lindqvist", "Reyes"), "red": ("Haddad", "Novak", "Tanaka")}
LOBBY = """
Marsh: new iwx name="Exercise Harbour Light" turns={turns}
Okafor: join blue
Lindqvist: join blue
Reyes: join blue
Haddad: join red
Novak: join red
Tanaka: join red
Marsh: assign Ito judge
Marsh: assign Brandt judge
Marsh: start
"""
WHILE_PLANNING = {
    1: """
Reyes: ask Does the mayor have a way to reach the families on the road?
Marsh: answer BQ1 Yes. Harbour FM has a generator, and she is at the studio.
Marsh: inject to=blue from="Harbour master" A relief convoy is stuck at the river crossing.
""",
    2: """
Marsh: reveal Rockets at=Airfield
Novak: propose title="Seize the radio station" reason="It would silence the mayor."
""",
    3: """
Marsh: inject to=all from="Wire service" Two coalition governments ask for a date of withdrawal.
Haddad: lesson We planned against the landing we expected, and never asked what was on the other ships.
""",
    5: "Okafor: lesson Actions that used a local voice were scored easier every time.",
}
ENDING = """
Marsh: winner blue why="BLUE chose one audience at a time, and spoke to it through people whom it already trusted."
Marsh: next
"""


def exercise(turns=6):
    """Brandt is harder than the other judges."""
    text = resources.files("config").joinpath("scenarios/iwx/default.yaml").read_text("utf-8")
    chance, lines, proposed = Random(7), [LOBBY.format(turns=turns)], {"blue": 0, "red": 0}
    for turn, scene in enumerate(YAML(typ="safe").load(text)["turns"][:turns], 1):
        lines += [f"wait {chance.randint(9, 16)}m", "Marsh: next"]
        plans = []
        for side, team in TEAMS.items():
            for sample in scene["samples"][side][:2]:
                proposed[side] += 1
                presenter = team[proposed[side] % 3]
                plans.append((f"{side[0].upper()}{proposed[side]}", side, presenter, sample))
                lines += [_proposal(presenter, sample), *_stories(plans[-1][0], sample)]
        lines += [WHILE_PLANNING.get(turn, ""), f"wait {chance.randint(55, 85)}m", "Marsh: next"]
        lines += [f"Marsh: approve {key} waive=yes" for key, *_ in plans]
        if turn == 2:
            proposed["red"] += 1
            lines.append(f"Marsh: reject R{proposed['red']} That is a manoeuvre, and not ours to order.")
        lines += [f"wait {chance.randint(25, 50)}m", f"Marsh: order {' '.join(key for key, *_ in plans)}"]
        lines.append("Marsh: next")
        for _, side, presenter, sample in plans:
            lines += _hearing(side, presenter, sample, chance)
        lines += ["Marsh: next", f"wait {chance.randint(15, 40)}m", "Marsh: next" if turn < turns else ENDING]
    return "\n".join(lines)


def _proposal(presenter, sample):
    fields = [f"  {name}: {sample[name]}" for name in ("title", *ELEMENTS)]
    return "\n".join([f"{presenter}@dm: propose", *fields, *(f"  reason: {one}" for one in sample["reasons"])])


def _stories(key, sample):
    told = {"full": "on_success", "partial": "on_success", "near-miss": "on_failure", "failure": "on_failure"}
    return [
        f"Marsh: story\n  level: {level}\n  action: {key}\n  effect: {sample[part]}" for level, part in told.items()
    ]


def _hearing(side, presenter, sample, chance):
    opponent = chance.choice(TEAMS["red" if side == "blue" else "blue"][:2])
    lines = ["Marsh: next", "wait 9m", *(f"{opponent}: argue {point}" for point in sample["rebuttals"]), "wait 4m"]
    lines += [*(f"{presenter}: argue {point}" for point in sample["counters"]), f"wait {chance.randint(4, 11)}m"]
    for judge, lean in (("Marsh", 0), ("Ito", chance.choice((-1, 0, 0))), ("Brandt", chance.choice((0, 1, 1, 3)))):
        difficulty = min(max(sample["difficulty"] + lean, 1), 10)
        lines.append(f"{judge}: score {difficulty} {sample['planning']} {sample['debate']}")
    return [*lines, "Marsh: announce", f"{presenter}: roll", "Marsh: recount"]


if __name__ == "__main__":
    print(exercise())
