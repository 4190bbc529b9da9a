import hashlib
from importlib import resources

import pytest

from engine.store.packing import Damaged, pack, unpack


def test_the_phrases_are_those_with_which_format_2_was_written():
    phrases = resources.files("engine.store").joinpath("phrases.dict").read_bytes()
    assert hashlib.sha256(phrases).hexdigest()[:16] == "5a1ef77184b02812"


@pytest.mark.parametrize("stored", [pack, str.encode, str])
def test_a_record_reads_the_same_packed_or_as_format_1_left_it(stored):
    assert unpack(stored('{"text":"Привет 🎲"}')) == '{"text":"Привет 🎲"}'


def test_a_changed_byte_never_reads_as_other_words():
    whole = pack(said := '{"span":"said","text":"Advance on the harbour at dawn"}')
    for place in range(4, len(whole)):
        try:
            assert unpack(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]) == said
        except Damaged:
            continue
