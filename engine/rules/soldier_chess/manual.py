"""The rules as players read them, made from the tables that play uses. Each tells the book's from ours."""

from collections.abc import Callable

from engine.core.cards import Button, Card, Text, bold, card, code, line
from engine.core.refusal import listed
from engine.rules.soldier_chess import assault, murphy, words
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.orders import ORDERS
from engine.rules.soldier_chess.situations import BATTLE_POSITION_DEFENCE, CONDITIONS
from engine.rules.soldier_chess.terrain import FEATURES, Feature
from engine.rules.soldier_chess.units import KINDS, both_names, name_of

BOOK, HOUSE = bold("From the book: "), bold("House rules: ")
CREDITS = (
    ("Flank attack", assault.FLANK, "from the defender's own rank"),
    ("Rear attack", assault.REAR, "from a rank behind the defender"),
    ("Defender suppressed", 1, f"for each other unit of yours that covers it, up to +{assault.MOST_SUPPRESSION}"),
    ("Defender just lost an assault", assault.JUST_LOST, "it was thrown back on its last move"),
    ("Counterattack", assault.COUNTERATTACK, "it won an assault on its last move"),
    ("Removing check", assault.REMOVING_CHECK, "your TOC is in check"),
    ("Heroic last stand", assault.LAST_STAND, "it is the last unit that its TOC has"),
    ("Artillery raid", assault.ARTILLERY_RAID, "your artillery chooses to end where it began (raid=yes)"),
)


def _basics(field: Battlefield) -> list[Text]:
    return [
        f"Modules in this game: {words.modules_in_play(field)}.",
        [
            BOOK,
            "units move, check and draw as in chess. You may never expose your TOC to check, and you lose if it "
            "is still in check when the enemy is to move.",
        ],
        "Combat power: " + ", ".join(f"{both_names(kind)} {KINDS[kind].power}" for kind in KINDS) + ".",
        [HOUSE, "whatever halts, slows or forbids a unit lapses while you are in check or have no other move."],
        "Where the rules are silent, the lead decides.",
        ["You can also type a move, such as ", code("move Nf3"), "."],
    ]


def _combat(field: Battlefield) -> list[Text]:
    return [
        [BOOK, "a capture is an assault, settled by combat power, cards and the credits below."],
        [
            HOUSE,
            "the attacker's power, credits and a card must beat the defender's power and a card (jack 11 to ace 14). "
            "A beaten attacker stays where it was, and its move is spent, but that is no repetition. "
            "The credits apply like this:",
        ],
        *(f"{name} {words.signed(points)}: {when}." for name, points, when in CREDITS),
        f"Dug in {words.signed(-assault.DUG_IN_DEFENCE)}: until the defender moves.",
    ]


def _staff(field: Battlefield) -> list[Text]:
    return [
        [
            BOOK,
            "you secretly set one decision point and three targets, each an enemy unit on a square, and have two "
            "fragmentary orders. Use any before your move, and one target or order after it. None works in check.",
        ],
        [
            HOUSE,
            "a decision point, once reached, gives one extra move that is no assault. A target lies in your half, and "
            "the unit is destroyed on arrival unless you hold fire. No staff tool may give check, a unit acts once a "
            "move, and each order can be given once:",
        ],
        *(line(bold(order.title), f": {order.rule}") for order in ORDERS.values()),
        "You can follow up your move until the enemy acts. A computer waits for that only if you ask, in Staff tools.",
    ]


def _murphy(field: Battlefield) -> list[Text]:
    return [
        [BOOK, "you draw a card before each move. 2 to 10 favour the enemy, and jack to ace favour you."],
        [HOUSE, "each card has its own effect, which is posted when it is drawn. None makes a check. The suits are:"],
        *(f"{suit} {kind}" for suit, kind in murphy.KIND_OF_SUIT.items()),
    ]


def feature_in_words(feature: Feature) -> str:
    effects = [
        f"defence {words.signed(feature.defence)}" if feature.defence else "",
        f"stops {listed(map(name_of, feature.stops))}" if feature.stops else "",
        f"bars {listed(map(name_of, feature.bars))}" if feature.bars else "",
        "no suppression" if feature.conceals else "",
    ]
    return "; ".join(filter(None, effects))


def _terrain(field: Battlefield) -> list[Text]:
    present = dict.fromkeys(field.ground.features.values()) or FEATURES
    return [
        [BOOK, "the features' names, and that nothing slows light infantry."],
        [HOUSE, "a unit may enter a square that stops it, but cannot move or cover through it."],
        *(
            line(bold(name.replace("-", " ").capitalize()), f": {feature_in_words(FEATURES[name])}.")
            for name in present
        ),
    ]


def _situations(field: Battlefield) -> list[Text]:
    situations = field.situations
    lines: list[Text] = []
    for cycle in (situations.light, situations.weather):
        if cycle:
            lines.append(f"{cycle.turns} turns each of {listed(cycle.cycle)}, and round again.")
            names = [name for name in dict.fromkeys(cycle.cycle) if CONDITIONS[name].reach]
            lines += [[bold(name.capitalize()), f": {words.condition_in_words(name)}."] for name in names]
    for side, squares in situations.battle_positions.items():
        lines.append(
            f"{side.upper()} defends at +{BATTLE_POSITION_DEFENCE} in its battle positions: {listed(squares)}."
        )
    if situations.reconstitution:
        lines.append(f"Every {situations.reconstitution.turns} turns, your earliest loss with a free home returns.")
    if truce := situations.truce:
        lines.append(f"A truce forbids assaults and strikes from turn {truce.first_turn} to turn {truce.last_turn}.")
    return [[BOOK, "only the situations' names."], [HOUSE, "" if lines else "this game has no situation."], *lines]


TOPICS: dict[str, Callable[[Battlefield], list[Text]]] = {
    "basics": _basics,
    "combat": _combat,
    "staff": _staff,
    "murphy": _murphy,
    "terrain": _terrain,
    "situations": _situations,
}


def rules_card(field: Battlefield, topic: str) -> Card:
    return card(
        f"Soldier Chess: {topic}",
        *TOPICS[topic](field),
        footer=words.CREDIT,
        buttons=[Button(label=other.capitalize(), command=f"rules {other}") for other in TOPICS if other != topic],
    )
