"""Before the game and between its days."""

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule, scenario

DEFAULT = scenario("default")


@rule("1", "1a", "1.5", "3.5")
def test_in_the_planning_week_a_side_reads_asks_drills_and_drafts_for_later_turns():
    game = Match(games.lobby())
    assert "Loudspeaker team" in game.heard.to("room:blue").kind("pack").text
    assert game.play("bob: board").kind("board")
    game.play("bob: ask Who holds the port?\nbob: drill trigger=Rumour response=Deny\nsam: verify BD2")
    game.play("bob: propose Now\nbea: propose title=Later turn=2\nerin: answer BQ1 A company.\nerin: start")
    assert "rule on B1." in game.play("erin: next\nerin: next").to("room:control").text
    heard = game.play("sam: reject B1" + "\nerin: next" * 5)
    assert "rule on B2." in heard.to("room:control").text


@rule("3.4", "3.4.1", "3.4.4")
def test_each_reader_has_only_their_own_papers():
    game = Match(games.lobby())

    def papers(name):
        count = game.play(f"{name}: reading").text.count("\n") - 2
        return game.play("\n".join(f"{name}: reading {number}" for number in range(1, count + 1))).text

    blue, control = papers("bob"), papers("erin")
    assert DEFAULT.sides["blue"].plan in blue
    assert DEFAULT.audiences[0].description in blue
    for secret in (DEFAULT.sides["red"].plan, DEFAULT.notes[0].text):
        assert secret in control
        assert secret not in blue


@rule("4.2")
def test_preflight_lists_whoever_has_not_pressed_ready():
    game = Match(games.lobby())
    assert len(game.play("erin: preflight").to("dm:bob", "dm:jo").kind("roll-call")) == 2
    heard = game.play("bob: here\nbea: ready\nrita: here\nray: here\njo: here")
    assert heard.kind("preflight").data[-1]["waiting_for"] == ["sam"]
    assert "No preflight" in game.refused("bob: here")
    assert "Everyone is here" in game.play("sam: here").kind("preflight").text


async def test_preflight_reports_a_player_who_administers_the_server(table):
    await table.play(games.lobby("scenario=starter") + "erin: preflight")
    await table.host.reception.typed(table.origin("bob", admin=True), "here")
    report = (await table.play("rita: here")).kind("preflight")[-1]
    assert "bob administers the server" in report.text


@rule("3.6")
def test_the_timetable_projects_the_finish_and_follows_the_game():
    game = Match(games.lobby())
    heard = game.play("erin: timetable mon 09:00-18:00, tue 09:00-18:00, wed 09:00-19:00")
    assert "Projected finish: 09 Jan 18:00Z, 1 h to spare" in heard.text, "six turns of 270 minutes"
    assert "1 h past the timetable" in game.play("erin: start\nwait 135m\nerin: status").text
    assert "Projected" not in game.play("bob: status").text
    assert "cannot read" in game.refused("erin: timetable after lunch")


@rule("2.5.6", "2.5.6a", "2.5.6b")
def test_adjourning_stops_the_clocks_leaves_planning_open_and_gives_each_side_a_recap():
    game = Match(games.results() + "erin: next\nerin: next\nbea: propose Overnight")
    heard = game.play("erin: adjourn").kind("recap")
    assert "BLUE 1, full success: Clear the road" in heard.to("room:red").text
    assert "Overnight" in heard.to("room:blue").text
    assert "Overnight" not in heard.to("room:red").text
    assert game.play("wait 14h\nray: propose Dawn\nerin: resume").kind("day").data == [{"day": 2}]
    assert game.status("erin")["seconds_left"] == 3600


@rule("3", "3.1")
def test_team_leaders_take_turns_to_pick():
    watchers = "".join(f"{name}: join observer\n" for name in ("al", "cy", "di"))
    game = Match(f"erin: new iwx\nbob: join blue\nrita: join red\n{watchers}erin: leader bob\nerin: leader rita")
    assert "BLUE's turn" in game.refused("rita: recruit al")
    game.play("bob: recruit al")
    assert "not waiting" in game.refused("rita: recruit al")
    game.play("rita: recruit cy\nbob: recruit di")
    assert [game.game.person(name).side for name in ("al", "cy", "di")] == ["blue", "red", "blue"]


@rule("1.6", "4", "4.1")
def test_the_demonstration_is_played_into_the_engagement_room_and_throws_no_die():
    game = Match(games.lobby())
    heard = game.play("erin: demonstrate\nerin: demonstrate all=yes")
    assert [data["scene"] for data in heard.to("room:engagement").data] == [1, 2, 3, 4, 5, 6, 7]
    assert "partial success" in heard[5].text
    assert not game.game.game.dice.thrown


@rule("3.2", "3.2.1", "3.2.2", "3.2.3", "3.2.4", "3.3")
def test_each_seat_is_told_its_duties_as_a_step_opens():
    game = Match(games.lobby() + games.CAST + "erin: start" + "\nerin: next" * 4)
    told = game.heard.kind("duties")
    assert [message.to for message in told] == ["room:control"] * 5
    assert "S2 (ida): Brief your team" in told[0].text
    assert "S3 (sam): Rule on each action" in told[2].text
    assert "Judge (erin, jo): Ask what you must" in told[3].text
    assert "Narrator (nat): Tell the story" in told[4].text
    assert (
        game.play("bob: duties").text == "Duties in step 5\nPlayer: Listen, and note what your side would really know."
    )
    assert not game.play("erin: options duties=no\nerin: next").kind("duties")
