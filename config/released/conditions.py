"""The words that `check` once listed itself, and now asks of the rule sets."""

from bot.cli.check_list import usual_words

USUAL_WORDS = usual_words()
