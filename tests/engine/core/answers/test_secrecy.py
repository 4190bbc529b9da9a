"""Two games that differ only in what others were told in private look the same to whoever was not."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.engine.core.answers.games import START

OPENING = START + "uma: assign olga observer\ncam: role press officer\n"
SECRETS = (
    'uma: inject to="press officer" due=2m medium=email Secret',
    "uma: inject to=cam Secret too",
    "uma: inject to=it due=3m Secret of IT",
    "cam: respond P1 Secret answer",
    "ian: respond Secret answer",
    "uma: inject-mark not met Secret remark",
    "ian: talk wards",
    "wes: talk it",
    "wes: talk it agree=no",
    "ian@talks+it+wards: say Secret words",
    "wes: publish Secret draft",
    "uma: vet wards-1 no Secret reason",
)
IN_THE_OPEN = (
    "uma: inject to=all due=4m Rain",
    "uma: inject to=comms Wind",
    "uma: inject to=cy Yours",
    "wait 3m",
    "cy: respond We cope",
    "cy: respond 9 Nothing",
    "cy: acknowledge",
    "cy: share",
    "cy: talk it",
    "cy: talk wards it agree=no",
    "cy: publish Ours",
    "cy: say room=talks+it+wards Hello",
)
LOOKS = (
    "cy: status\ncy: log full=yes\ncy: catchup\ncy: help\ncy: menu story\ncy: export json\nolga: log\nolga: export json"
)
SEEN = ("room:comms", "room:engagement", "room:lobby", "dm:cy", "reply:cy", "reply:olga")


def exported(heard):
    reviews = [json.loads(Path(path).read_bytes()) for one in heard.kind("export") for path in one.files]
    assert len(reviews) == 2
    return [event for review in reviews for event in review["events"]]


async def face(table, steps):
    """All that a teammate of the press officer and an observer get, with the buttons' own commands."""
    heard = await table.attempt("\n".join([OPENING, *steps, LOOKS]))
    (game,) = await table.host.store.listings()
    letters = [queued.letter for queued in await table.host.store.outbox.after(game.id, 0) if queued.letter.notice]
    theirs = [one for one in letters if one.room in ("comms", "engagement") or (one.person and one.person.name == "cy")]
    cards = [one.notice.card for one in theirs]
    return [*((one.t, one.to, one.kind, one.text, one.data) for one in heard.to(*SEEN)), *cards, *exported(heard)]


@pytest.mark.parametrize("seed", range(2))
async def test_roles_answers_approvals_and_talks_change_nothing_for_anyone_outside_them(new_table, seed):
    chance = Random(seed)
    steps = chance.sample(IN_THE_OPEN, len(IN_THE_OPEN))
    busy = list(steps)
    secrets = [*SECRETS, *chance.sample(SECRETS, 6)]
    for place, secret in zip(
        sorted(chance.choices(range(len(steps)), k=len(secrets)), reverse=True), reversed(secrets), strict=True
    ):
        busy.insert(place, secret)
    quiet_game, busy_game = await new_table(pictures=True), await new_table(pictures=True)
    for seen, expected in zip(await face(busy_game, busy), await face(quiet_game, steps), strict=True):
        assert seen == expected
    assert {"dm:cam", "room:talks+it+wards"} <= {one.to for one in busy_game.heard}
