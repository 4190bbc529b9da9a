"""Write docs/commands.md from the verbs' own declarations: `python -m scripts.make_reference`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.cli.catalogue import CATALOGUE, OWN
from bot.web.address import Address
from bot.web.verbs import verbs_at
from engine.core.common.registry import COMMON_VERBS
from engine.core.verbs import Verb, usage

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
OPENING = """\
# Commands

Every command has a button or a form, so nobody needs this page to play. [`menu`](menus.md) shows what you may do
now, and `help VERB` explains each field. This page is written from the code by `python -m scripts.make_reference`.

## Typing a command

Type `VERB [value…] [name=value…]` after `/wc` or `/excon`, bare in a DM, or in the browser's command box.

| To | Write |
|---|---|
| Give a value with spaces | `title="Clear the road"`. A verb's last field may take the rest of the line unquoted. |
| Write at length | The verb, then one `name: value` on each line. |
| Repeat a field marked `…` | `reason=one reason=two` |
| Give a duration | `90s`, `5m`, `1h30`, `2d`, `half an hour` or `5:00` |
| Give a time | `fri 18:00`, `tonight 9`, `1800Z`, `tomorrow 9am ET` or `251800ZDEC26` |
| Say which game | `game=NAME`. In one of a game's rooms, or with only one game, it is not needed. |

Letter case, curly quotes and the kind of minus sign make no difference. A verb without its required fields opens its
form. A typed command acts at once, except that a person who types `end` is asked first. A button asks first when it
would skip someone or reveal something. [How typed text is read](typing.md) says when you are asked what you meant.

## Seats

| Seat | Rooms | Does |
|---|---|---|
| A side, such as `blue` | Its own, and engagement | Plays |
| `observer` | Engagement | Watches |
| The lead, `deputy` | All | Anything that control may, and acts on the record for a player who has dropped off |
| `judge`, `narrator`, `timekeeper` | Control and engagement | Scores; narrates and sets margins; runs the clocks |
| `s2-SIDE`, `s3-SIDE` | Control, engagement and that side's | Briefs and answers questions; rules on actions |
| `green`, `reality`, `notetaker` | All | Speaks for the population; has the last word on facts; records |

One person may hold several seats in control. A lead who joins a side keeps the housekeeping (start, pause, replace)
and loses control's room, verbs and ground truth.
"""


def _section(title: str, verbs: Iterable[type[Verb]]) -> Iterator[str]:
    yield from (f"## {title}", "", "| Command | Does | For |", "|---|---|---|")
    for verb in verbs:
        also = "".join(f" Also `{alias}`." for alias in verb.aliases)
        cells = (f"`{usage(verb.verb, verb.specs(None))}`", verb.summary() + also, verb.who.words)
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
    yield ""


def reference() -> str:
    lines = [OPENING, *_section("Every rule set", COMMON_VERBS)]
    lines += _section("Browser seats", verbs_at(Address("127.0.0.1", 8080, None)))
    for rules in map(CATALOGUE.rules, OWN):
        lines += _section(f"{rules.title} (`new {rules.name}`)", rules.verbs)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
