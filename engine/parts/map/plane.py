"""A map's rectangle, and the projection that it lies in."""

from typing import Literal

from engine.parts.pictures import Frozen


class Plane(Frozen):
    """In the metres of its projection: one UTM zone, or else one about its `centre`."""

    zone: int
    hemisphere: str
    west: int
    south: int
    width: int
    height: int
    projection: Literal["utm", "azimuthal", "world"] = "utm"
    centre: tuple[float, float] = (0, 0)  # latitude and longitude
