"""Nothing of north's secrets, or of control's, reaches south."""

import json

import pytest

from engine.core.people import eyes_of

PLAYS = {
    "seminar": """nan: propose actions={w}actions objective={w}aim resources={w}means
        nan: propose rationale={w}why reactions={w}guess statement=Peace
        sue: propose Wait
        uma: next
        dice {die}
        uma: roll north {die}
        uma: adjudicate north {result} {w}ruling
        uma: roll south 50 open=yes""",
    "tabletop": """uma: discuss
        nan: write-up {w}answer
        sue: write-up Wait""",
}
SHARED = """nan: ask {w}question
    uma: brief north turn=2 {w}later
    uma: add-track {w}track seen-by=north
    uma: track Hidden +{step}
    wait 2m"""
ASKED = ("status", "board", "log full=yes", "briefing", "questions", "menu", "briefing north", "sheets")
LOOK = "\n".join(f"sue: {question}" for question in ASKED)


async def play(new_table, folder, rules, w, die, result, step):
    """Everything that south heard, and every view of south's and north's along the way."""
    scenario = {
        "rules": rules,
        "title": "Border",
        "sides": {"north": {"brief": f"{w}brief", "objectives": [f"{w}objective"]}, "south": {"brief": "Ours"}},
        "turns": [{"briefs": {"north": f"{w}news"}, "questions": ["Who?"]}, {"situation": "Later"}],
        "tracks": [{"name": "Hidden", "to": 9, "seen_by": ["north"]}, {"name": "Open", "to": 9}],
        "injects": [{"to": "north", "when": "turn 1 + 1 min", "text": f"{w}inject", "expected": f"{w}expected"}],
    }
    (path := folder / "border.yaml").write_text(json.dumps(scenario))
    table, views = await new_table(), {"north": [], "south": [], "engagement": []}
    await table.play(f"uma: new {rules} attach={path}\nnan: join north\nsue: join south\numa: start")
    for line in f"{SHARED}\n{PLAYS[rules]}\numa: next\numa: end".format(
        w=w, die=die, result=result, step=step
    ).splitlines():
        await table.play(line.strip())
        game = (await table.host.ledger.sit((await table.stored())[0].table.id, table.host.now())).play
        for room, seen in views.items():
            seen.append(repr(game.rules.view(game, eyes_of(room))))
        if line.strip().startswith(("uma: adjudicate", "nan: write-up", "uma: end")):
            await table.attempt(LOOK)
    heard = table.heard.to("room:south", "room:engagement", "room:lobby", "reply:sue", "dm:sue")
    return [(message.to, message.text, message.data) for message in heard], views


@pytest.mark.parametrize("rules", PLAYS)
async def test_two_games_that_differ_in_one_sides_secrets_look_the_same_to_the_other(new_table, tmp_path, rules):
    heard, views = await play(new_table, tmp_path, rules, "xyzzy", 7, "success", 1)
    other_heard, other_views = await play(new_table, tmp_path, rules, "plugh", 93, "failure", 5)
    assert heard == other_heard and len(heard) > 20
    assert (views["south"], views["engagement"]) == (other_views["south"], other_views["engagement"])
    assert "xyzzy" not in repr([heard, views["south"], views["engagement"]])
    own = "actions aim means why guess" if rules == "seminar" else "answer"
    planted = f"brief objective news later question track {own}".split()
    assert [word for word in planted if f"xyzzy{word}" not in repr(views["north"])] == []
    assert "xyzzyruling" not in repr(views["north"]) and "xyzzyexpected" not in repr(views["north"])
