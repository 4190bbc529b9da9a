async def look(table):
    return (await table.host.ledger.sit((await table.stored())[0].table.id, table.host.now())).play


async def stand_ins_finish(table):
    """Every seat does what its stand-in would, one command after another, with no refusal."""
    while (play := await look(table)).game.stage == "running":
        moves = [(one.name, play.rules.stand_in(play, one.id)) for one in reversed(play.table.people.values())]
        name, commands = next((name, commands) for name, commands in moves if commands)
        await table.play("\n".join(f"{name}: {command}".replace("\n", "\n  ") for command in commands))
