from typing import get_args

import pytest

from engine.core.common.registry import COMMON_VERBS
from engine.core.fields import specs_of
from engine.core.machine import NeedsForm
from engine.rules.iwx.options import GROUPS, Options, Preset
from engine.rules.iwx.rules import RULES
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule


def test_the_defaults_are_the_rulebooks():
    options = Match(games.lobby()).game.options
    assert (options.actions, options.turns, options.critical, options.astounding) == (2, 6, "off", "off")
    assert (options.rerolls, options.lead_judges) == (["off"], True)


@rule("1.1", "1.1.1")
def test_a_preset_sets_options_and_a_named_option_overrides_it():
    game = Match(games.lobby("preset=three-days critical=off"))
    assert (game.game.options.critical, game.game.options.astounding) == ("off", "dice")
    game.play("erin: options preset=teaching")
    assert (game.game.options.astounding, game.game.options.s3) == ("off", "mentor")
    game.play("erin: start")
    assert "cannot change rerolls" in game.refused("erin: options rerolls=turn")


@pytest.mark.parametrize("preset", get_args(Preset))
def test_every_preset_starts_a_game(preset):
    assert Match(games.planning(f"preset={preset}")).status("erin")["step"] == 2


def test_the_first_evening_is_planned_at_90_minutes():
    options = Match(games.lobby("scenario=first-evening")).game.options
    assert options.turns * sum(map(options.step_seconds, range(1, 6))) == 90 * 60


def test_every_option_is_on_a_form():
    game, shown = Match(games.lobby()), set()
    for group in ("", *GROUPS):
        with pytest.raises(NeedsForm) as asked:
            game.play(f"erin: options {group}")
        shown |= {spec.name for spec in asked.value.form.fields}
    assert shown == {spec.name for spec in specs_of(Options)}


@rule("1.1.2")
def test_players_are_told_the_rules_in_play_without_the_judges_workings():
    cards = []
    for workings in ("", "margin=high-risk median=totals correction=4 head-to-head-margin=decisive"):
        game = Match(games.lobby(f"rerolls=game critical=dice {workings}") + "erin: start\nbob: rules\nbob: guide")
        cards.append(game.heard.kind("rules", "guide").text)
    assert cards[0] == cards[1]
    assert "Each team has two for the whole game" in cards[0]
    assert "critical failure" in cards[0]
    assert "verified battle drill" in cards[0]
    assert not {"median", "margin", "correction"} & set(cards[0].lower().split())
    assert "Correction factor: 4" in game.play("jo: rules").text


@rule("2.1.6", "2.2.6", "2.3.6", "2.4.5")
def test_the_steps_have_table_8s_minutes_unless_an_option_says_otherwise():
    for options, minutes in (("", [15, 60, 60, 90, 45]), ("step2-time=30m", [15, 30, 60, 90, 45])):
        game = Match(games.lobby(options) + "erin: start" + "\nerin: next" * 4)
        assert [event.data["seconds"] / 60 for event in game.events if event.kind == "step"] == minutes


def test_no_verb_hides_a_common_one_that_it_does_not_extend():
    words = [word for verb in RULES.verbs for word in (verb.verb, *verb.aliases)]
    assert len(words) == len(set(words))
    for common in COMMON_VERBS:
        for own in RULES.verbs:
            if {own.verb, *own.aliases} & {common.verb, *common.aliases}:
                assert issubclass(own, common), own.verb
