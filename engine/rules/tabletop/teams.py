"""An exercise that starts from nothing but an inject list: its recipients become the teams."""

import re
from copy import deepcopy
from dataclasses import replace

from engine.core import notices
from engine.core.cards import CardField, clipped, joined, line, said
from engine.core.injects.conditions import fold
from engine.core.injects.drafts import MOST_ALIASES, Draft, draft_of
from engine.core.injects.loading import LoadInjects
from engine.core.injects.previews import preview
from engine.core.injects.recipients import address, core_of
from engine.core.refusal import Refusal
from engine.parts.facilitated.amending import ids_for, start_afresh
from engine.parts.facilitated.designing import LONGEST_NAME, progress
from engine.parts.facilitated.scenario import MOST_SIDES, MOST_TURNS, Side, Turn
from engine.rules.tabletop.state import TabletopPlay

BLANK_TEAM = "players"
"""The one side of the blank scenario."""
_NOT_TEAMS = re.compile(r"(exercise )?control(lers?)?|excon|sim ?cell|white|facilitators?|evaluators?|n a|tb[acd]|none")


def _awaits_teams(play: TabletopPlay) -> bool:
    return play.game.stage == "lobby" and play.game.sides == [BLANK_TEAM] and not play.injects


def _recipients(draft: Draft) -> dict[str, list[str]]:
    """Each team's name, as the list first has it, with every spelling of it there."""
    lines = dict.fromkeys(tuple(row.to or row.versions) for row in draft.rows)
    names = [name for line in lines for name in address(line, [BLANK_TEAM], {}).unknown if "?" not in name]
    if len(set(map(core_of, names))) > MOST_ALIASES:
        return dict.fromkeys(names, names)
    alone = {key: [BLANK_TEAM] for name in names for key in (fold(name), core_of(name))}
    teams: dict[str, list[str]] = {}
    for name in (name for name in names if core_of(name) and not _NOT_TEAMS.fullmatch(core_of(name))):
        # "IT and Legal" is no team of its own where IT and Legal both are.
        others = {key: sides for key, sides in alone.items() if core_of(key) != core_of(name)}
        if address([name], [BLANK_TEAM], others).unknown:
            teams.setdefault(core_of(name), []).append(name)
    return {clipped(" ".join(spellings[0].split()), LONGEST_NAME): spellings for spellings in teams.values()}


def _make_teams(play: TabletopPlay, draft: Draft) -> None:
    teams = _recipients(draft)
    if len(teams) > MOST_SIDES:
        how = "Press Write your own scenario to name the teams. Then load the list, and map its recipients to them."
        raise Refusal(f"The list has {len(teams)} recipients, and an exercise can have {MOST_SIDES} teams. {how}")
    ids = ids_for(list(teams), {})
    sides = {side: Side(name=name) for side, name in ids.items()} or play.scenario.sides
    modules = max((row.moment.turn or 1 for row in draft.rows if row.moment), default=1)
    title = " ".join(re.split(r"[\s_-]+", draft.file.name.rpartition(".")[0])).strip() or play.scenario.title
    start_afresh(
        play,
        clipped(title[0].upper() + title[1:], LONGEST_NAME),
        sides,
        summary="",
        turns=[Turn()] * min(modules, MOST_TURNS),
    )
    for side, name in ids.items():
        spellings = {key for spelling in teams[name] for key in (fold(spelling), core_of(spelling))}
        play.game.injects.aliases |= {key: [side] for key in spellings}


class LoadList(LoadInjects):
    """Load an inject list from an attached spreadsheet, Word or Markdown table, JSON or YAML. You see a preview first.

    In an exercise that has no teams yet, the list's recipients become the teams when you confirm.
    """

    def apply(self, play: TabletopPlay) -> None:
        draft = draft_of(play)
        if draft is None or not _awaits_teams(play) or self.ask or draft.errors or draft.blocking:
            super().apply(play)
        elif self.confirm:
            _make_teams(play, draft)
            super().apply(play)
            teams = joined(said(play.game.called(side)) for side in play.game.sides)
            made = progress(play, ["The teams are made: ", teams, "."], briefs=False)
            play.tell(notices.CONTROL, made, "teams", key="teams", until="lobby")
        else:
            self._ask(play, draft)

    def _ask(self, play: TabletopPlay, draft: Draft) -> None:
        """The usual preview, of the game as it would be. It stays in control's room, where the lead starts."""
        trial = replace(play, table=deepcopy(play.table), state=deepcopy(play.state), replies=[])
        _make_teams(trial, draft)
        preview(trial, draft)
        shown = trial.replies[0].card
        teams = joined(said(trial.game.called(side)) for side in trial.game.sides)
        shown.fields.insert(0, CardField(name="Its recipients become the teams", value=teams))
        shown.buttons = [button for button in shown.buttons if "ask=recipients" not in button.command]
        shown.buttons[-1].label = "Make the teams and load the list"
        if not draft.questions:
            shown.footer = line("Nothing is loaded yet.")
        play.post(notices.CONTROL, shown, "preview", trial.replies[0].data, key="teams", until="lobby")
        play.reply(["Check the teams and the injects in ", play.table.where("control"), ", and confirm them there."])
