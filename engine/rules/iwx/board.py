"""What IWX's four boards are drawn with (rulebook 1.3.3 and 3.8)."""

from engine.parts.map import board
from engine.parts.map.legend import RINGS, Legend, Sign
from engine.parts.pictures import AMBER, GREEN, GREY, INK, Look

_SIDES = {"blue": Look(colour=(20, 80, 172)), "red": Look(colour=(184, 28, 36), shape="pointed")}
_INFLUENCE_RINGS = {
    f"{degree}-{side}": Sign(
        words=f"{much} {side.upper()} influence", colour=look.colour, character=side[0].upper(), hollow=much == "some"
    )
    for side, look in _SIDES.items()
    for degree, much in (("leans", "some"), ("firmly", "strong"))
}
_STATES = {
    "draft": Sign(words="draft", colour=GREY, hollow=True),
    "approved": Sign(words="approved", colour=GREY),
    "in-hand": Sign(words="in debate", colour=INK, character="▶", in_hand=True),
    "astounding": Sign(words="astounding success", colour=GREEN, character="★"),
    "full": Sign(words="full success", colour=GREEN, character="✔"),
    "partial": Sign(words="partial success", colour=GREEN, character="½"),
    "near-miss": Sign(words="near miss", colour=AMBER, character="≈"),
    "failure": Sign(words="failure", colour=INK, character="✘"),
    "critical": Sign(words="critical failure", colour=INK, character="‼"),
    "no-effect": Sign(words="no effect", colour=GREY, character="="),
    "skipped": Sign(words="skipped", colour=GREY, character="–", hollow=True),
}
LEGEND = Legend(sides=_SIDES, neutral="green", rings=RINGS | _INFLUENCE_RINGS, states=_STATES)
STATE_WORDS = {state: sign.words for state, sign in _STATES.items()}


class BoardView(board.BoardView):
    """The legend never varies, so it is not stored with each picture."""

    legend: Legend = LEGEND
