"""Moving: by notation or by menu, with the odds first."""

from typing import Annotated

from engine.core.cards import Button, Remediable, card
from engine.core.fields import Arg, Choice
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import PLAYERS_OR_CHIEF, SEATED, Verb
from engine.rules.soldier_chess import sequence, words
from engine.rules.soldier_chess.assault import assault_in
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import candidate_moves
from engine.rules.soldier_chess.notation import algebraic, readings
from engine.rules.soldier_chess.picture import picture_of
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.terrain import ground_of
from engine.rules.soldier_chess.units import SQUARES, read_square
from engine.rules.soldier_chess.verbs.shared import NO_STAFF, not_before_their_move, reply_menu, unit_label, which
from engine.rules.soldier_chess.view import ChessPlay, View, prompt_of

# A `long` field, because in any other kind the parser would take `e8=Q` for a field called e8.
NOTATION = Arg("Move", "Such as e2e4, Nf3, exd5, O-O or e8=Q.", kind="long", bare=True, notation=True, length=40)
FOLLOW_UP = Arg("Follow up", "Keep the move open afterwards, for one order or strike.", in_form=False)


def label_of(field: Battlefield, move: Move) -> str:
    assault = assault_in(field, move) if field.options.combat else None
    written = algebraic(field.position, field.ground, move, won=assault is None)
    return f"{written} {words.percent(assault.chance)}" if assault else written


def why_illegal(field: Battlefield, text: str) -> Refusal:
    position, written = field.position, quoted(text)
    for move in readings(text, position, field.legal()):
        if hindrance := field.hindrance(move, position.defender(move) is not None):
            return Remediable(f"{hindrance} (house rule).", [Button(label="My moves", command="moves")])
    if readings(text, position, candidate_moves(position, field.ground)):
        return Remediable(f"{written} would leave your TOC in check.", [Button(label="My moves", command="moves")])
    if readings(text, position, candidate_moves(position, ground_of())):
        return Remediable(
            f"The terrain does not allow {written} (house rule).",
            [Button(label="Terrain rules", command="rules terrain")],
        )
    return Remediable(
        f"{written} is not a move that {field.side.upper()} can make.", [Button(label="My moves", command="moves")]
    )


class MakeMove(Verb):
    """Move a unit, or assault with it: `move e2e4`, `move Nf3`, `move O-O`, `move e8=Q`.

    With the combat module, a capture is an assault that can fail; how it is settled is a house rule. Your turn's card
    lists the odds of each. Type `rules` for the rest.
    """

    verb = "move"
    aliases = ("m", "assault")
    heading = "Type a move"
    menu_group = "moving"
    who = PLAYERS_OR_CHIEF
    move: Annotated[str, NOTATION]
    raid: Annotated[
        bool, Arg("Artillery raid", "Assault at −2 and end where it began (house rule).", in_form=False)
    ] = False
    follow_up: Annotated[bool, FOLLOW_UP] = False

    @classmethod
    def closed(cls, view: View) -> str | None:
        return not_before_their_move(view)

    def chosen(self, field: Battlefield) -> Move:
        if self.follow_up and not field.options.staff:
            raise Refusal(f"{NO_STAFF} Move without follow-up.")
        # As the turn's card prints a raid.
        text = self.move[: -len("(raid)")].strip() if self.move.lower().endswith("(raid)") else self.move
        raid = self.raid or text != self.move
        moves = [move for move in field.moves() if move.raid == raid]
        meant, question = readings(text, field.position, moves), f"{quoted(text)} could be"
        if len(meant) == 1:
            return meant[0]
        if not meant:
            meant = [move for move in moves if SQUARES[move.origin] == text.lower()]
            question = f"Your unit on {text.lower()} can play"
        if meant:
            given = {"raid": ["yes" if raid else "no"], "follow-up": ["yes" if self.follow_up else "no"]}
            choices = [Choice(value=move.coordinates, label=label_of(field, move)) for move in meant]
            raise which(type(self), question, choices, given)
        if raid and not readings(text, field.position, field.raids()):
            raise Refusal("Only artillery that assaults can raid, and only with the combat module.")
        raise why_illegal(field, text)

    def caution(self, play: ChessPlay) -> str | None:
        field = play.view.field
        assault = assault_in(field, self.chosen(field))
        return f"{words.odds_of(field, assault)} (House rule.)" if assault and field.options.combat else None

    def apply(self, play: ChessPlay) -> None:
        field = play.view.field
        chosen = self.chosen(field)
        field.brigade.missed = 0
        proxy = None if play.actor.side else [play.table.who(play.me), f" moves for {field.side.upper()}."]
        sequence.move(play, chosen, follow_up=self.follow_up, note=proxy)


class Moves(Verb):
    """Move by menu: choose a unit, then where it goes."""

    verb = "moves"
    heading = "Move"
    menu_group = "moving"
    who = PLAYERS_OR_CHIEF
    question = True
    square: Annotated[str, Arg("The unit's square", kind="word", bare=True)] = ""
    follow_up: Annotated[bool, FOLLOW_UP] = False

    @classmethod
    def closed(cls, view: View) -> str | None:
        return not_before_their_move(view)

    def apply(self, play: ChessPlay) -> None:
        view = play.view
        field, prompt, flag = view.field, prompt_of(view.battle), " follow-up=yes" if self.follow_up else ""
        moves = field.moves()
        if not self.square:
            buttons = [
                Button(label=unit_label(field, origin), command=f"moves {SQUARES[origin]}{flag}", prompt=prompt)
                for origin in sorted({move.origin for move in moves}, key=lambda square: SQUARES[square])
            ]
            reply_menu(play, card("Which unit?", pictures=[picture_of(view)]), buttons)
            return
        origin = read_square(self.square)
        moves = sorted((move for move in moves if move.origin == origin), key=lambda move: SQUARES[move.target])
        if not moves:
            raise Remediable(
                f"You have no unit on {self.square} that can move.", [Button(label="My moves", command="moves")]
            )
        buttons = [
            Button(
                label=label_of(field, move),
                command=f"move {words.typed_move(move)}{flag}",
                prompt=prompt,
                style="plain" if field.position.defender(move) is None else "danger",
                confirmed=True,  # this card has just shown the odds
            )
            for move in moves
        ]
        odds = words.assault_list(field, moves)
        reply_menu(play, card(f"Your {field.label(origin)}: where to?", *odds), buttons)


class Odds(Verb):
    """The exact odds and the credits of each assault that the side to move can make, or of one: `odds Nxe5`.

    The credits are the book's. When each applies, and how the cards settle an assault, are house rules.
    """

    verb = "odds"
    menu_group = "moving"
    who = SEATED
    question = True
    move: Annotated[str, NOTATION] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if not view.field.options.combat:
            return "Combat is not in play in this game, so every assault succeeds."
        return None if view.battle.phase == "move" else "There are odds only while a side is to move."

    def apply(self, play: ChessPlay) -> None:
        field = play.view.field
        moves = readings(self.move, field.position, field.moves()) if self.move else field.moves()
        if not moves:
            raise why_illegal(field, self.move)
        nothing = "That is no assault, so it cannot fail." if self.move else "There is none on this move."
        lines = words.assault_lines(field, moves)
        play.reply(card([f"{field.side.upper()}'s assaults", words.HOUSE_RULE], *(lines or [nothing])), "odds")
