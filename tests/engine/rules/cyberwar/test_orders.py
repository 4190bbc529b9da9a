import pytest

from engine.rules.cyberwar import menus
from engine.rules.cyberwar.network import SERVERS
from engine.rules.cyberwar.rules import RULES
from renderers.text import card_text
from tests.engine.rules.cyberwar.games import Match, sheet

RED = "R1 R2 R3 R5 R6 R8"


@pytest.mark.parametrize(
    ("orders", "cost"),
    [
        ("acquire R4", 1),
        ("acquire G8", 2),
        ("acquire P7", 3),
        ("acquire P5", 4),
        ("acquire P2", 5),
        ("exploit P7", 4),
        ("scan P5", 4),
        ("scan R3", 1),
        ("manipulate P7 as blue", 4),
        ("manipulate exploit P7 as blue", 4),
        ("deny P7", 5),
        ("implant P7", 5),
        ("acquire P7 with implant", 6),
        ("implant P7; acquire P7", 6),
        ("expel R3", 2),
        ("analyze", 3),
        ("secure R3 to 4", 3),
        ("support P7 for blue", 3),
    ],
)
def test_an_order_costs_its_points_and_one_surcharge(orders, cost):
    assert f"{cost} of 20 points spent" in Match({"red": RED}, support=True).say("red", orders)


def test_there_is_no_surcharge_inside_a_foreign_domain():
    assert "acquire G6 from G8: 1 point" in Match({"red": f"{RED} G8"}).say("red", "acquire G6")


@pytest.mark.parametrize(
    ("typed", "draft"),
    [
        ("ACQUIRE red 4", ["acquire R4 from R3"]),
        ("acquire red-4 from=R6.", ["acquire R4 from R6"]),
        ("acquire target=R4", ["acquire R4 from R3"]),
        ("acquire R4 from R3, R5", ["acquire R4 from R3", "acquire R4 from R5"]),
        ("acquire R4 and R7, then secure R4 +2", ["secure R4 x2", "acquire R4 from R3", "acquire R7 from R5"]),
        ("secure R1 secure R1 scan base", ["scan R0", "secure R1 x2"]),
        ("secure R4\nacquire R4", ["secure R4", "acquire R4 from R3"]),
        ("orders\n1. analyse\n2) expel R1\n- R2", ["expel R1", "expel R2", "analyze"]),
        ("invest 2 points in OCO, defense 3", ["research defence 3", "research offence 2"]),
        ("exploit G8 as Blue + implant", ["implant G8 from R8", "manipulate exploit G8 from R8 as BLUE"]),
    ],
)
def test_orders_are_read_however_they_are_put(typed, draft):
    research = {"offence": 4, "exploitation": 8, "defence": 0 if "invest" in typed else 8}
    match = Match({"red": sheet(RED, research=research)})
    match.say("red", typed)
    assert match.draft("red") == draft


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("acquire G4", "out of reach"),
        ("acquire R9", "not on the board"),
        ("acquire R1", "yours already"),
        ("acquire R4 from R1", "No link joins R1 to R4"),
        ("acquire G6 from G8", "You do not hold G8"),
        ("acquire Y3 from Y4", "cut off"),
        ("secure Y4", "cut off"),
        ("acquire P0", "cannot be acquired"),
        ("deny P0", "cannot be acquired or denied"),
        ("secure R0", "always has strength 1"),
        ("secure R4", "You do not own R4"),
        ("secure R1 x4", "the most is 4"),
        ("secure R1 2", "x2 to add two levels"),
        ("secure R1 x0", "at least 1"),
        ("expel O1", "You do not own O1"),
        ("exploit O1", "You exploit O1 already"),
        ("manipulate R4", "Name one side"),
        ("manipulate R4 as red", "You can pose as"),
        ("research offence", "is complete"),
        ("research ofence", "Did you mean offence?"),
        ("scan R4 as blue", "could not place"),
        ("acquire R4 from R3, R7 from R5", "twice"),
        ("support R4", "without supported moves"),
        ("rebuild R4", "without rebuilding"),
        ("orders ;", "no order in that"),
        ("acquire " + "R4 " * 1500, "The limit is 3,000"),
    ],
)
def test_a_bad_order_is_refused_with_its_reason(typed, reason):
    assert reason in Match({"red": sheet(f"{RED} P2 Y4", exploits="O1")}).refused("red", typed)


def test_a_bad_line_is_named_the_good_ones_are_kept_and_ready_waits():
    match = Match({"red": RED}, points=3)
    faults, draft = match.attempt("red", "acquire R4\naquire R7\nscan P5\nsecure R1\nready")
    assert (faults.kind, draft.kind) == ("refusal", "draft")
    assert all(words in card_text(faults.card) for words in ('"aquire R7"', "Did you mean acquire?", '"scan P5"'))
    assert draft.data == {"orders": ["secure R1", "acquire R4 from R3"], "points_left": 1, "ready": False}
    assert [mark["number"] for mark in draft.card.pictures[0].view["marks"]] == [1, 2]


def test_a_server_launches_one_attack_a_round_but_the_base_is_exempt():
    match = Match({"red": RED})
    match.say("red", "acquire G8; scan B8")
    assert "R8 is aimed at G8" in match.refused("red", "acquire B8")
    assert "R8 is aimed at G8" in match.refused("red", "implant B8")
    assert "2 of 20" in match.say("blue", "acquire B1 B2")


def test_a_source_chosen_for_the_player_moves_to_make_room():
    match = Match({"red": "R1 R2 R3 R5"})
    match.say("red", "acquire R4")
    match.say("red", "acquire R6")
    assert match.draft("red") == ["acquire R4 from R5", "acquire R6 from R3"]


def test_the_cheapest_and_then_the_strongest_source_is_chosen():
    match = Match({"red": "R1 R3:2 R6:3 R8:4 P5 P6"})
    match.say("red", "acquire R4 P8")
    assert match.draft("red") == ["acquire P8 from R8", "acquire R4 from R6"]
    match = Match({"red": "R1 R3:2 R6:3 R8:4 P7"})
    match.say("red", "acquire P8")
    assert match.draft("red") == ["acquire P8 from P7"]


def test_sending_an_attack_twice_does_not_double_it():
    match = Match({"red": RED})
    match.say("red", "acquire R4")
    assert "name another server: acquire R4 from R5" in match.refused("red", "acquire R4")
    assert "must match" in match.refused("red", "deny R4")


@pytest.mark.parametrize(
    ("which", "left"),
    [
        ("1", ["secure R4", "acquire R4 from R3"]),
        ("1 2", ["acquire R4 from R3"]),
        ("secure", ["acquire R4 from R3"]),
        ("r4", ["secure R1"]),
        ("acquire R4 from R3", ["secure R1"]),
        ("all", []),
    ],
)
def test_orders_can_be_dropped_and_a_secure_goes_with_its_acquire(which, left):
    match = Match({"red": RED})
    match.say("red", "acquire R4; secure R4 R1")
    assert "Nothing was dropped" in match.refused("red", "drop 1, 9")
    match.say("red", f"drop {which}")
    assert match.draft("red") == left


def test_changing_orders_takes_back_ready():
    match = Match({"red": RED})
    match.say("red", "acquire R4; ready")
    assert "no longer ready" in match.say("red", "secure R1")
    assert not match.state.players["red"].ready


def test_odds_use_only_what_the_side_knows():
    match = Match({"red": f"{RED}:4", "green": "G8:3 R7:2"})
    shown = match.say("red", "acquire R4; acquire R7 from R5; acquire G8")
    assert "R4 from R3: 1 point, certain, unless contested" in shown
    assert "21% to 51%, strength unknown" in shown
    assert "certain if empty, else 51% to 81%" in shown
    match.say("red", "drop all")
    match.round(red="scan G8", green="orders ready", points=20)
    assert "58% against strength 3 as last seen" in match.say("red", "acquire G8")
    assert "71% against strength 3" in match.say("red", "implant G8")


def test_odds_can_be_turned_off():
    match = Match({"red": RED, "green": "R7"}, odds=False)
    assert "%" not in str(match.menus("red", "acquire")) + match.say("red", "acquire R7")


def test_menus_and_buttons_offer_only_what_can_be_afforded_and_reached():
    match = Match({"red": sheet("R1 R3 R6", research={"exploitation": 4})}, points=3)
    assert list(match.menus("red", "acquire")["target"]) == ["R2", "R4", "R7", "R8", "P7"]
    match.say("red", "secure R1 x2")
    assert list(match.menus("red", "acquire")["target"]) == ["R2", "R4", "R7", "R8"]
    assert "nothing that you can exploit with 1 point left" in match.refused("red", "exploit")
    labels = [button.label for button in RULES.offers(match.view("red"))]
    assert labels == ["Acquire", "Secure", "Research", "Scan", "Ready", "Drop an order", "Message a side"]


@pytest.mark.parametrize("verb", [verb for verb in menus.VERBS if verb not in ("analyze", "pay", "rebuild")])
def test_every_choice_in_a_menu_is_accepted(verb):
    research = {"defence": 4, "offence": 8, "exploitation": 8}
    match = Match({"red": sheet("R1 R3:2 R6:3 P7", research=research), "green": "R4"}, support=True)
    match.play.watched = False
    choices, *riders = match.menus("red", verb).values()
    ending = f" {'as' if verb == 'manipulate' else 'for'} {next(iter(riders[0]))}" if riders else ""
    for value in choices:
        match.say("red", f"{verb} {value}{ending}")
        assert len(match.draft("red")) == 1
        match.say("red", "drop all")
    assert choices


def test_a_large_network_gets_several_menus_that_reach_every_server():
    pages = Match({"red": " ".join(SERVERS[:-1])}, players="2").menus("red", "secure").values()
    assert max(map(len, pages)) == 25
    assert {value[:2] for page in pages for value in page} == set(SERVERS[:-1])


def test_control_can_act_for_a_side_on_the_record_and_a_player_cannot():
    match = Match()
    assert "only for BLUE" in match.refused("blue", "orders side=red acquire R1")
    assert "side" in match.refused("erin", "orders acquire R1")
    match.say("erin", "orders side=red acquire R1")
    assert match.draft("red") == ["acquire R1 from R0"]
    assert "by erin, for control" in card_text(match.play.events[-1].card)
    assert match.play.events[-1].audience == "room:red"


def test_a_held_round_waits_although_all_are_ready_and_resolves_once_released():
    match = Match(players="2")
    match.play.game.holds["orders"] = match.play.clock.timers["orders"].serial
    match.say("red", "ready")
    match.say("green", "ready")
    assert match.state.round == 1
    match.play.game.holds.clear()
    match.say("erin", "extend 1m")
    assert match.state.round == 2
