import pytest
import yaml

from bot.files.scenarios import shipped_scenario
from engine.core.people import eyes_of
from engine.parts.map.board import Mark
from engine.parts.map.state import Ground
from engine.parts.map.view import ground_view
from renderers.map import paint
from tests.engine.parts.map.real_places import PLACES, force, scenario, source

TRACKS = [{"name": "Unrest", "to": 5, "start": 2}, {"name": "Plots", "to": 5, "seen_by": ["red"]}]


async def started(table, tmp_path, files=None, **keys):
    (path := tmp_path / "game.yaml").write_bytes(source(files, **keys))
    await table.play(f"uma: new seminar attach={path}\nbea: join blue\nrob: join red\numa: start")


async def seen(table, room="control"):
    play = (await table.host.ledger.sit((await table.stored())[0].table.id, table.host.now())).play
    return play.board(eyes_of(room))


async def test_every_verb_takes_a_town_a_country_a_reference_or_degrees(table, tmp_path):
    hidden = force("Pskov garrison", "red", "Pskov", known_from=None)
    await started(table, tmp_path, map={"region": "Baltic states"}, forces=[force("Recon", "blue", "Riga"), hidden])
    heard = await table.play("""
uma: move Recon to Parnu toward=Lithuania
uma: place audience Voters at=nowhere
uma: place red Ships at="57.2, 20.5"
uma: reveal Ships at=Ventspils within=30km
uma: circle 35VNF6761382666 80 km
bea: arrow Riga to 54°41′N 25°17′E
bea: pin Tallinn A port
bea: flag blue Estonia
""")
    for words in ("Recon to Pärnu. Next turn it goes to Lithuania", "Voters off the map", "80 km near Narva"):
        assert words in heard.text
    assert "from Riga to a point near Vilnius" in heard.text
    assert "pin at Tallinn, A port" in heard.text
    assert "“Paris, France” is off the map" in await table.refused("uma: move Recon Paris")
    assert "no position to go by" in await table.refused("uma: circle Voters 50 km")
    assert paint((await seen(table)).view).startswith(b"\x89PNG")

    async def offered(person, typed):
        return await table.host.complete(table.origin(person), typed)

    assert "move Recon to Šiauliai" in await offered("uma", "move Recon to sia")
    assert 'place red X at="Gulf of Riga"' in await offered("uma", "place red X at=gulf")
    assert "set-map Estonia, Taiwan Strait" in await offered("uma", "set-map Estonia, taiw")
    assert "pin Pskov garrison" in await offered("uma", "pin Psk")
    assert await offered("bea", "pin Psk") == ["pin Psk", "pin Pskov"]
    assert await offered("bea", "pin Riga label=Tal") == ["pin Riga label=Tal"]


async def test_a_name_that_two_towns_on_the_map_share_is_asked_about(table, tmp_path):
    await started(table, tmp_path, map={"region": "Mediterranean"}, forces=[force("Recon", "blue", "Malta")])
    for line in ("move Recon to Tripoli", "pin Tripoli Talks", "circle Tripoli 100 km", "set-map Tripoli across=90km"):
        question = await table.refused(f"uma: {line}")
        assert "more than one “Tripoli”" in question
        await table.play(f"uma: {question.splitlines()[-1]}\n" + "uma: undo" * line.startswith("set"))
    assert (await seen(table)).view["forces"][0]["at"] == (await seen(table)).view["drawings"][0]["at"]


async def test_each_side_sees_areas_shaded_as_it_knows_them(table, tmp_path):
    shading = [
        {"area": "Estonia", "held_by": "blue"},
        {"area": "Latvia", "track": "Unrest"},
        {"area": "Lithuania", "track": "Plots"},
    ]
    await started(table, tmp_path, map={"region": "Baltic states"}, tracks=TRACKS, shading=shading)
    before = await seen(table, "blue")
    heard = await table.play(
        "uma: shade Estonia red board=red\numa: shade Belarus red board=control\numa: track Plots +3"
    )
    assert await seen(table, "blue") == before
    assert not heard.to("room:blue", "room:engagement")
    assert before.alt.endswith("Shaded: Estonia, held by Alliance; Latvia, Unrest 2.")
    assert (
        "Shaded: Estonia, held by Federation; Latvia, Unrest 2; Lithuania, Plots 3." in (await seen(table, "red")).alt
    )
    assert "Belarus, held by Federation; Estonia, held by Alliance" in (await seen(table)).alt
    await table.play("uma: shade Estonia none\numa: track Unrest +1")
    assert (await seen(table, "blue")).alt.endswith("Shaded: Latvia, Unrest 3.")
    await table.play("uma: shade Poland red board=blue")
    assert (await seen(table, "blue")).alt.endswith("Poland, held by Federation.")
    assert (await seen(table)).alt.endswith("Poland, held by Federation (shown only to BLUE).")
    assert "not a side or a track" in await table.refused("uma: shade Estonia purple")


async def test_control_adds_a_map_to_a_running_game_with_one_form(table, tmp_path):
    await started(table, tmp_path)
    form = (await table.host.reception.typed(table.origin("uma"), "set-map")).form
    assert [field.name for field in form.form.fields] == ["region", "across", "borders"]
    await table.play("uma: set-map Estonia, Latvia\numa: place blue Recon at=Narva\nrestart")
    assert "Recon at Narva" in (await seen(table, "blue")).alt
    assert "Did you mean “Estonia”" in await table.refused("uma: set-map Estnia")
    assert "Only" in await table.refused("bea: set-map world")


async def test_a_new_frame_keeps_everything_where_it_is_on_earth(new_table, tmp_path):
    table, town = await new_table(pictures=True), PLACES["town"]
    own = {"places": [{"name": "Mill", "at": "80 70"}], "lines": [{"name": "Lane", "path": ["Mill", "90 75"]}]}
    await started(table, tmp_path, **town | {"map": town["map"] | own})
    await table.play("uma: place red Spy at=Oakfield\numa: pin Mill Flour")
    before = await seen(table)
    heard = await table.play("uma: set-map Mill across=6km borders=no")
    assert "Listed beside the map: 3 tokens" in heard.text
    assert "pin at Mill" in (await seen(table)).alt
    assert "off the map" in await table.refused("uma: move Spy 58.4N 26.85E")
    await table.play("restart\numa: set-map Tartu 20 km")
    after = await seen(table)
    for was, now in zip(before.view["forces"], after.view["forces"], strict=True):
        assert now["at"] == pytest.approx(was["at"], abs=4)
    assert len(after.view["chart"]["features"]) == len(before.view["chart"]["features"])
    (saved,) = (await table.play("uma: save")).kind("scenario")[0].files
    await table.play(f"ann: new seminar attach={next(tmp_path.rglob(str(saved).rpartition('/')[2]))}")


async def test_a_real_place_replaces_an_invented_map_and_undo_brings_it_back(table):
    await table.play("uma: new matrix\numa: start\numa: pin Zarev Here")
    before = await seen(table)
    await table.play("uma: set-map Taiwan")
    view = (await seen(table)).view
    assert (view["chart"]["places"], view["drawings"]) == ([], [])
    assert [token["at"] for token in view["forces"]] == [[-1, -1]] * len(before.view["forces"])
    await table.play("uma: undo")
    assert await seen(table) == before


async def test_iwx_plays_on_a_real_place(table, tmp_path):
    keys = yaml.safe_load(shipped_scenario("iwx", "starter"))
    keys |= {"map": {"around": "Narva", "across": "120 km"}, "forces": [force("Guards", "red", "Kingisepp")]}
    keys |= {"audiences": [{"name": "The public at home"}], "turns": [{"title": "One"}], "answers": [], "injects": []}
    (path := tmp_path / "iwx.yaml").write_text(yaml.safe_dump(keys))
    await table.play(
        f"erin: new iwx attach={path}\nbob: join blue\nrita: join red\nerin: start\nerin: shade Russia red"
    )
    assert "Guards at Kingisepp" in (await seen(table, "blue")).alt
    assert "Russia, held by" in (await seen(table, "blue")).alt
    await table.play("erin: next")
    typed = "propose title=Leaflets location=Kohtla"
    assert await table.host.complete(table.origin("bob"), typed) == [typed, f"{typed}-Järve"]


@pytest.mark.parametrize(
    "location", ["narva", "The bridge at Narva, Estonia", "Leaflets over 59.37722, 28.19028 at dawn"]
)
def test_an_action_is_marked_at_the_town_or_the_degrees_that_it_names(location):
    story = scenario(map={"region": "Estonia"})
    mark = Mark(label="B1", side="blue", title="Leaflets", location=location, state="approved")
    (shown,) = ground_view(Ground(), story, eyes_of("blue")).board("", [mark]).marks
    assert shown.at == story.map.gazetteer().find("Narva")
