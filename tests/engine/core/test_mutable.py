"""The models that go without pydantic's own setting and copying behave as if they had it."""

import copy
import pickle

import bot.cli.catalogue  # noqa: F401
from engine.core.cards import Button, Card, card
from engine.core.mutable import Mutable


def family(model):
    return [model, *(further for child in model.__subclasses__() for further in family(child))]


def test_none_has_anything_that_plain_setting_and_copying_would_miss():
    assert Card in family(Mutable)
    for model in family(Mutable):
        config = model.model_config
        assert not model.__private_attributes__, model
        assert not (config.get("frozen") or config.get("validate_assignment") or config.get("extra") == "allow"), model


def test_a_changed_copy_is_the_one_that_pydantic_would_make():
    first = card("Title", "A line", buttons=[Button(label="Go", command="next")], tone="blue")
    stored = first.model_dump_json()
    ours, theirs = first.but(tone="red", buttons=[]), first.model_copy(update={"tone": "red", "buttons": []})
    assert ours == theirs == copy.deepcopy(ours) == pickle.loads(pickle.dumps(ours))
    assert ours.model_dump_json() == theirs.model_dump_json()
    ours.title = []
    assert Card.model_validate_json(ours.model_dump_json()).title == []
    assert first.model_dump_json() == stored
