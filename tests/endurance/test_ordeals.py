"""Short runs against the real server process. `make soak` has the long ones."""

import sys

import pytest

from tests.endurance import mishaps
from tests.endurance.ordeal import Verdict, ordeal

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="the server is forked, and its disk filled, as on Linux"
)


def faults_in(verdict):
    """Slack does not let the bot read a public lobby, so a post there whose reply is lost goes again."""
    verdict.doubled_lines = [doubled for doubled in verdict.doubled_lines if doubled[0] != "slack general"]
    return {what: found for what, found in verdict.findings.items() if found}


async def test_a_game_whose_server_is_killed_at_random_ends_as_its_calm_twin_does(tmp_path):
    verdict = Verdict()
    await ordeal(tmp_path, verdict, "cyberwar", mishaps.some_kills, moves=12, seed="kills", hurried=True)
    assert verdict.counts["kills"] and verdict.counts["rolls"]
    assert faults_in(verdict) == {}


async def test_a_game_with_failing_platforms_and_storage_ends_as_its_calm_twin_does(tmp_path):
    verdict = Verdict()
    await ordeal(tmp_path, verdict, "soldier-chess", mishaps.troubles, moves=10, seed="troubles", hurried=True)
    assert verdict.counts["platform calls that failed"]
    assert verdict.counts["full disk"] == verdict.counts["locked database"] == 1
    assert verdict.counts["lost permission, reported to the lead"] == 2
    assert verdict.counts["pauses for a platform"] >= 2
    assert faults_in(verdict) == {}
