"""GeoJSON, in degrees or in the EPSG system that QGIS names in it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from bot.files.layers.figures import MOST_FIGURES, MOST_POINTS, TOO_MANY_POINTS, Collector, Form, Look
from bot.files.problems import quote
from engine.parts.colours import rgb
from engine.parts.pictures import Rgb

_FORMS: dict[str, Form] = {"Point": "point", "LineString": "line", "Polygon": "area"}
_NAMES = ("name", "title", "label", "name:en", "name_en")
_KINDS = ("kind", "highway", "railway", "waterway", "natural", "landuse", "place", "boundary", "fclass", "type")
_COLOURS = ("colour", "color", "stroke", "fill", "marker-color")
_DEEPEST = 10


def read(text: str, found: Collector) -> None:
    # Each bracket becomes an object in memory, so they are counted before any is made.
    if text.count("[") + text.count("{") > MOST_POINTS + 8 * MOST_FIGURES:
        raise found.fault("", TOO_MANY_POINTS)
    try:
        root = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise found.fault(
            f"line {error.lineno}, column {error.colno}", f"This is not valid JSON: {error.msg}."
        ) from None
    except (RecursionError, ValueError):
        raise found.fault("", "This is not GeoJSON: it is nested too deeply, or has an endless number.") from None
    whole = root if isinstance(root, dict) else {"features": root}
    if whole.get("type") == "Topology":
        raise found.fault("", "It is TopoJSON. Export it as GeoJSON.")
    features = whole.get("features", [whole])
    if not isinstance(features, list):
        raise found.fault("", "Its “features” must be a list.")
    in_degrees = _converter(whole.get("crs"), found)
    for number, feature in enumerate(features, 1):
        where = f"feature {number}"
        try:
            look = _look(feature.get("properties") or {})
            for form, paths in _parts(feature.get("geometry", None if feature["type"] == "Feature" else feature)):
                found.add(where, form, [in_degrees(path) for path in paths], look)
        except (AttributeError, KeyError, TypeError, ValueError, IndexError, OverflowError):
            raise found.fault(
                where, "It is not a GeoJSON point, line or area: check its type and coordinates."
            ) from None


def _parts(geometry: Any, depth: int = 0) -> Iterator[tuple[Form, list[Any]]]:
    if geometry is None:
        return
    if geometry["type"] == "GeometryCollection" and depth < _DEEPEST:
        for member in geometry["geometries"]:
            yield from _parts(member, depth + 1)
        return
    form, coordinates = _FORMS[geometry["type"].removeprefix("Multi")], geometry["coordinates"]
    for one in filter(None, coordinates if geometry["type"].startswith("Multi") else [coordinates]):
        yield form, {"point": [[one]], "line": [one], "area": one}[form]


def _look(properties: Mapping[str, Any]) -> Look:
    given = {key.lower(): value for key, value in properties.items() if value not in (None, "")}
    name, kind, colour = (next((given[key] for key in keys if key in given), "") for keys in (_NAMES, _KINDS, _COLOURS))
    return Look(name, kind, _colour(colour))


def _colour(value: object) -> Rgb | None:
    with suppress(ValueError):
        return rgb(re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", str(value)[:20]))
    return None


def _converter(crs: Any, found: Collector) -> Callable[[Any], Any]:
    """Only an EPSG number is taken from the file, so that it cannot name a file or an address to be read."""
    name = str(crs.get("properties", "") if isinstance(crs, dict) else crs or "")[:200]
    if not name or re.search(r"CRS:?84|\b4326\b", name):
        return list
    from pyproj import Transformer, network
    from pyproj.exceptions import ProjError

    network.set_network_enabled(False)  # type: ignore[attr-defined]
    code = re.search(r"(?i)EPSG\W+(\d{4,6})\b", name)
    try:
        transformer = Transformer.from_crs(int(code[1]) if code else 0, 4326, always_xy=True)
    except ProjError:
        advice = "Save the layer in degrees (WGS 84, EPSG:4326)."
        raise found.fault("", f"I do not know its coordinate system, {quote(name)}. {advice}") from None
    return lambda path: list(zip(*transformer.transform([p[0] for p in path], [p[1] for p in path]), strict=True))
