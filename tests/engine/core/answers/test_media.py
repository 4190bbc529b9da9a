import io
import zipfile

import pytest
from PIL import Image

from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import ScenarioError, read_scenario
from engine.core.media.names import objection_to
from tests.engine.core.answers.games import SCENARIO, START
from tests.engine.core.injects.games import lobby


async def test_a_personas_inject_comes_in_its_medium_with_the_whole_text_and_the_marking(ward):
    heard = await ward.play(
        'uma: inject to=it from="the evening courier" Wards shut.\numa: inject to=it medium=phone Hello?'
    )
    news, call = heard.kind("inject").to("room:it")
    assert "Wards shut.\nExercise material: an invented news item.\nPicture:" in news.text
    assert "phone call" in call.text and "Picture" not in call.text


@pytest.mark.parametrize("name", ["White Cell", "wh1te_cell", "Wһitе Сell (bot)", "Control", "C a m", "BBC News"])
def test_a_persona_cannot_pass_for_white_cell_a_member_or_a_real_outlet(name):
    assert objection_to(name, ["cam"])
    assert not objection_to("Ambulance control", ["cam"]) and not objection_to("Camera crew", ["cam"])


async def test_such_a_name_is_refused_or_goes_as_plain_text(ward):
    assert "could pass for someone" in await ward.refused("uma: inject to=it from=Cam medium=social Hello")
    assert "real outlet" in await ward.refused("uma: publish as=Reuters Hello")
    heard = await ward.play("uma: inject-edit A from=cam medium=email\numa: inject-send A")
    assert "It will go as plain text" in heard.text
    assert "nobody at this table" in heard.to("room:wards").text and "Picture" not in heard.to("room:wards").text
    with pytest.raises(ScenarioError, match="could pass for White Cell"):
        read_scenario(
            SCENARIO.read_bytes().replace(b"Friends of the Ward", b"White Cell"),
            CATALOGUE.rules("tabletop").scenario_model,
        )


async def test_a_team_publishes_only_in_its_own_voices_and_only_once_control_approves(ward):
    assert "no other name" in await ward.refused('ian: publish as="Friends of the Ward" Hello')
    heard = await ward.play('wes: publish as="Friends of the Ward" We are open.\nian: publish All is lost.')
    assert not heard.to("room:engagement")
    heard = await ward.play("uma: vet it-1 no Not yet.\numa: vet yes")
    assert heard.kind("published").data == [
        {"medium": "social", "from": "Friends of the Ward", "title": "", "text": "We are open."}
    ]
    assert "Not yet." in heard.to("room:it").text and "Clinical" not in heard.to("room:engagement").text
    assert "Nothing is waiting" in await ward.refused("uma: vet yes")
    assert (await ward.play("uma: undo\numa: vet wards-1 yes")).kind("published")


async def test_with_nobody_in_control_nothing_waits_for_approval(table):
    assert (await table.play(START.replace("uma: start", "uma: join it\numa: start") + "ian: publish Hello")).kind(
        "published"
    )


async def test_a_personas_picture_comes_from_the_zip_and_a_teams_photograph_is_set_in(new_table, tmp_path):
    story = (
        SCENARIO.read_text().replace("medium: news}", "medium: news, picture: logo.png}").replace("approval", "free")
    )
    with zipfile.ZipFile(tmp_path / "ward.zip", "w") as archive:
        archive.writestr("ward.yaml", story)
        archive.writestr("logo.png", plain((200, 0, 200)))
    (tmp_path / "photo.png").write_bytes(plain((0, 200, 0)))
    table = await new_table(pictures=True)
    await table.play(START.replace(str(SCENARIO), str(tmp_path / "ward.zip")))
    heard = await table.play(f"""uma: publish as="The Evening Courier" Wards shut.
ian: publish Look. attach={tmp_path / "photo.png"}""")
    for message, colour in zip(heard.kind("published"), [(200, 0, 200), (0, 200, 0)], strict=True):
        (file,) = message.files
        with Image.open(file) as drawn:
            assert colour in [found for _, found in drawn.convert("RGB").getcolors(2**20)]


def plain(colour):
    Image.new("RGB", (60, 40), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


async def test_in_iwx_only_a_success_earns_a_product_and_only_one(table):
    await table.play(lobby() + "erin: start\nbob: propose Open the road\nerin: next\nerin: next\nerin: approve B1")
    assert "has not succeeded" in await table.refused("bob: publish action=B1 Buses run.")
    await table.play(
        "erin: next\nerin: next\nwait 20m\nerin: announce difficulty=1 planning=1 debate=0\ndice 6 5 4\nbob: roll"
    )
    assert "no action with that id" in await table.refused("rita: publish action=B1 Buses burn.")
    heard = await table.play("bob: publish action=B1 Buses run.")
    assert "Buses run." in heard.to("room:engagement").text and "B1" not in heard.to("room:engagement").text
    assert "published already" in await table.refused("bob: publish action=B1 Again.")
