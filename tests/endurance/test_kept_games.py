"""If one of these fails after a change of format, write a migration. The kept files stay as they are."""

import gzip
import json

import pytest

from bot.cli import verify
from bot.cli.catalogue import CATALOGUE
from renderers.text import card_text
from tests.endurance.club import LEAD, club_at, turn_of
from tests.endurance.kept_games import KEPT

FILES = sorted(KEPT.glob("*/*.db.gz"))


def test_every_rule_set_has_a_kept_game():
    assert {file.name.removesuffix(".db.gz") for file in FILES} >= set(CATALOGUE.names)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
async def test_a_kept_game_opens_and_plays_on(tmp_path, file):
    (tmp_path / "game.db").write_bytes(gzip.decompress(file.read_bytes()))
    async with club_at(tmp_path / "game.db") as club:
        (game,) = [listing.id for listing in await club.store.listings()]
        club.host.packer.draws = True
        await club.host.start()
        await club.host.drain()
        assert any("Kept for later" in card_text(parcel.notice.card) for parcel in club.hall.heard)
        assert (await club.order(LEAD, "board", game)).replies[0].files
        assert "Took back your inject" in card_text((await club.order(LEAD, "undo", game)).replies[0].notice.card)

        club.host.packer.draws = False
        turn = turn_of(await club.look(game))
        await club.play_on(game, lambda play: turn_of(play) > turn)
        if (await club.look(game)).game.stage != "over":
            await club.order(LEAD, "end", game)

        club.host.packer.draws = True
        (export,) = (await club.order(LEAD, "export json", game)).replies[0].files
    assert json.loads(export.data)["rolls"]
    (tmp_path / "review.json").write_bytes(export.data)
    assert verify.run(tmp_path / "review.json") == 0
