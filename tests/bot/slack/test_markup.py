import pytest

from bot.host.commands.dispatcher import reply
from bot.host.platform import Parcel
from bot.slack import markup
from bot.slack.messages import message, parts_of
from engine.core.cards import Countdown, Link, When, bold, card, said
from tests.platforms.slack import limits


def shown(content):
    (part,) = parts_of(Parcel("t", "Tide", reply(content)))
    return message(part)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("Traders &amp; &lt;others&gt;", "Traders & <others>"),
        ("&amp;lt; stays", "&lt; stays"),
        ("assign <@U1|bob> red", "assign <@U1> red"),
        ("see <https://a.b|a.b>", "see a.b"),
        ("call blue <https://a.b/c?d=1&amp;e=2>", "call blue https://a.b/c?d=1&e=2"),
        ("<https://a.b/c|the map>", "the map (https://a.b/c)"),
        ("<mailto:s2@a.b|s2@a.b>", "s2@a.b"),
        ("in <#C1|general>, <!here> <!subteam^S1|@staff>", "in #general, @here @staff"),
        (":fire::+1::skin-tone-3: :our-flag: at 10:100:30", "🔥👍 :our-flag: at 10:100:30"),
    ],
)
def test_slacks_escaping_is_undone(sent, meant):
    assert markup.as_meant(sent) == meant


@pytest.mark.parametrize("text", ["<!channel>", "@here", "<@U1>", "*a*", "_a_", "~a~", "`a`", ":fire:", "https://a.b"])
def test_words_that_slack_could_act_on_go_as_plain_text(text):
    sent = shown(card(said(text), [bold("Label"), " ", said(text)]))
    title, row = limits.texts_of(sent)
    assert title["type"] == "plain_text" and row["elements"][-1] == {"type": "text", "text": f" {text}"}
    assert not limits.alerted(sent)


def test_times_are_shown_in_each_readers_own_zone():
    content = card(None, ["Since ", When(at=1_900_000_000)])
    content.countdown = Countdown(seconds_left=300, ends_at=1_900_000_300)
    since, clock = limits.texts_of(shown(content))
    assert (since["elements"][1]["type"], since["elements"][1]["timestamp"]) == ("date", 1_900_000_000)
    assert clock["text"] == "Ends at *<!date^1900000300^{time_secs}|17:51:40Z>*"


def test_a_link_stays_live_beside_plain_text():
    texts = limits.texts_of(shown(card(None, [said("*go* "), Link(url="https://a.b/?c&d")])))
    assert texts[0]["elements"] == [{"type": "text", "text": "*go* "}, {"type": "link", "url": "https://a.b/?c&d"}]


def test_a_caption_has_no_live_markup():
    assert (
        markup.caption("*Go* at 10:30 :fire: <!here> https://a.b", 99) == "Go at 10:30 fire: &lt;!here&gt; https //a.b"
    )
