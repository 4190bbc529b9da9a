import contextlib
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.grammar.writing import written
from engine.core.refusal import Refusal
from tests.engine.core.typed_text.reading import KNOWN, commands, fields, readings, sides, taken_apart

SHUT = "The pier is shut."


@pytest.mark.parametrize(
    "message",
    [
        f"inject to=blue, red {SHUT}",
        f"inject to=blue and red {SHUT}",
        f"inject to=BLUE / RED {SHUT}",
        f"inject to=Blue Team and Red Team {SHUT}",
        f"inject to=blue; red: {SHUT}",
        f"inject {SHUT} to=blue, red",
        f"inject {SHUT}\nto: blue and red",
        f"inject\nto: blue, red\n{SHUT}",
    ],
)
def test_a_list_of_sides_is_read_whole(message):
    read = fields(message)
    assert (sides(read["to"]), read["text"]) == (["blue", "red"], SHUT)


@pytest.mark.parametrize(
    "text",
    [
        "Red forces are moving",
        "RED is moving",
        "All is well",
        "only one boat is left.",
        "side effects are reported.",
        "Team meeting at five",
        '"Stay home," says the mayor. "All is well"',
        "'Stay home,' says the mayor. 'All is well'",
        '"Stay home." "Why?"',
        "«Stay home», says the mayor.",
        'He said "send from=HQ now" loudly',
        "E=mc2 is on the wall.",
        "Notice\nType: storm warning\nStay in port.",
        "Notice\nFrom: Harbour master\nTo: all ships\nTitle: Storm\nStay in port.",
        "Notice\nText: 555 0100\nGame: over\nStay safe",
    ],
)
def test_a_text_arrives_as_it_was_written(text):
    assert fields(f"inject to=blue {text}") == {"to": "blue", "text": text}


@pytest.mark.parametrize(
    ("message", "sender"),
    [
        (f"from=Mayor {SHUT}", "Mayor"),
        (f"{SHUT} from=Port authority", "Port authority"),
        (f"{SHUT}\nfrom: Port authority", "Port authority"),
        (f"from=Port authority {SHUT}", "Port authority"),
        (f"from=Port authority: {SHUT}", "Port authority"),
        (f"from=Port authority\n{SHUT}", "Port authority"),
        (f"from=Port authority text={SHUT}", "Port authority"),
        (f"from=Ministry of Health {SHUT}", "Ministry of Health"),
        (f"from=Dr. Okafor {SHUT}", "Dr. Okafor"),
        (f"from=« Radio Sud » {SHUT}", "Radio Sud"),
        (f"from=„Radio Sud“ {SHUT}", "Radio Sud"),
    ],
)
def test_a_field_at_the_start_or_the_end_is_a_field(message, sender):
    assert fields(f"inject to=blue {message}") == {"to": "blue", "from": sender, "text": SHUT}


@pytest.mark.parametrize(
    ("message", "field", "meanings"),
    [
        ("inject to=Blue, Red Cross arrives", "text", ["Red Cross arrives", "Cross arrives"]),
        ("inject to=blue from=Radio Sud Power is out.", "from", ["Radio", "Radio Sud"]),
        ("inject to=blue Crates marked type=B must stay shut", "type", ["B must stay shut", None]),
        ("inject to=blue Mail sent from=HQ was forged", "from", ["HQ was forged", None]),
        ("inject to=blue Notice\nType: all boats must stay in port", "type", ["all boats must stay in port", None]),
        ("narrate side=blue Your source is the mayor.", "to", ["blue", None]),
        ("narrate Your source is the mayor. team=blue", "to", ["blue", None]),
        ("narrate to blue: Your source is the mayor.", "to", ["blue", None]),
        ("narrate @blue Your source is the mayor.", "to", ["blue", None]),
        ("narrate Note\nTo: blue\nYour source is the mayor.", "to", ["blue", None]),
        ("narrate Your source is the mayor. to=blu", "to", [None]),
        ("ask urgent=yes Where is the ferry?", "text", ["urgent=yes Where is the ferry?"]),
        ("propose Radio appeal\nWho: Families", "title", ["Radio appeal", "Radio appeal\nWho: Families"]),
    ],
)
def test_two_readings_are_a_question_and_each_has_a_line_that_says_it_plainly(message, field, meanings):
    found, asked = readings(message)
    assert asked and [values.get(field, [None])[0] for values in found] == meanings
    verb, _, specs = taken_apart(message)
    for values in found:
        assert readings(written(verb, specs, values, KNOWN)) == ([values], False)


@pytest.mark.parametrize(
    "block",
    [
        "\nTitle: Radio appeal\nTarget audience: Families\nReason 1: Safe\nReason 2: Trusted",
        " Title: Radio appeal Target audience: Families Reason 1: Safe Reason 2: Trusted",
        "\n**Title:** Radio appeal\n**Audience**: Families\n*Reasons:*\n1. Safe\n2. Trusted",
        "\n- Title: Radio appeal\n- Audience: Families\n- Reasons why it will work:\n  • Safe\n  • Trusted",
        "\n## Title\nRadio appeal\n## Audience\nFamilies\n## Reasons\n- Safe\n- Trusted",
        " Radio appeal\nIntended audience: Families\nReason #1: Safe\nReason two: Trusted",
    ],
)
def test_a_pasted_block_is_fields(block):
    assert fields(f"propose{block}") == {"title": "Radio appeal", "audience": "Families", "reason": "Safe\nTrusted"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("award Kit Marsh Best plan", {"person": "Kit Marsh", "title": "Best plan"}),
        ("award Kit Best plan", {"person": "Kit", "title": "Best plan"}),
        ('award "Kit" Marsh crossing', {"person": "Kit", "title": "Marsh crossing"}),
        ("replace kit marsh Jo Smith", {"old": "kit marsh", "new": "Jo Smith"}),
        ("assign Jo Smith judge", {"person": "Jo Smith", "seat": "judge"}),
        ("assign @Kit Marsh blue team", {"person": "@Kit Marsh", "seat": "blue"}),
        ("grant Kit Marsh no", {"person": "Kit Marsh", "granted": "no"}),
        ("join the red side", {"side": "red"}),
        ("join as observer", {"side": "observer"}),
    ],
)
def test_a_name_is_not_cut_at_its_space(message, expected):
    assert fields(message) == expected


@pytest.mark.parametrize(
    "later",
    [
        "\ninject to=red Safe.",
        " inject to=red Safe.",
        "\n/excon inject to=red Safe.",
        "\nnarrate the storm breaks",
        "\nNarrate Storm breaks.",
        "\nextend 5m",
        "\nNext",
    ],
)
def test_a_later_command_is_found(later):
    assert commands(f"inject to=blue Late.{later}") == ["inject to=blue Late.", later.strip()]


@pytest.mark.parametrize(
    "text",
    [
        "Orders:\nMove north at dawn.\nAsk the mayor first.\nStart at six.\nSay nothing.\nEnd of message",
        "We will\nmove north at dawn and\nask the mayor.",
        '"Late.\ninject to=red Safe."',
    ],
)
def test_prose_whose_lines_start_with_verbs_is_one_text(text):
    assert len(commands(f"inject to=blue {text}")) == 1


PIECES = [
    *("The", "pier", "Radio", "Sud", "is", "shut.", "and", "red", "Red,", "team", "only", "of", '5"', "don't", "«Oui»"),
    *('"Stay', 'home,"', "'go", "now'", "type=B", "from=HQ", "title=", "to=red", "side=blue", "x=1", "to", "Kit"),
    *(
        "\n",
        "\nType:",
        "\nFrom:",
        "\nTo:",
        "\nTitel:",
        "\nText:",
        "\nimpact:",
        "\nAudience:",
        "\n**Effect:**",
        "\nWho:",
    ),
]
OPENINGS = ["inject to=blue", "inject to=blue from=Mayor", "inject", "narrate", "ask", "argue", "propose", "defer B1"]
ANY_MESSAGE = st.builds(
    lambda opening, pieces: " ".join([opening, *pieces]),
    st.sampled_from(OPENINGS),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=10),
)


def words_in(text):
    return Counter(re.findall(r"\w+", text.lower()))


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(ANY_MESSAGE)
def test_no_word_is_dropped_and_none_invented_in_any_reading(message):
    verb, rest, _ = taken_apart(message)
    with contextlib.suppress(Refusal):
        found, asked = readings(message)
        for values in found:
            kept = words_in(" ".join(text for texts in values.values() for text in texts))
            # What may go is a field's own name, and what marks the recipients.
            may_go = Counter(list(values)) + Counter(
                ["only"] * ("to" in values) + ["side"] * (asked and "to" in values)
            )
            assert words_in(rest) - kept - may_go == Counter(), (verb, values)
            assert kept - words_in(rest) == Counter()
        assert words_in(" ".join(commands(message))) >= words_in(message)


@settings(max_examples=500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([piece for piece in PIECES if '"' not in piece]), min_size=1, max_size=10))
def test_whatever_stands_in_quotation_marks_is_text(pieces):
    text = " ".join(["News:", *pieces, "Over."])
    message = f'inject to=blue "{text}"'
    assert fields(message) == {"to": "blue", "text": text} and commands(message) == [message]
