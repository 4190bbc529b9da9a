"""Scripts that bring an IWX game to a given moment."""


def lobby(options=""):
    return f"""
erin: new iwx {options}
bob: join blue
bea: join blue
rita: join red
ray: join red
erin: assign jo judge
erin: assign sam s3-blue
"""


def planning(options=""):
    return lobby(options) + "erin: start\nerin: next\n"


def approval(options=""):
    """Step 3, with B1 by bob and R1 by rita."""
    return (
        planning(options)
        + """
bob@dm: propose title="Clear the road" location="Coast road" reason=one reason=two reason=three reason=four
rita@dm: propose title="Poisoned well" reason=rumour
erin: next
"""
    )


def presenting(options=""):
    """BLUE 1 has just opened, and RED's action is still to come."""
    return approval(options) + "sam: approve B1\nerin: approve R1\ndice 6 6 6 1 1 1\nerin: next\nerin: next\n"


def rebutting(options=""):
    return presenting(options) + "wait 9m\n"


def scoring(options=""):
    return presenting(options) + "wait 14m\n"


def rolling(options=""):
    """The target is 8."""
    return scoring(options) + "erin: score 4 2 -1\njo: score 4 2 -1\nerin: announce\n"


def narrating(options=""):
    return rolling(options) + "dice 4 4 2\nbob: roll\n"


async def look(table):
    """The game as the rules see it."""
    (game,) = await table.host.store.listings()
    return (await table.host.ledger.sit(game.id, table.session.now)).play


CAST = """erin: assign ida s2-blue
erin: assign nat narrator
erin: assign gus green
erin: assign max reality
"""
"""The rest of control's seats."""


def adjudicated(presenter, dice="4 4 2", sheet="4 2 -1"):
    """From the opening of an action to its roll. The target is 8 unless `sheet` differs."""
    scores = "difficulty={} planning={} debate={}".format(*sheet.split())
    return f"wait 14m\nerin: announce {scores}\ndice {dice}\n{presenter}: roll\n"


def results(options="", blue="4 4 2", red="1 2 2"):
    """Step 5 of turn 1. By default B1 has succeeded and R1 has failed."""
    return presenting(options) + adjudicated("bob", blue) + "erin: next\n" + adjudicated("rita", red) + "erin: next\n"


def opposed(options=""):
    """BLUE 1 against RED 1 has just opened."""
    approved = approval(options) + "sam: approve B1\nerin: approve R1\nerin: oppose B1 R1\n"
    return approved + "dice 6 6 6 1 1 1\nerin: next\nerin: next\n"
