"""A map's layers: GeoJSON, KML and KMZ, as QGIS and Google Earth save them. A layer reads nothing outside its file."""

from bot.files.layers import geojson, kml
from bot.files.layers.figures import Collector
from bot.files.problems import FileError, Problem
from bot.files.scenario_zips import is_zip
from bot.files.text import NotTextError, decode_text
from engine.parts.map.chart import Figure


def read_layer(name: str, data: bytes, points_so_far: int = 0) -> tuple[list[Figure], list[Problem]]:
    """Its figures, and remarks on what was left out. Raises FileError."""
    found = Collector(name, points_so_far)
    try:
        text = decode_text(kml.from_kmz(data) if is_zip(data) else data).lstrip("\x1e")
    except FileError as error:
        raise found.fault("", error.problems[0].message) from None
    except NotTextError:
        text = ""
    if text.lstrip().startswith(("{", "[")):
        geojson.read(text, found)
    elif text.lstrip().startswith("<"):
        kml.read(text, found)
    else:
        raise found.fault("", "It is not GeoJSON, KML or KMZ. Export it as one of those from QGIS or Google Earth.")
    if not found.figures:
        why = "".join(f" {remark.message}" for remark in found.remarks[:1])
        raise found.fault("", f"It has no point, line or area.{why}")
    return found.figures, found.remarks
