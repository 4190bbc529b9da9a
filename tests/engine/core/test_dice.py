import hashlib
import hmac
from collections import Counter

from engine.core.dice import die
from tests.engine.rules.iwx import games


def test_a_die_is_the_documented_function_of_the_seed():
    for number in range(1, 30):
        mac = hmac.new(b"seed", f"v1:public:{number}:0".encode(), hashlib.sha256).hexdigest()
        assert die("seed", "public", number, 6) == int(mac[:16], 16) % 6 + 1


def test_a_draw_in_the_biased_tail_is_made_again():
    sides = 2**63 + 1  # so that almost half of all draws are in the tail
    draws = {
        n: [int.from_bytes(hmac.digest(b"s", f"v1:x:{n}:{a}".encode(), "sha256")[:8]) for a in range(20)]
        for n in range(40)
    }
    assert any(attempts[0] >= sides for attempts in draws.values())
    for number, attempts in draws.items():
        assert die("s", "x", number, sides) == next(value for value in attempts if value < sides) + 1


def test_every_face_comes_up_about_as_often():
    faces = Counter(die("seed", "public", number, 6) for number in range(1, 6001))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # chi-squared, p = 0.001


async def test_the_fingerprint_is_posted_at_the_start_and_the_seed_only_at_the_end(table):
    during = await table.play(games.rolling() + "bob: roll\nerin: log full=yes")
    seed = (await table.stored())[0].table.game.dice.seed
    assert hashlib.sha256(seed.encode()).hexdigest() in during.kind("start").text
    assert seed not in during.text
    assert during.kind("outcome")[0].data["dice"] == [die(seed, "public", number, 6) for number in (1, 2, 3)]
    assert seed in (await table.play("erin: end winner=blue")).kind("result").text
