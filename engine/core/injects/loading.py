"""Loading an inject list: a preview first, and then an update. The host has read the file by then."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.fields import Arg, Choice, Spec, Values, specs_of
from engine.core.injects import menus
from engine.core.injects.drafts import ATTACHED_LIST, INJECT_LIST, draft_of, load
from engine.core.injects.previews import not_loaded, offer_groups, preview
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import STAFF, UNTIL_THE_END, Hints, Verb

__all__ = ["ATTACHED_LIST", "INJECT_LIST", "STALE", "LoadInjects", "draft_of", "preview"]

STALE = "That preview is loaded already, or a later one has replaced it."


class LoadInjects(Verb):
    """Load an inject list from an attached spreadsheet, Word or Markdown table, JSON or YAML. You see a preview first.

    The preview shows how each column was read, and lets you change it. Loading again updates the injects. With no
    attachment, it means the list that you last previewed. Attach any pictures that the list names along with it.
    """

    verb = "load-injects"
    aliases = ("load", "import")
    heading = "Load an inject list"
    menu_group = "story"
    who = STAFF
    stages = UNTIL_THE_END
    takes_files = "The list, and its pictures"
    needs = (INJECT_LIST,)
    map: Annotated[
        str,
        Arg(
            "Which side each recipient is",
            "Such as Legal=blue Media=all.",
            kind="long",
            bare=True,
            in_form=False,
            notation=True,
        ),
    ] = ""
    column: Annotated[list[str], Arg("What a column is", 'Such as column="text=Contenu".', in_form=False)] = []
    start: Annotated[
        str, Arg("Clock time of the start", "By default, the earliest in the list.", length=60, in_form=False)
    ] = ""
    sheet: Annotated[
        str, Arg("Sheet of the workbook", "By default, the one most like a list.", length=60, in_form=False)
    ] = ""
    confirm: Annotated[bool, Arg("Load it now", in_form=False)] = False
    ask: Annotated[menus.Topic | None, Arg("Menus to open", "The button fills this in.", in_form=False)] = None
    page: Annotated[int, Arg("Group of menus", "The button fills this in.", low=1, in_form=False)] = 1
    preview: Annotated[str, Arg("Preview", "The button fills this in.", kind="word", in_form=False)] = ""

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        """What the menus gave is in the draft by now, so they need not be asked for again."""
        answered = any(menus.is_menu(name) or name in ("start", "sheet") for name in values)
        kept = {name: texts for name, texts in values.items() if not menus.is_menu(name)}
        return super().build(specs, {name: texts for name, texts in kept.items() if not (answered and name == "ask")})

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        draft, asked = draft_of(play), super().build(specs_of(cls), _pick(given, "ask", "page"))
        if draft is None or asked.ask is None:
            return Hints()
        if asked.ask in ("start", "sheet"):
            sheets = [Choice(value=name, label=name) for name in draft.other_sheets]
            return Hints(choices={"sheet": sheets}, only=[asked.ask], also=[asked.ask])
        group = menus.menus_for(play, draft, asked.ask)[(asked.page - 1) * menus.A_FORM :][: menus.A_FORM]
        if not group:
            raise Refusal(f"The list has no such {asked.ask} to change.")
        values = {menu.spec.name: menu.chosen for menu in group}
        return Hints(values=values, only=list(values), extra=[menu.spec for menu in group])

    def wants_form(self, play: AnyPlay) -> bool:
        draft = draft_of(play)
        if draft is None or self.ask is None:
            return draft is None and not self.model_fields_set
        return "page" in self.model_fields_set or len(menus.menus_for(play, draft, self.ask)) <= menus.A_FORM

    def apply(self, play: AnyPlay) -> None:
        draft = draft_of(play)
        if self.preview and (draft is None or (self.confirm and self.preview != draft.token)):
            raise Remediable(STALE, [Button(label="Inject list", command="injects")])
        if draft is None:
            raise Refusal("Attach the inject list to the same message: XLSX, CSV, Word, Markdown, JSON or YAML.")
        if self.ask:
            offer_groups(play, draft, self.ask)
            return
        if not self.confirm:
            preview(play, draft)
            return
        if draft.errors or draft.blocking:
            raise not_loaded(draft)
        news = load(play, draft)
        done = [play.table.who(play.me), f" loaded {counted(len(draft.rows), 'inject')} from ", said(draft.file.name)]
        content = card(None, done, *news, buttons=[Button(label="Inject list", command="injects")], tone="control")
        play.tell(notices.CONTROL, content, "injects-loaded", {"injects": len(draft.rows)})


def _pick(values: Values, *names: str) -> Values:
    return {name: values[name] for name in names if name in values}
