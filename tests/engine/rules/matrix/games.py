from pathlib import Path

HERE = Path(__file__).parent
SEATS = "ida: join island\noli: join operator\nfay: join fleet"
ARGUE = 'ida: propose "Terminals arrive" reason="We can pay"'


def cable(options="", lead="uma"):
    """The three-sided game, started. With one of the players as its lead, it has no umpire."""
    return f"{lead}: new matrix {options} attach={HERE / 'matrix.yaml'}\n{SEATS}\n{lead}: start\n"


def successes(heard):
    return [data["success"] for data in heard.kind("outcome").data]
