"""The options in play: setting them, and telling players those that the rulebook says they should know."""

from collections.abc import Sequence

from engine.core.cards import Button, Card, Remediable, Text, card
from engine.core.common import explaining, setting_up
from engine.core.durations import spoken
from engine.core.fields import Choice, Spec, Values, specs_of, typed
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Hints
from engine.parts import control
from engine.rules.iwx import staff
from engine.rules.iwx.aids import guide
from engine.rules.iwx.engagement import running_order
from engine.rules.iwx.engagement.rerolls import POLICY_WORDS
from engine.rules.iwx.options import GROUPS, PRESETS, Options
from engine.rules.iwx.planning.briefing import cap_words
from engine.rules.iwx.sequence import COURSES
from engine.rules.iwx.view import IwxPlay

_GROUP = Spec(
    name="group",
    label="More options",
    kind="choice",
    bare=True,
    in_form=False,
    choices=[Choice(value=group, label=group) for group in GROUPS],
)


class SetOptions(setting_up.Options):
    """Show or change the game's options. `options judging` opens one group's form. Rerolls are fixed at the start."""

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        hidden = play is not None and play.options.cap == "hidden"
        specs = [
            spec.model_copy(update={"secret": True, "in_form": play.actor.control})
            if play and hidden and spec.name == "actions"
            else spec
            for spec in super().specs(play)
        ]
        return [*specs, _GROUP]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        names = next((names for group, names in GROUPS.items() if [group] == given.get("group")), None)
        if names is None:
            return super().hints(play, given)
        shown = [spec for spec in cls.specs(play) if spec.name in names and setting_up.can_change(play, spec)]
        values = {spec.name: typed(spec, getattr(play.options, spec.attribute)).split(",") for spec in shown}
        return Hints(saved=values, only=list(values), also=list(values))

    def wants_form(self, play: AnyPlay) -> bool:
        return set(self.given) <= {"group"}

    def apply(self, play: AnyPlay) -> None:
        self.given.pop("group", None)
        now = play.options.model_dump()
        if self.given.get("preset", now["preset"]) != now["preset"]:
            # Only the fields that were changed override the new preset.
            undone = {name: Options.model_fields[name].default for name in PRESETS[now["preset"]]}
            changed = {name: value for name, value in self.given.items() if value != now[name]}
            self.given = {**undone, **PRESETS[self.given["preset"]], **changed}
        if self.given.get("turns", play.state.turn) < play.state.turn:
            end = Button(label="End the game", command="end", form=True)
            raise Remediable(f"This is turn {play.state.turn} already. To stop now, end the game.", [end])
        running_order.bring_delays_forward(play, self.given.get("turns", now["turns"]))
        if self.given.get("cap", now["cap"]) == "hidden" != now["cap"] and "actions" in self.given:
            raise Refusal("Hide the cap first, and then change it. Otherwise everyone would be told the number.")
        super().apply(play)


def _for_players(play: IwxPlay) -> list[tuple[str, Text]]:
    options = play.options
    phases = COURSES["merged" if options.merged else "debate"]
    times = ", ".join(f"{phase.words} {spoken(phase.seconds(options))}" for phase in phases)
    debate = f"{times.capitalize()}.{' The limits are soft: you may finish your point.' * options.soft_limit}"
    if control.by_message(play):
        debate = f"In writing.{' All of a turn’s debates run side by side.' * options.side_by_side}"
    extremes = [
        words
        for words, setting in (
            ("A natural 3 or 4 is a critical failure", options.critical),
            ("A natural 17 or 18 is an astounding success", options.astounding),
        )
        if setting != "off"
    ]
    rerolls = " ".join(POLICY_WORDS[policy] for policy in options.rerolls)
    if "off" not in options.rerolls:
        rerolls += " A reroll is of all three dice, for your own failed roll, and is final. Never head to head."
    parts = "Its three parts are announced." if options.components else "Only the total is announced."
    return [
        (
            "Length",
            f"{counted(options.turns, 'turn').capitalize()}.{' Step 3 is left out.' * (not staff.has_step3(play))}",
        ),
        ("Actions", cap_words(play) + " Everyone presents in turn." * options.rotation),
        ("Debate", debate),
        ("Target number", f"It comes of the action's difficulty, its planning and the debate. {parts}"),
        ("Dice", " ".join(["Three dice must reach the target.", *(f"{words}." for words in extremes)])),
        ("Rerolls", rerolls),
        ("The end", "The winners and the awards are held for the review." if options.withhold else None),
    ]


def rules_card(play: IwxPlay, viewer: Viewer) -> Card:
    fields, buttons = _for_players(play), [guide.BUTTON]
    if viewer.control:
        settings = ((spec, typed(spec, getattr(play.options, spec.attribute))) for spec in specs_of(Options))
        changed = [f"{spec.label}: {value}" for spec, value in settings if value != spec.default]
        fields.append(("Options that are not the usual (control only)", "\n".join(changed)))
    if (viewer.lead or viewer.chief) and play.game.stage != "over":
        buttons += [Button(label=f"Options: {group.replace('-', ' ')}", command=f"options {group}") for group in GROUPS]
    return card("The rules in play", fields=fields, buttons=buttons)


class Rules(explaining.Rules):
    """The rules in play in this game. The lead gets a form for each group of options."""

    heading = "Rules in play"

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        """The pages that other games have here are under `guide`."""
        return ()

    def apply(self, play: IwxPlay) -> None:
        play.reply(rules_card(play, play.actor), "rules")
