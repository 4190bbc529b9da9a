"""The narrator's verbs: preparing a story for each outcome, and telling it (rulebook 2.4.3.8.3.2 and 2.4.3.9.1)."""

from dataclasses import replace
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.common import speaking
from engine.core.fields import Arg, Values
from engine.core.refusal import listed
from engine.core.verbs import Hints, Verb
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import rolling, telling
from engine.rules.iwx.engagement.hearing import Hearing, Story
from engine.rules.iwx.engagement.rolling import NARRATORS
from engine.rules.iwx.finding import AnyAction, InHand, action_choices, action_meant, hearing_named
from engine.rules.iwx.outcomes import Result
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.planning.briefing import scene_of
from engine.rules.iwx.view import IwxPlay, View

Impact = Annotated[str, Arg("Impact on the operation", "It is repeated in step 5.", kind="long")]


def _about(play: IwxPlay, text: str) -> Hearing | None:
    """The one named, or else the first whose result awaits its story, or the one in hand if it has a result."""
    state = play.state
    if text:
        return hearing_named(play, text)
    untold = [hearing for hearing in state.hearings.values() if hearing.thread and hearing.to_narrate]
    if untold and state.step == 4:
        return untold[0]
    return state.hearing if state.hearing and state.hearing.is_past("roll") else None


def _tell(
    play: IwxPlay, hearing: Hearing | None, text: str, impact: str, hold: bool | None = None, voice: str = ""
) -> None:
    if hearing and hearing.phase == "reroll":
        rolling.let_it_stand(play, hearing)
    telling.narrate(play, hearing, text, impact, hold, voice)


class Narrate(speaking.Narrate):
    """Tell the story to everyone. Straight after a roll it is that action's, and the form holds what you prepared.

    With `as="The mayor"` it is told in that character's name. With `to=blue` one side alone is told, as an aside.
    """

    impact: Impact = ""
    hold: Annotated[bool | None, Arg("Hold the impact for step 5", in_form=False)] = None
    action: InHand = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        hearing = _about(play, "".join(given.get("action", ())))
        if hearing is None:
            closing = scene_of(play).closing if play.state.step == 5 and not play.state.summed_up else ""
            starting = {"text": [closing]} if closing else {}
            return replace(super().hints(play, given), values=starting, only=["text", "as", "to"])
        story = telling.prepared(play, hearing)
        if story is None or hearing.narration:
            return Hints()
        return Hints(values={"text": [telling.text_of(hearing, story)], "impact": [story.impact]}, also=["hold"])

    def apply(self, play: IwxPlay) -> None:
        if not self.told_in_private(play, "\n".join(filter(None, [self.text, self.impact]))):
            _tell(play, _about(play, self.action), self.text, self.impact, self.hold, self.as_)
            self.confirm_public(play)


class Recount(Verb):
    """Post the narration that was prepared for this result, as it stands. In step 5, the storyline's own."""

    verb = "recount"
    heading = "Post it as prepared"
    menu_group = "story"
    who = NARRATORS
    action: InHand = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        if play.state.step == 5 and not play.state.summed_up and scene_of(play).closing:
            return True
        return any(not hearing.narration and telling.prepared(play, hearing) for hearing in play.view.hearings)

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step >= 4 else "There is no result to recount yet."

    def apply(self, play: IwxPlay) -> None:
        hearing, closing = _about(play, self.action), scene_of(play).closing
        story = telling.prepared(play, hearing) if hearing else None
        aim = f" action={hearing.key}" if hearing else ""
        if hearing.narration if hearing else play.state.summed_up:
            raise Remediable(
                "That is told already. You can add to it, or correct it.",
                [
                    Button(label="Add to it", command=f"narrate{aim}"),
                    Button(label="Correct it", command=f"correct{aim}", form=True),
                ],
            )
        if hearing and story:
            _tell(play, hearing, telling.text_of(hearing, story), story.impact)
        elif hearing is None and play.state.step == 5 and closing:
            telling.narrate(play, None, closing)
        else:
            raise Remediable(
                "Nothing is prepared for this. Tell it in your own words.",
                [Button(label="Narrate it", command=f"narrate{aim}")],
            )


class PrepareStory(Verb):
    """Prepare the narration for one outcome of an action. After the roll, the right one is offered."""

    verb = "story"
    heading = "Prepare a narration"
    menu_group = "story"
    who = NARRATORS
    level: Annotated[Result, Arg("If the result is", bare=True)]
    performance: Annotated[str, Arg("What was done", "Even a failed action took place.", kind="long", length=1400)] = ""
    effect: Annotated[str, Arg("The effect on the audience", kind="long", length=1400)] = ""
    impact: Impact = ""
    action: AnyAction = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.actions else "No team has proposed an action yet."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        named, level = "".join(given.get("action", ())), "".join(given.get("level", ()))
        if not level or not (named or play.state.hearing):
            return Hints({"action": action_choices(play.view.actions)}, only=["level", "action"])
        action = action_meant(play, named)
        stories = play.state.bench(action).stories
        written = next((story for result, story in stories.items() if result == level), Story())
        saved = {part: [text] for part, text in written}
        return Hints(values={"action": [action.id]}, saved=saved, only=list(Story.model_fields))

    def wants_form(self, play: IwxPlay) -> bool:
        return self.model_fields_set.isdisjoint(Story.model_fields)

    def apply(self, play: IwxPlay) -> None:
        action = action_meant(play, self.action)
        stories = play.state.bench(action).stories
        parts = self.model_dump(include=set(Story.model_fields), exclude_unset=True)
        stories[self.level] = stories.get(self.level, Story()).model_copy(update=parts)
        if stories[self.level] == Story():
            del stories[self.level]
        _show_worksheet(play, action)
        play.reply(f"Saved: {action.id}, {STATE_WORDS[self.level]}.")


def _show_worksheet(play: IwxPlay, action: Action) -> None:
    state, options = play.state, play.options
    stories = state.bench(action).stories
    possible: dict[Result, bool] = {
        "astounding": options.astounding != "off",
        "full": True,
        "partial": True,
        "near-miss": True,
        "failure": True,
        "critical": options.critical != "off",
        "no-effect": action.id in state.pairs,
    }
    unwritten = [level for level, can_happen in possible.items() if can_happen and level not in stories]
    sheet = card(
        [f"Narrator's worksheet for {action.id}: ", said(action.plan.title)],
        fields=[
            *(
                (STATE_WORDS[level].capitalize(), said("\n".join(filter(None, dict(story).values()))))
                for level, story in stories.items()
            ),
            ("Not yet prepared", listed(STATE_WORDS[level] for level in unwritten)),
        ],
        buttons=[
            Button(
                label=STATE_WORDS[level].capitalize(),
                command=f"story {level} action={action.id}",
                prompt=str(state.turn),
            )
            for level in unwritten
        ],
        tone="control",
    )
    play.post(notices.CONTROL, sheet, "worksheet", key=f"story.{state.turn}.{action.id}")
