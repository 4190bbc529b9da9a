"""The ground of a real place: the atlas's land, water and borders, with the scenario's own and its layers."""

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageFilter

from engine.core.memory import GROUNDS
from engine.parts.map.atlas import shapes
from engine.parts.map.chart import Chart, Feature
from engine.parts.map.outlines import Shapes
from renderers.drawing.shapes import WHITE, Colour, Pen, mix
from renderers.map import colours, graticule, terrain, tracing
from renderers.map.relief import Relief
from renderers.map.sheet import Sheet

# Metres across. On a smaller map the atlas's rivers run through the wrong streets; on a larger they hide the borders.
_RIVERS = 60_000, 12_000_000
_CROWDED = 25_000  # pixels of a layer's lines, beyond which they are drawn thinner


def ground(chart: Chart, sheet: Sheet) -> Image.Image:
    """With no grid, and without the roads and plans that go over it."""
    hills = [area for area in chart.areas if area.kind == "hills"]
    relief = Relief(sheet, hills) if hills else None
    picture = relief.tint() if relief else Image.new("RGB", sheet.size, colours.LOWLAND)
    for heights in _kinds(chart, "hills")[:1]:
        picture.paste(colours.UPLAND, mask=tracing.mask_of(sheet, [heights]))
    for kind in terrain.COVER:
        if areas := [area for area in chart.areas if area.kind == kind]:
            picture.paste(terrain.texture(kind, sheet.size), mask=terrain.mask_of(sheet, areas))
        if layered := _kinds(chart, kind):
            picture.paste(terrain.texture(kind, sheet.size), mask=tracing.mask_of(sheet, layered))
    picture = relief.shade(picture) if relief else picture
    if chart.atlas and _RIVERS[0] <= chart.grid.width <= _RIVERS[1]:
        width = 2.5 if chart.grid.width < 4_000_000 else 1.5
        picture.paste(colours.RIVER, mask=tracing.lines_of(sheet, [shapes.on(chart.grid, "rivers")], width))
    if any(line.kind == "river" for line in chart.lines):
        terrain.draw_lines(picture, chart, sheet, ["river"])
    _draw_water(picture, water(chart, sheet))
    if chart.shows_borders:
        _draw_borders(picture, sheet, shapes.on(chart.grid, "borders"))
    if chart.grid.projection == "world":
        picture.paste(colours.PAPER, mask=ImageChops.invert(tracing.mask_of(sheet, [graticule.globe(chart.grid)])))
    return picture


def _kinds(chart: Chart, kind: str) -> list[Shapes]:
    """The layers' shapes of one kind, as one group or none."""
    found = [tracing.shapes_of(feature) for feature in chart.features if feature.kind == kind]
    return [np.concatenate(found)] if found else []


@GROUNDS.keeps
def water(chart: Chart, sheet: Sheet) -> Image.Image:
    mask = tracing.blank(sheet)
    if chart.atlas:
        mask.paste(255, (0, 0, *mask.size))
        tracing.fill(mask, sheet, shapes.on(chart.grid, "land"), 0)
        tracing.fill(mask, sheet, shapes.on(chart.grid, "lakes"))
    pen = Pen(mask, tracing.SCALE)
    for kind, value in (("water", 255), ("island", 0)):
        for area in (area for area in chart.areas if area.kind == kind):
            pen.polygon(sheet.trace(area.outline, closed=True), value)
        for layered in _kinds(chart, kind):
            tracing.fill(mask, sheet, layered, value)
    return pen.finish()


def _draw_water(picture: Image.Image, wet: Image.Image) -> None:
    offshore = wet.reduce(4).filter(ImageFilter.BoxBlur(2)).resize(wet.size, Image.Resampling.BILINEAR)
    picture.paste(mix(colours.SEA, colours.SHALLOWS, 0.55), mask=wet)
    picture.paste(colours.SEA, mask=ImageChops.multiply(offshore.point(lambda value: 255 * (value > 240)), wet))
    shore = wet.filter(ImageFilter.BoxBlur(1)).point(lambda value: min(value * (255 - value) // 56, 255))
    picture.paste(colours.WATERLINE, mask=shore)


def _draw_borders(picture: Image.Image, sheet: Sheet, borders: Shapes) -> None:
    wide = sheet.grid.width > 8_000_000
    line = tracing.lines_of(sheet, [borders], 1.5 if wide else 3)
    if not wide:
        picture.paste(colours.FRONTIER_BAND, mask=line.filter(ImageFilter.BoxBlur(4)).point(lambda v: 255 * (v > 24)))
    picture.paste(colours.FRONTIER, mask=line)


def draw_over(picture: Image.Image, chart: Chart, sheet: Sheet, *, on_image: bool) -> None:
    """The scenario's roads, and the layers' lines and plans. An image shows the scenario's own already."""
    if not on_image and any(line.kind != "river" for line in chart.lines):
        terrain.draw_lines(picture, chart, sheet, [kind for kind in terrain.STROKES if kind != "river"])
    if not chart.features:
        return
    plans = [feature for feature in chart.features if not feature.kind]
    for colour in dict.fromkeys(ink(feature) for feature in plans if feature.form == "area"):
        areas = (tracing.shapes_of(feature) for feature in plans if ink(feature) == colour)
        picture.paste(colour, mask=tracing.mask_of(sheet, areas).point(lambda value: value // 6))
    lines = {kind: found[0] for kind in terrain.STROKES if (found := _kinds(chart, kind))}
    length = sum(shapely.length(found).sum() for found in lines.values()) * sheet.scale
    pen = Pen.blank(sheet.width, sheet.height, scale=2)
    for kind, courses in lines.items():
        terrain.stroke(pen, kind, tracing.paths(sheet, courses), 0.55 if length > _CROWDED else 1)
    for feature in plans:
        for path in tracing.paths(sheet, tracing.shapes_of(feature)):
            if path[1:]:
                pen.line(path, ink(feature), 5 if feature.form == "line" else 4)
            else:
                pen.disc(path[0], 7, ink(feature), WHITE, 2)
    drawn = pen.finish()
    picture.paste(drawn, mask=drawn)


def ink(feature: Feature) -> Colour:
    """Google Earth's white and yellow are meant for a dark photograph, so a pale colour is darkened."""
    red, green, blue = colour = feature.colour or colours.PLAN
    light = 0.3 * red + 0.6 * green + 0.1 * blue
    return mix(colour, (0, 0, 0), 1 - 110 / light) if light > 110 else colour
