"""A game of each rule set with a list loaded, and what its sides have been sent."""

SIDES = {
    "iwx": ("blue", "red"),
    "cyberwar": ("red", "green"),
    "warloc": ("blue", "red"),
    "wck": ("blue", "red"),
    "soldier-chess": ("white", "black"),
}


def lobby(rules="iwx", more="scenario=starter"):
    """Bob plays the first side, and rita the second."""
    first, second = SIDES[rules]
    return f"erin: new {rules} {more}\nbob: join {first}\nrita: join {second}\n"


def running(attachment, rules="iwx", more="scenario=starter"):
    return f"{lobby(rules, more)}erin: load-injects confirm=yes {attachment}\nerin: start\n"


def sent(heard, side):
    return [data["text"] for data in heard.kind("inject").to(f"room:{side}").data]


def times(heard, side):
    return {message.data["text"]: message.t for message in heard.kind("inject").to(f"room:{side}")}
