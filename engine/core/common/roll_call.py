"""Who is in the game, with the repairs for each person."""

from engine.core.cards import Button, card, clipped
from engine.core.common.asking import Question
from engine.core.panels import MOST_BUTTONS, seating
from engine.core.play import AnyPlay
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END


class People(Question):
    """Who sits where, with a button to replace each of them."""

    verb = "who-plays"
    heading = "Who is playing"
    menu_group = "people"
    public = True
    who = HOUSEKEEPER
    stages = UNTIL_THE_END

    def apply(self, play: AnyPlay) -> None:
        table = play.table
        others = [person for person in table.people.values() if person.seated and person.id != play.me]
        buttons = [
            Button(label=f"Replace {clipped(table.name_of(person.id))}", command=f"replace #{person.id}")
            for person in sorted(others, key=lambda person: not person.side)
        ]
        buttons.append(Button(label="Seat someone", command="assign"))
        first, *rest = (buttons[start : start + MOST_BUTTONS] for start in range(0, len(buttons), MOST_BUTTONS))
        footer = "Whoever takes over gets the seat, with its drafts and anything that it owes."
        play.reply(card(self.heading, fields=seating(play), footer=footer, buttons=first), "people")
        for more in rest:
            play.reply(card(f"{self.heading}, continued", buttons=more), "people")
