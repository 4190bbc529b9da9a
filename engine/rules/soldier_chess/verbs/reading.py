"""Looking things up: the rules and the board."""

from typing import Annotated, Literal

from engine.core.cards import Button, card
from engine.core.common import explaining
from engine.core.common.asking import Question
from engine.core.fields import Arg
from engine.rules.soldier_chess.manual import rules_card
from engine.rules.soldier_chess.picture import picture_of
from engine.rules.soldier_chess.view import ChessPlay


class Rules(explaining.Rules):
    """The rules in brief, with what is from Neil A. Garra's book Soldier Chess and what is a house rule."""

    topic: Annotated[
        Literal["basics", "combat", "staff", "murphy", "terrain", "situations"], Arg("Topic", bare=True)
    ] = "basics"

    def apply(self, play: ChessPlay) -> None:
        play.reply(rules_card(play.view.field, self.topic), "rules")


class Board(Question):
    """The board, turned to your side and with your own plan on it, in military symbols or chess pieces."""

    verb = "board"
    aliases = ("map",)
    menu_group = "board"
    symbols: Annotated[Literal["military", "chess"] | None, Arg("Symbols", bare=True)] = None

    def apply(self, play: ChessPlay) -> None:
        symbols = self.symbols or play.options.symbols
        other = ("Chess pieces", "board chess") if symbols == "military" else ("Military symbols", "board military")
        picture = picture_of(play.view, symbols=symbols)
        play.reply(card(None, pictures=[picture], buttons=[Button(label=other[0], command=other[1])]), "board")
