"""KML and KMZ. Links, icons and overlays are never followed."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bot.files.layers.figures import MOST_POINTS, TOO_MANY_POINTS, Collector, Form, Look
from bot.files.problems import MEGABYTE, file_error
from bot.files.scenario_zips import open_zip, read_member
from engine.core import limits
from engine.parts.pictures import Rgb

MOST_ELEMENTS = 300_000
DEEPEST = 60

_LEFT_OUT = {
    "NetworkLink": "A link to another file is not followed. In Google Earth, save the linked places themselves.",
    "GroundOverlay": "An image overlay is left out. Give the picture as the map's “image”, with its corners.",
}


def from_kmz(data: bytes) -> bytes:
    archive = open_zip(data)
    entries = [e for e in archive.infolist() if e.filename.lower().endswith(".kml") and "__MACOSX" not in e.filename]
    if not entries:
        raise file_error(None, "There is no KML file in it. Export a shapefile as GeoJSON first.")
    entry = min(entries, key=lambda entry: entry.filename.lower() != "doc.kml")
    if entry.file_size > limits.ATTACHMENT_BYTES:
        raise file_error(None, f"Unzipped, it is larger than the limit, {limits.ATTACHMENT_BYTES // MEGABYTE} MB.")
    return read_member(archive, entry)


def _tree(text: str, found: Collector) -> Element:
    """With no prefixes, and each element's line."""
    parser, builder, count, depth = expat.ParserCreate(), TreeBuilder(), 0, 0
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")

    def line() -> str:
        return f"line {parser.CurrentLineNumber + blank_lines}"

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count, depth
        count, depth = count + 1, depth + 1
        if count > MOST_ELEMENTS:
            raise found.fault(line(), f"It has more elements than the limit, {MOST_ELEMENTS:,}.")
        if depth > DEEPEST:
            raise found.fault(line(), f"It is nested deeper than the limit, {DEEPEST} levels.")
        tag = tag.rpartition(":")[2]
        kept = {key: attributes[key] for key in ("id", "name") if key in attributes}
        builder.start(tag, {**kept, "where": line()} if tag in ("Placemark", *_LEFT_OUT) else kept)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    def refuse_a_doctype(*_: object) -> None:
        raise found.fault(line(), "A layer cannot have a DOCTYPE. Save it again from Google Earth or QGIS.")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.StartDoctypeDeclHandler = refuse_a_doctype
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise found.fault(line(), f"This is not valid KML: {expat.ErrorString(error.code)}.") from None
    return builder.close()


def read(text: str, found: Collector) -> None:
    root = _tree(text, found)
    styles = {f"#{style.get('id')}": _colour(style) for style in root.iter("Style")}
    for pairs in root.iter("StyleMap"):
        styles[f"#{pairs.get('id')}"] = styles.get(pairs.findtext("Pair[key='normal']/styleUrl", "").strip())
    for tag, message in _LEFT_OUT.items():
        for element in root.iter(tag):
            found.remark(element.attrib["where"], message)
    for mark in root.iter("Placemark"):
        where, data = (
            mark.attrib["where"],
            {
                field.get("name", "").lower(): field.findtext("value") or field.text
                for tag in ("Data", "SimpleData")
                for field in mark.iter(tag)
            },
        )
        colour = _colour(mark) or styles.get(mark.findtext("styleUrl", "").strip())
        look = Look(mark.findtext("name") or data.get("name"), data.get("kind"), colour)
        for form, texts in _parts(mark):
            if sum(text.count(",") for text in texts) > 2 * MOST_POINTS:
                raise found.fault(where, TOO_MANY_POINTS)
            found.add(where, form, [_positions(text) for text in texts], look)


def _colour(style: Element) -> Rgb | None:
    """KML writes opacity, blue, green and red."""
    code = (style.findtext(".//LineStyle/color") or style.findtext(".//PolyStyle/color") or "").strip().lstrip("#")
    if not re.fullmatch("[0-9a-fA-F]{8}", code):
        return None
    _, blue, green, red = bytes.fromhex(code)
    return red, green, blue


def _parts(holder: Element) -> Iterator[tuple[Form, list[str]]]:
    for shape in holder:
        if shape.tag in ("MultiGeometry", "MultiTrack"):
            yield from _parts(shape)
        elif shape.tag in ("Point", "LineString", "LinearRing"):
            yield "point" if shape.tag == "Point" else "line", [shape.findtext("coordinates", "")]
        elif shape.tag == "Track":
            yield "line", [" ".join(",".join((stop.text or "").split()) for stop in shape.iter("coord"))]
        elif shape.tag == "Polygon":
            rings = (ring for side in ("outer", "inner") for ring in shape.iterfind(f"{side}BoundaryIs//coordinates"))
            yield "area", [ring.text or "" for ring in rings]


def _positions(text: str) -> list[list[str]]:
    """Some programs put spaces round the commas."""
    tight = " ".join(text.split(maxsplit=3 * MOST_POINTS)).replace(" ,", ",").replace(", ", ",")
    return [position.split(",", 2) for position in tight.split(maxsplit=MOST_POINTS)]
