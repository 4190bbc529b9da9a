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
