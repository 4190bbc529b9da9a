"""Step 1: briefs, caps and requests for information."""

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule, scenario

THREE = "bob: propose One\nbea: propose Two\nbob: propose Three\nerin: next\nsam: approve B1\nsam: approve B2\n"


@rule("2.1.2a", "2.1.2b", "2.1.2c", "2.1.4a", "2.1.4b", "2.1.4c")
def test_held_briefs_are_edited_by_the_s3_and_green_and_sent_by_the_s2():
    game = Match(games.lobby("hold-briefs=yes") + games.CAST + "erin: start")
    assert not game.heard.kind("brief")
    assert "not had its brief" in game.refused("bob: ready")
    heard = game.play(
        'sam: brief blue task="Take the pier"\ngus: brief blue green="They are angry"\nida: send-brief blue'
    )
    (brief,) = heard.kind("brief")
    assert brief.to == "room:blue"
    for words in ("Take the pier", "They are angry", scenario("default").turn(1).briefs["blue"].enemy):
        assert words in brief.text
    assert "Up to 2 actions" in game.heard.to("room:blue").text
    assert "has gone out" in game.refused("ida: brief blue task=Late turn=1")
    assert [message.to for message in game.play("erin: next").kind("brief")] == ["room:red"]


def test_a_later_turns_brief_can_be_rewritten_ahead():
    game = Match(games.planning() + 'erin: brief red task="Hold the ford"')
    assert "Hold the ford" in game.play("erin: next\n" * 4).kind("brief").to("room:red").text


@rule("2.1.2.1", "2.2.3.1.1")
def test_the_cap_is_set_turn_by_turn():
    game = Match(games.planning("rotation=no") + "erin: cap 1 turn=2\n" + THREE)
    assert "cap of 2" in game.refused("sam: approve B3")
    assert "Up to 3" in game.play("erin: cap 3\nsam: approve B3").to("room:red").text
    heard = game.play("erin: next skip=yes\n" * 6)
    assert "Up to 1 action can" in heard.to("room:blue").text


@rule("2.1.2d", "2.1.4d", "2.2.3.1.1b", "2.3.4a")
def test_a_hidden_cap_changes_nothing_that_players_see():
    seen = []
    for cap in (2, 5):
        game = Match(
            games.planning(f"cap=hidden actions={cap}") + f"erin: cap {cap + 1} turn=1\nbob: rules\nbob: status"
        )
        game.play(f"erin: options actions={cap + 2}")
        seen.append(game.heard.to("room:blue", "room:engagement", "reply:bob"))
    assert seen[0] == seen[1]
    assert "The cap is 5" in game.heard.to("room:control").text


@rule("2.1.2.2", "2.1.2e", "2.1.4e", "2.2.3.1.1c", "2.3.4b")
def test_a_soft_cap_warns_the_s3_and_gives_way():
    heard = Match(games.planning("cap=soft rotation=no") + THREE).play("sam: approve B3")
    assert "Raise the bar" in heard.to("reply:sam").text
    assert heard.kind("verdict").data[0]["verdict"] == "approved"


@rule("2.1.3", "2.1.4", "2.1.5", "2.2.2", "3.3b")
def test_a_question_is_routed_answered_and_kept_in_the_matrix():
    game = Match(games.lobby() + games.CAST + "erin: start")
    assert "@ida" in game.play("bob: ask Is the pier mined?").to("room:control").text
    assert "@max" in game.play("ida: route BQ1 reality").to("room:control").text
    assert "max" in game.status("erin")["waiting_for"]
    heard = game.play("max: answer BQ1 Only its north end.\nrita: ask Any tanks?\nerin: answer RQ1 None.")
    assert "Only its north end" in heard.to("room:blue").text
    assert "pier" not in heard.to("room:red", "room:engagement").text
    assert "north end" in game.play("bea: questions pier").text
    assert "Nothing was found" in game.play("rita: questions pier").text
    assert "BQ1" not in game.play("erin: questions tanks")[0].text


@rule("3.4.2")
def test_a_prepared_answer_is_offered_and_never_goes_to_the_wrong_side():
    game, answers = Match(games.planning()), scenario("default").answers
    number, answer = next(
        (number, one) for number, one in enumerate(answers, 1) if one.side == "blue" and one.first_turn < 2
    )
    assert f"[Send answer {number}]" in game.play(f"bob: ask {answer.question}").to("room:control").text
    assert answer.answer in game.play(f"erin: answer BQ1 prepared={number}").to("room:blue").text
    assert f"[Send answer {number}]" not in game.play(f"rita: ask {answer.question}").text
    assert "other side alone" in game.refused(f"erin: answer RQ1 prepared={number}")


@rule("2.2.4", "2.2.4a", "2.2.4b")
def test_the_s2_and_the_s3_stay_with_the_team_or_leave_it_for_step_2():
    def inside(game):
        return {person.name for person in game.game.table.members("blue")} & {"ida", "sam"}

    game = Match(games.lobby("s3=out") + games.CAST + "erin: start\nerin: next")
    assert inside(game) == {"ida"}
    assert "ida will stay to advise" in game.heard.to("room:blue").text
    game.play("erin: next")
    assert inside(game) == {"ida", "sam"}
    game = Match(games.lobby("s2=out s3=mentor") + games.CAST + "erin: start\nerin: next")
    assert inside(game) == {"sam"}
    assert "sam will stay to advise" in game.heard.to("room:blue").text
