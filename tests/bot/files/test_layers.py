import io
import math

import openpyxl
import pytest

from bot.files.layers import read_layer
from bot.files.problems import FileError
from bot.files.scenarios import open_scenario
from tests.engine.parts.map.real_places import PLACES, Scenario, feature, geojson, kml, scenario, source, zipped

POINT = "<Placemark><name>Mast</name><Point><coordinates>26.7, 58.4, 0</coordinates></Point></Placemark>"


def test_a_layers_named_things_become_places_with_their_kinds_and_colours():
    ground = scenario(**PLACES["town"]).map
    chart, find = ground.chart(), ground.gazetteer().find
    assert {spot.name: spot.kind for spot in chart.places}["Oakfield"] == "village"
    assert ground.grid.degrees(find("oakfield")) == pytest.approx((58.4, 26.85), abs=1e-4)
    looks = {feature.name: (feature.kind, feature.colour) for feature in chart.features}
    assert (looks["Route Amber"], looks["OBJ HAWK"]) == (("highway", None), ("", (20, 80, 180)))
    assert ground.area_shown("obj hawk") == "OBJ HAWK"


@pytest.mark.parametrize(
    "data",
    [
        kml(POINT).encode("utf-16"),
        b"\xef\xbb\xbf\n" + kml(POINT.replace("<", "<kml:").replace("<kml:/", "</kml:")).encode(),
        zipped({"files/x.png": "x", "Places.kml": kml(f"<Folder>{POINT}</Folder>")}),
        geojson(
            feature("MultiPoint", [[26.7, 58.4, 12]], NAME="Mast\0"), {"type": "Feature", "geometry": None}
        ).encode(),
        geojson(
            feature(
                "Point", [6378137 * math.radians(26.7), 6378137 * math.asinh(math.tan(math.radians(58.4)))], name="Mast"
            ),
            crs={"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}},
        ).encode(),
    ],
    ids=["utf-16", "prefixes", "kmz", "geojson", "web mercator"],
)
def test_a_layer_is_read_however_it_was_saved(data):
    ((figure,), _) = read_layer("layer", data)
    assert (figure.name, list(figure.paths[0])) == ("Mast", pytest.approx([26.7, 58.4]))


BROKEN = {
    "cut short": (geojson(feature("Point", [1, 2]))[:-9], ", line 1, column .*not valid JSON"),
    "metres": (geojson(feature("Point", [1, 2]), feature("Point", [5e5, 6e6])), ", feature 2: .*not on Earth"),
    "nan": (geojson(feature("Point", [math.nan, 2])), ", feature 1: .*not on Earth"),
    "words": (geojson(feature("LineString", ["12", "34"])), ", feature 1: .*not a longitude"),
    "no such shape": (geojson(feature("Circle", [1, 2])), ", feature 1: It is not a GeoJSON point"),
    "a crs in a file": (geojson(crs={"properties": {"href": "local.prj"}}), ": I do not know its coordinate system"),
    "deep json": ("[" * 100_000, ": .*nested too deeply"),
    "many brackets": ("[" + "[]," * 400_000, ": .*limit, 200,000"),
    "many points": (geojson(feature("LineString", [[1, 2]] * 200_001)), ", feature 1: .*limit, 200,000"),
    "unclosed": (kml("\n<Placemark>"), ", line 5: This is not valid KML"),
    "entities": ('<!DOCTYPE kml [<!ENTITY a "aaaa">]><kml>&a;</kml>', ", line 1: .*DOCTYPE"),
    "deep kml": (kml("<Folder>" * 100), ", line 3: .*limit, 60 levels"),
    "only a link": (kml("<NetworkLink><Link><href>more.kml</href></Link></NetworkLink>"), ": It has no .*not followed"),
    "large kmz": (zipped({"doc.kml": " " * 11_000_000}), ": Unzipped, .*limit, 10 MB"),
    "a table": ("lat,lon\n1,2", ": It is not GeoJSON, KML or KMZ"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_or_oversized_layer_is_refused_with_its_file_and_place(case):
    content, sentence = BROKEN[case]
    with pytest.raises(FileError, match=f"^File “plan”{sentence}"):
        scenario({"plan": content}, map={"around": "Tartu", "across": "20 km", "layers": "plan"})


@pytest.mark.parametrize(
    ("features", "limit"),
    [
        ([feature("Point", [26.7, 58.35 + n / 1e4], name=f"Post {n}") for n in range(301)], "300"),
        ([feature("Polygon", [[[26.6 + n % 2 / 4, 58.33 + n * 7 % 1000 / 1e4] for n in range(1000)]])], "500 times"),
    ],
)
def test_layers_that_would_crowd_out_the_map_are_refused(features, limit):
    with pytest.raises(FileError, match=f"The limit is {limit}.* The largest layer is “plan”"):
        scenario({"plan": geojson(*features)}, map={"around": "Tartu", "across": "20 km", "layers": "plan"})


def test_what_a_layer_links_to_is_left_out_with_a_remark():
    linked = kml(f"{POINT}\n<NetworkLink><Link><href>other.kml</href></Link></NetworkLink>")
    files = {"plan.kml": linked, "other.kml": kml(POINT.replace("Mast", "Other"))}
    manuscript = open_scenario(source(files, map={"around": "Tartu", "across": "20 km", "layers": ["plan.kml"]}))
    ground = manuscript.read(Scenario).map
    assert ground.chart().names() == ["Mast"]
    assert [remark.where for remark in manuscript.remarks] == ["file “plan.kml”, line 4"]
    assert not list(ground.doubts())
    assert "coarse below 100 km" in next(scenario(map={"around": "Tartu", "across": "20 km"}).map.doubts())


ORBAT = [
    ["Order of battle"],
    ["Unit", "Side", "Type", "Size", "Location", "Lat", "Long", "Turn 2", "Known", "Commander"],
    ["1 Brigade", "Alliance", "Armour", "Bde", "Tartu", "", "", "Narva", "yes", "Smith"],
    ["76", "RED", "", "", "", "57,8", "28,3", "", "", ""],
    ["Reserve", "blue", "HQ", "-", "n/a", "", "", "", "", ""],
    ["Total", "3", "", "", "", "", "", "", "", ""],
]


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def table(rows):
    return "\r\n".join(map(";".join, rows))


@pytest.mark.parametrize("save", [workbook, table])
def test_an_order_of_battle_is_read_from_a_spreadsheet(save):
    manuscript = open_scenario(source({"orbat.x": save(ORBAT)}, map={"region": "Estonia"}, forces="orbat.x"))
    assert [force.model_dump(exclude_defaults=True) for force in manuscript.read(Scenario).forces] == [
        {"name": "1 Brigade", "side": "blue", "kind": "armor", "echelon": "brigade", "at": "Tartu"}
        | {"moves": {2: "Narva"}, "known_from": 1},
        {"name": "76", "side": "red", "at": "57.8; 28.3"},
        {"name": "Reserve", "side": "blue", "kind": "headquarters"},
    ]
    assert "“Commander”" in manuscript.remarks[0].message


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ([*ORBAT, ["Scouts", "blue", "", "", "Tartuu"]], ", row 7: .*Did you mean “Tartu”"),
        ([*ORBAT, ["Scouts", "green"]], ", row 7: “green” is not a side"),
        ([["Time", "Message"], ["09:00", "Hello"]], ": I find no order of battle"),
        ([["Name", "Side"], *([f"Unit {n}", "blue"] for n in range(201))], ", row 202: .*limit, 200"),
    ],
)
def test_a_mistake_in_an_order_of_battle_names_its_row(rows, sentence):
    with pytest.raises(FileError, match=f"File “orbat.csv”{sentence}"):
        scenario({"orbat.csv": table(rows)}, map={"region": "Estonia"}, forces="orbat.csv")
