"""The module's questions and answers, for the console and for the big screen."""

from engine.core.cards import Card, Text, bold, card, joined, said
from engine.core.console.model import ConsoleTable, Row
from engine.rules.tabletop import discussion
from engine.rules.tabletop.state import ROOM, View


def question_table(view: View) -> ConsoleTable:
    names, rows = {ROOM: discussion.ROOM_NAME, **view.side_names}, []
    for number, question in enumerate(view.questions, 1):
        given = {name: view.answers.get(side, {}).get(number) for side, name in names.items()}
        answers: list[Text] = [[bold(f"{name}: "), said(text)] for name, text in given.items() if text]
        rows.append(Row(str(number), [[f"{number}. ", said(question)], joined(answers, "\n")]))
    writing = discussion.notetakers_buttons(view.prompt) if view.step == "discussion" else []
    buttons = [*writing, discussion.put_button(view.prompt)]
    return ConsoleTable("discussion", "Discussion", ("Question", "Answers"), rows, "No question is planned.", buttons)


def spotlight(view: View) -> Card | None:
    """Until the discussion, the screen shows the news."""
    if view.step != "discussion":
        return None
    answers = view.answers.get(ROOM, {})
    lines: list[Text] = [
        [bold(f"{number}. {question}"), ["\n", said(answers[number])] if number in answers else None]
        for number, question in enumerate(view.questions, 1)
    ]
    return card("Questions to discuss", *lines)
