"""Nothing of north's secrets reaches south before the rules show it."""

import json

import pytest

from tests.engine.parts.facilitated.games import look

PLAYS = {
    "in turn": """nan: propose {w}secret reason={w}secretwhy secret=yes
        uma: next
        nan: edit {w}draft reason={w}draftwhy secret={yes}
        sue: propose Open talks
        nan: {nothing_to_add}
        uma: announce method=estimate
        nan: estimate {n}
        nan: {second_thoughts}
        uma: announce method=vote
        nan: {ballot}
        uma: adjudicate success""",
    "together": """nan: propose {w}secret reason={w}secretwhy secret=yes
        sue: pass
        wes: pass
        uma: next
        uma: next
        nan: {early}
        nan: propose {w}draft reason={w}draftwhy secret={yes}
        sue: propose Open talks
        wes: pass
        uma: announce method=estimate
        nan: estimate {n}""",
}
ONE = {"w": "xyzzy", "n": 17, "yes": "yes", "nothing_to_add": "done", "second_thoughts": "estimate 23"}
ONE |= {"ballot": "ballot yes", "early": "pass"}
OTHER = {"w": "plugh", "n": 83, "yes": "no", **dict.fromkeys(("nothing_to_add", "second_thoughts", "early"), "status")}
OTHER |= {"ballot": "status"}
QUESTIONS = ("status", "board", "log full=yes", "menu", "help judge", "trigger north", "edit x side=north", "catchup")


async def watch(new_table, folder, script, secrets):
    """All that south heard, and its view and north's after every command."""
    w = secrets["w"]
    scenario = {
        "rules": "matrix",
        "title": "Border",
        "options": {"secrets": 2, "together": script == "together"},
        "sides": {"south": {}, "north": {"brief": f"{w}brief", "objectives": [f"{w}objective"]}, "west": {}},
        "turns": [{"briefs": {"north": f"{w}news"}}, {}],
        "tracks": [{"name": f"{w}track", "to": 9, "seen_by": ["north"]}, {"name": "Open", "to": 9}],
        "rehearsal": [{"side": "north", "happens": f"{w}sample"}],
    }
    if script == "in turn":
        scenario["sides"] = {side: scenario["sides"][side] for side in ("north", "south", "west")}
    (path := folder / "border.yaml").write_text(json.dumps(scenario))
    table, views = await new_table(), {"nan": [], "sue": []}
    await table.play(f"uma: new matrix attach={path}\nnan: join north\nsue: join south\nwes: join west\numa: start")
    for line in f"nan: ask {{w}}question\n{PLAYS[script]}".format(**secrets).splitlines():
        await table.play(line.strip())
        play = await look(table)
        for name, seen in views.items():
            seen.append(repr(play.rules.view(play, play.person(name).viewer)))
        await table.play("sue: status")
    await table.attempt("\n".join(f"sue: {question}" for question in QUESTIONS))
    heard = table.heard.to("room:south", "room:engagement", "room:lobby", "reply:sue", "dm:sue")
    return [(message.to, message.kind, message.text, message.data) for message in heard], views


@pytest.mark.parametrize("script", PLAYS)
async def test_two_games_that_differ_in_one_sides_secrets_look_the_same_to_another(new_table, tmp_path, script):
    heard, views = await watch(new_table, tmp_path, script, ONE)
    other_heard, other_views = await watch(new_table, tmp_path, script, OTHER)
    assert heard == other_heard and len(heard) > 30
    assert views["sue"] == other_views["sue"]
    assert "xyzzy" not in repr([heard, views["sue"]])
    planted = ["brief", "objective", "news", "track", "question", "secret", "secretwhy", "draft", "draftwhy"]
    assert [word for word in planted if f"xyzzy{word}" not in repr(views["nan"])] == []
    assert "answer=17" in repr(views["nan"]) and "answer=17" not in repr(views["sue"])
