"""A designer's image that is not in the map's projection, bent to fit it."""

from itertools import product

import numpy as np
from PIL import Image

from engine.parts.map import earth
from engine.parts.map.chart import Backdrop
from renderers.drawing.shapes import Box
from renderers.map.sheet import Sheet

_CELL = 16  # pixels along a piece that is moved whole


def _mesh(backdrop: Backdrop, sheet: Sheet) -> earth.Numbers:
    """For each corner of a cell, by row and column: how far across and down the image it is, from 0 to 1."""
    xs, ys = np.meshgrid(np.arange(0, sheet.width + _CELL, _CELL), np.arange(0, sheet.height + _CELL, _CELL))
    where = earth.to_earth(sheet.grid, np.column_stack([xs.ravel(), sheet.height - ys.ravel()]) / sheet.scale)
    where[~np.isfinite(where)] = np.nan
    if own := backdrop.own_grid:
        across, up = (earth.to_map(own, where) / (own.width, own.height)).T
    else:
        west, south, east, north = backdrop.degrees or (-180, -90, 180, 90)
        across = earth.wrapped(where[:, 0] - (west + east) / 2) / (east - west) + 0.5
        up = (where[:, 1] - south) / (north - south)
    return np.column_stack([across, 1 - up]).reshape(*xs.shape, 2)


def extent(backdrop: Backdrop, sheet: Sheet) -> Box:
    """The pixels of the map that the image spans."""
    if not (backdrop.degrees or backdrop.own_grid):
        (left, bottom), (right, top) = sheet.pixel(backdrop.southwest), sheet.pixel(backdrop.northeast)
        return round(left), round(top), min(round(right), sheet.width), round(bottom)
    rows, columns = (np.argwhere((abs(_mesh(backdrop, sheet) - 0.5) <= 0.5).all(axis=2)) * _CELL).T
    return (int(columns.min()), int(rows.min()), int(columns.max()), int(rows.max())) if len(rows) else (0, 0, 0, 0)


def bent(image: Image.Image, backdrop: Backdrop, sheet: Sheet) -> Image.Image:
    """The size of the map, and clear beyond the image's edges."""
    mesh = _mesh(backdrop, sheet)
    with np.errstate(invalid="ignore"):
        steps = np.hypot(*np.diff(mesh * image.size, axis=1).T) / _CELL
        seen = steps[(abs(mesh[:, 1:] - 0.5) <= 0.5).all(axis=2).T & np.isfinite(steps)]
    image = image.reduce(max(round(float(np.median(seen))), 1) if len(seen) else 1)
    cells = []
    for row, column in product(range(len(mesh) - 1), range(len(mesh[0]) - 1)):
        quad = mesh[(row, row + 1, row + 1, row), (column, column, column + 1, column + 1)]
        if np.isfinite(quad).all() and (quad.max(axis=0) > 0).all() and (quad.min(axis=0) < 1).all():
            if backdrop.degrees:  # a cell may lie across the seam on the far side of the image
                turn = 360 / (backdrop.degrees[2] - backdrop.degrees[0])
                quad[:, 0] = np.unwrap(quad[:, 0], period=turn)
            box = (column * _CELL, row * _CELL, min((column + 1) * _CELL, sheet.width + _CELL), (row + 1) * _CELL)
            cells.append((box, (quad * image.size).ravel().tolist()))
    whole = (sheet.width + _CELL, sheet.height + _CELL)
    return (
        image.convert("RGBA")
        .transform(whole, Image.Transform.MESH, cells, Image.Resampling.BILINEAR)
        .crop((0, 0, *sheet.size))
    )
