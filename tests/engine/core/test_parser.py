import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.catalogue import CATALOGUE
from engine.core.common.asking import verb_called
from engine.core.durations import parse_duration, spoken
from engine.core.fields import convert
from engine.core.machine import verbs_of
from engine.core.parser import read_values, split_verb
from engine.core.refusal import Refusal

VERBS = verbs_of(CATALOGUE.rules("iwx"))


def parsed(message):
    word, rest = split_verb(message)
    specs = verb_called(word, VERBS).specs(None)
    return convert(specs, read_values(rest, specs))


@pytest.mark.parametrize(
    "message",
    [
        """propose title="Don't go" audience=Traders""",
        "PROPOSE Title=“Don’t go” AUDIENCE=Traders",
        "/wc propose title='Don't go' audience='Traders'",
        "propose\u00a0title=‘Don’t\u00a0go’\u00a0audience=Traders",
        "propose title=Don't go audience=Traders",
        "propose title = Don't go audience= Traders",
        "propose Don't go audience=Traders",
        "propose audience=Traders title=Don't go",
        "propose\r\nTitle: Don’t go\r\naudience:Traders\r\n",
        'propose title="Don\'t go"\n  audience: "Traders"',
    ],
)
def test_however_it_is_typed_it_means_the_same(message):
    assert parsed(message) == {"title": "Don't go", "audience": "Traders"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("score difficulty=+4 planning=2 debate=−1", {"difficulty": 4, "planning": 2, "debate": -1}),
        ("score 4 2 –1", {"difficulty": 4, "planning": 2, "debate": -1}),
        ("inject to=blue Say to=red and x=1", {"to": "blue", "text": "Say to=red and x=1"}),
        ("inject The bridge is down to=red", {"to": "red", "text": "The bridge is down"}),
        ('argue "Free" food is never free', {"text": '"Free" food is never free'}),
        ('argue The 5" gun is loud', {"text": 'The 5" gun is loud'}),
        ("argue 'Tis a rumour", {"text": "'Tis a rumour"}),
        ("argue x=1 is the point", {"text": "x=1 is the point"}),
        ("narrate First.\nMayor: we stay.\nhttp://a.b", {"text": "First.\nMayor: we stay.\nhttp://a.b"}),
        ('propose title="The "big" lie" reason=a reason=b', {"title": 'The "big" lie', "reason": ["a", "b"]}),
        (
            "propose\ntitle: A\neffect: one\ntwo\nreasons: x\ny",
            {"title": "A", "effect": "one\ntwo", "reason": ["x", "y"]},
        ),
        ("approve BLUE 1 adjust=Name the market", {"id": "blue 1", "adjust": "Name the market"}),
        ("order R1, b1 B2", {"id": ["r1", "b1", "b2"]}),
        ('assign "Jo Smith" judge', {"person": "Jo Smith", "seat": "judge"}),
        ("extend 5 min", {"duration": 300}),
    ],
)
def test_values_land_in_their_fields(message, expected):
    assert parsed(message) == expected


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("aprove B1", "Did you mean approve?"),
        ("propose title=A audiense=B", "Did you mean audience?"),
        ("propose\ntitel: A", "Did you mean title?"),
        ("choose frist", "Did you mean first?"),
        ('propose title="Never closed', "never closed"),
        ("propose title=A title=B", "twice"),
        ("status now please", "could not place"),
        ("extend 999999999d", "90 days"),
        ("extend 5", "not a duration"),
        pytest.param("argue " + "x" * 3001, "3,000", id="a long field"),
        pytest.param("argue " + "x " * 500_000, "3,000", id="a megabyte"),
    ],
)
def test_a_mistake_is_named(message, words):
    with pytest.raises(Refusal, match=words.replace("?", r"\?")):
        parsed(message)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("90s", 90),
        ("5M", 300),
        ("1h30m", 5400),
        ("2d", 172800),
        ("5 min", 300),
        ("5:00", 300),
        ("1:02:03", 3723),
        ("1h30", 5400),
        ("1,5h", 5400),
        ("1:30h", 5400),
        ("an hour and a half", 5400),
        ("half an hour", 1800),
        ("1½ hours", 5400),
        ("by 5 more minutes", 300),
        ("twenty-five minutes", 1500),
        ("another day", 86400),
        ("1,500s", 1500),
    ],
)
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


@given(st.integers(1, 3599))
def test_a_duration_as_shown_can_be_typed_back(seconds):
    assert parse_duration(spoken(seconds)) == seconds


PIECES = ["title", "to", "reason", "text", "=", ":", '"', "'", " ", "\n", "B1", "blue 1", "-", "5", "m", ",", "“", "\\"]


@settings(max_examples=400, deadline=None)
@given(st.sampled_from(VERBS), st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14))
def test_any_text_is_read_or_refused_in_a_sentence(verb, pieces):
    try:
        values = parsed(f"{verb.verb} {''.join(pieces)}")
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 600
    else:
        assert set(values) <= {spec.attribute for spec in verb.specs(None)}
