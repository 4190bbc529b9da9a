"""A two-player CyberWar game by message. It starts on a Monday at 09:00 UTC."""

HOUR = 3600
DAY = 24 * HOUR


def started(schedule=""):
    return f"erin: new cyberwar pace=async players=2 {schedule}\nal: join red\nbo: join green\nerin: start\n"


def times(heard):
    return [message.t for message in heard]
