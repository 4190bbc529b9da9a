"""What must be the same on every adapter: the record, and who can read what."""

import re

from engine.core.cards import Said, Words
from renderers.text import card_text

SHORTEST_PHRASE = 12


def letters_of(text):
    """Platforms differ in spacing and punctuation."""
    return re.sub(r"[\W_]+", "", text).casefold()


def _facts(event):
    """A card's key can count a game's changes, and the browser table makes more of them to seat people."""
    return {name: value for name, value in event.data.items() if name != "key"}


async def record(host):
    """Every event of the one game: its results, dice, times, words and audience."""
    (game,) = await host.store.listings()
    return [
        (event.kind, event.audience, event.actor, event.at, event.turn, _facts(event), card_text(event.card))
        for event in await host.store.events(game.id)
    ]


def phrases(cards):
    """The pieces of text in these cards that are long enough to look for."""
    texts = {span.text for card in cards for span in card.spans() if isinstance(span, Words | Said)}
    return sorted(row for text in texts for row in text.splitlines() if len(letters_of(row)) >= SHORTEST_PHRASE)


async def audiences(driver, people, wanted):
    """Who can read each phrase, or open each file of that name, anywhere on their screen."""
    screens = {}
    for person in people:
        shown = await driver.seen(person)
        screens[person] = "|".join(letters_of(text) for one in shown for text in (one.text, *one.files))
    return {phrase: [person for person in people if letters_of(phrase) in screens[person]] for phrase in wanted}
