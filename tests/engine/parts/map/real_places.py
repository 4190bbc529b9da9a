"""Scenarios on real ground, for the tests and the benchmark. Their forces, roads and plans are invented."""

import io
import json
import math
import zipfile

import yaml

from bot.files.scenarios import read_scenario
from engine.core.people import eyes_of
from engine.parts.map.state import Ground
from engine.parts.map.view import ground_view
from engine.rules.seminar.scenario import Scenario


def force(name, side, at, kind="infantry", **more):
    return {"name": name, "side": side, "at": at, "kind": kind, "known_from": 1, **more}


def _winding(start, end, sway):
    (x, y), (far_x, far_y) = start, end
    steps = [step / 30 for step in range(31)]
    bend = [sway * math.sin(t * math.pi) * math.sin(t * 9) for t in steps]
    return [[x + (far_x - x) * t + 2 * b, y + (far_y - y) * t + b] for t, b in zip(steps, bend, strict=True)]


def _patch(lon, lat, size):
    turns = [step * math.pi / 18 for step in range(37)]
    reach = [size * (1 + 0.2 * math.sin(3 * turn + lon * 90) + 0.1 * math.sin(7 * turn)) for turn in turns]
    return [[[lon + 2 * r * math.cos(t), lat + r * math.sin(t)] for t, r in zip(turns, reach, strict=True)]]


def feature(shape, coordinates, **properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": shape, "coordinates": coordinates}}


def geojson(*features, **more):
    return json.dumps({"type": "FeatureCollection", "features": features, **more})


def kml(body):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<kml xmlns="http://www.opengis.net/kml/2.2">\n{body}\n</kml>'


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


ROADS = geojson(
    feature("Polygon", _patch(26.725, 58.378, 0.017), landuse="residential"),
    feature("Polygon", _patch(26.62, 58.42, 0.018), name="North Wood", natural="wood"),
    feature("Polygon", _patch(26.84, 58.335, 0.014), name="Long Marsh", kind="marsh"),
    feature("Polygon", _patch(26.6, 58.335, 0.009), name="Mill Lake", natural="water"),
    feature("LineString", _winding((26.5, 58.395), (26.95, 58.36), 0.007), name="Black River", waterway="river"),
    feature("LineString", _winding((26.66, 58.28), (26.79, 58.47), 0.003), name="Route Amber", highway="primary"),
    feature("LineString", _winding((26.73, 58.375), (26.95, 58.42), 0.003), highway="secondary"),
    feature("LineString", _winding((26.5, 58.355), (26.73, 58.375), 0.002), highway="secondary"),
    feature("LineString", _winding((26.7, 58.47), (26.76, 58.28), 0.001), railway="rail"),
    feature("Point", [26.83, 58.3695], name="East Bridge", kind="bridge"),
    feature("Point", [26.69, 58.322], name="Airstrip", kind="airfield"),
    feature("Point", [26.85, 58.4], name="Oakfield", place="village"),
)
PLAN = kml("""<Document><Style id="b"><LineStyle><color>ffb45014</color></LineStyle></Style>
<StyleMap id="m"><Pair><key>normal</key><styleUrl>#b</styleUrl></Pair></StyleMap>
<Placemark><name>OBJ HAWK</name><styleUrl>#m</styleUrl><Polygon><outerBoundaryIs><LinearRing><coordinates>
26.79,58.415,0 26.85,58.418,0 26.86,58.44,0 26.8,58.443,0 26.79,58.415,0</coordinates></LinearRing></outerBoundaryIs>
</Polygon></Placemark>
<Placemark><name>PL IRON</name><LineString><coordinates>26.56,58.37 26.65,58.348 26.78,58.345 26.8,58.31</coordinates>
</LineString></Placemark></Document>""")
LAYERS = {"roads.geojson": ROADS, "plan.kmz": zipped({"doc.kml": PLAN})}

PLACES = {
    "baltic": {
        "title": "The Baltic states",
        "map": {"region": ["Estonia", "Latvia", "Lithuania", "Kaliningrad"]},
        "forces": [
            force("1 Brigade", "blue", "Tartu", "mechanized", echelon="brigade", moves={2: "Narva"}),
            force("Battlegroup", "blue", "Jonava", "armor", echelon="battalion"),
            force("Air assault", "red", "Pskov", echelon="division"),
            force("Flotilla", "red", "55.6N 19.6E", "naval"),
        ],
        "audiences": [{"name": "The public at home"}],
    },
    "taiwan": {
        "title": "The Taiwan Strait",
        "map": {"region": ["Taiwan Strait", "Taiwan"]},
        "forces": [force("Task group", "red", "25.6N 120.5E", "naval"), force("Corps", "blue", "Taichung")],
    },
    "red-sea": {
        "title": "The Red Sea",
        "map": {"region": ["Red Sea", "Bab el-Mandeb"]},
        "forces": [force("Escorts", "blue", "12.3N 45.5E", "naval"), force("Battery", "red", "Hodeidah", "artillery")],
    },
    "fiji": {
        "title": "Fiji",
        "map": {"region": "Fiji"},
        "forces": [force("Relief ship", "blue", "18.4S 179.6W", "naval", moves={2: "Suva"})],
    },
    "arctic": {
        "title": "The Arctic",
        "map": {"around": "90N 0E", "across": "8000 km"},
        "forces": [force("Icebreaker", "red", "80N 100E", "naval"), force("Patrol", "blue", "Tromso", "aviation")],
    },
    "world": {
        "title": "The world",
        "map": {"region": "world"},
        "forces": [force("Fleet", "blue", "10N 150W", "naval")],
        "shading": [{"area": "Australia", "held_by": "blue"}, {"area": "Brazil", "held_by": "red"}],
    },
    "town": {
        "title": "One town, with invented layers",
        "map": {"around": "Tartu", "across": "20 km", "layers": list(LAYERS)},
        "forces": [force("A Coy", "blue", "Airstrip", echelon="company"), force("Scouts", "red", "OBJ HAWK")],
    },
}


def source(files=None, **keys):
    """A seminar's file, or its zip."""
    sides = {"blue": {"name": "Alliance"}, "red": {"name": "Federation"}}
    text = yaml.safe_dump({"rules": "seminar", "title": "Real", "sides": sides, "turns": 3, **keys}).encode()
    files = LAYERS if files is None and "layers" in keys.get("map", ()) else files
    return zipped({"scenario.yaml": text, **files}) if files else text


def scenario(files=None, **keys):
    return read_scenario(source(files, **keys), Scenario)


def picture(story, ground=None, viewer="blue"):
    return ground_view(ground or Ground(), story, eyes_of(viewer)).picture(1)
