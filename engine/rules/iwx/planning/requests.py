"""The seats that answer requests for information (rulebook 2.1.4, 2.2.4, 3.3 and 3.4.2)."""

from typing import Annotated, Literal

from engine.core.fields import Arg
from engine.parts import requests
from engine.rules.iwx.finding import ForSide
from engine.rules.iwx.view import IwxPlay

Desk = Literal["s2", "s3", "green", "reality", "lead"]


class Ask(requests.Ask):
    __doc__ = requests.Ask.__doc__
    menu_group = "planning"
    drafting = True
    to: Annotated[Desk, Arg("For", "s2: intelligence. s3: operations. green: the population. lead: the rules.")] = "s2"
    side: ForSide = None


class Answer(requests.Answer):
    __doc__ = requests.Answer.__doc__
    menu_group = "planning"


class Route(requests.Route):
    """Pass a request for information to another seat. The reality master has the last word."""

    menu_group = "planning"
    to: Annotated[Desk, requests.TO_SEAT]


class Requests(requests.RequestsPart):
    side_seats = ("s2", "s3")
    reserves = ("reality",)

    def scene(self, play: IwxPlay) -> int:
        return play.state.ground.scene
