"""Whatever a seat may do is within three presses of its status card."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.cli.catalogue import CATALOGUE, OWN
from bot.web.address import Address
from bot.web.verbs import verbs_at
from engine.core import machine, menus, panels
from engine.core.common.asking import Menu
from engine.core.common.seating import control_seats
from engine.core.people import LEAD, OBSERVER, Person
from engine.core.verbs import Verb
from renderers.text import card_text
from tests.engine.rules.iwx import games

MOST_ON_A_CARD = 25


def pressed(play, button):
    """The cards that a button of the menu answers with."""
    play.replies.clear()
    machine.perform(play, Menu, {"group": button.command.split()[1:]})
    return [reply.card for reply in play.replies]


def reached(play, presses=3):
    """The verbs that so many presses can use. Only the menu's own buttons are followed."""
    buttons, found = panels.status_card(play, play.actor).buttons, set()
    for _ in range(presses):
        found |= {button.command.split()[0] for button in buttons}
        opening = [button for button in buttons if button.command.split()[0] == "menu"]
        buttons = [button for one in opening for card in pressed(play, one) for button in card.buttons]
    return found


def every_seat(play):
    anyone = play.table.lead
    for side, seats in [
        *((side, []) for side in play.game.sides[:2]),
        (play.game.sides[0], [LEAD]),
        *((None, [seat]) for seat in (LEAD, OBSERVER, *control_seats(play))),
    ]:
        yield Person(id=anyone.id, identity=anyone.identity, side=side, seats=seats).viewer


def opened_up(verb):
    """The verb as it is at a moment when it has something to act on."""
    always = {"closed": classmethod(lambda cls, view: None), "relevant": classmethod(lambda cls, play: True)}
    return type(verb.__name__, (verb,), {**always, "__module__": __name__})


async def started(new_table, rules):
    table = await new_table(seed="a")
    script = (Path(__file__).parent / f"{rules}.wc").read_text("utf-8")
    await table.play(script.partition("erin: start")[0])
    play = await games.look(table)
    play.actor = play.table.lead.viewer
    machine.perform(play, next(verb for verb in machine.verbs_of(play.rules) if verb.verb == "start"), {})
    return play


@pytest.mark.parametrize("rules", OWN)
async def test_every_verb_of_every_seat_is_within_three_presses_even_if_all_are_offered_at_once(new_table, rules):
    play = await started(new_table, rules)
    verbs = machine.verbs_of(CATALOGUE.rules(rules), verbs_at(Address("127.0.0.1", 8080, None)))
    play.setting = replace(play.setting, verbs=[opened_up(verb) for verb in verbs])
    anywhere = set()
    for stage in ("lobby", "running", "over"):
        for seat in every_seat(play):
            play.game.stage, play.actor = stage, seat
            theirs = {verb.verb for verb in verbs if verb.who.admits(play.actor) and play.game.stage in verb.stages}
            assert theirs - reached(play) == set()
            anywhere |= theirs
            (overview,) = pressed(play, menus.button_for(Menu))
            assert len(overview.buttons) <= 10 and "Everything else" not in [one.label for one in overview.buttons]
            assert len(panels.status_card(play, play.actor).buttons) <= MOST_ON_A_CARD
    assert anywhere == {verb.verb for verb in verbs}
    assert "log" not in reached(play, presses=2)


async def test_verbs_that_declare_no_group_or_too_many_are_still_reached(new_table):
    play = await started(new_table, "iwx")
    play.actor = next(every_seat(play))
    declared = [{"verb": f"v{n}", "menu_group": f"Group {n}"} for n in range(15)]
    declared += [{"verb": f"plain-{n}"} for n in range(30)] + [{"verb": "look", "question": True}]
    added = [type("Added", (Verb,), {**keys, "__module__": __name__}) for keys in declared]
    play.setting = replace(play.setting, verbs=[*machine.verbs_of(play.rules), *added])
    assert {verb.verb for verb in added} <= reached(play)
    assert len(menus.groups(play)) == 10
    assert [menus.group_of(verb) for verb in added[-2:]] == ["play", "look-up"]


async def test_the_menu_help_and_completion_agree_on_what_is_relevant(table):
    await table.play(games.planning())
    for now, then in (("pause", "resume"), ("resume", "pause")):
        group = (await table.play("erin: menu clock")).text
        assert f"[{now.capitalize()}]" in group and f"[{then.capitalize()}]" not in group
        helped = (await table.play("erin: help")).text.partition("At other moments")
        assert f" {now}," in helped[0] and f" {then}," in helped[2]
        completed = [await table.host.complete(table.origin("erin"), verb[:4]) for verb in (now, then)]
        assert now in completed[0] and then not in completed[1]
        await table.play(f"erin: {now}")


async def test_a_group_leaves_out_what_has_nothing_to_act_on(table):
    await table.play(games.rebutting() + "cy: new cyberwar players=2\ncy: join red\ncy: fill\ncy: start")
    assert "[Post drafts]" in (await table.play("ray: menu debate")).text
    assert "[Post drafts]" not in (await table.play("bob: menu debate")).text
    orders = (await table.play("cy: menu orders")).text
    assert "[Acquire]" in orders and "[Deny]" not in orders
    assert "nothing for you just now" in (await table.play("cy: menu debate")).text


@pytest.mark.parametrize("rules", OWN)
async def test_rules_is_one_screen_and_each_of_its_tables_is_a_press_away(new_table, rules):
    play = await started(new_table, rules)
    play.actor, verbs = next(every_seat(play)), {verb.verb: verb for verb in machine.verbs_of(play.rules)}

    def read(button):
        play.replies.clear()
        verb, *topic = button.command.split()
        machine.perform(play, verbs[verb], {"topic": topic} if topic else {})
        (reply,) = play.replies
        return reply.card

    (button,) = [one for one in panels.offers(play, play.actor) if one.label == "Rules"]
    first = read(button)
    assert 40 < len(card_text(first).split()) < 260
    assert all(card_text(read(table)) != card_text(first) for table in first.buttons)
    assert first.buttons or play.rules.improvised
