"""Something said in a room becomes a proposal, a question or a lesson, from the message's own menu."""

from bot.chat.answers import refused
from bot.chat.mentions import spelled_out
from bot.host.commands import which_game
from bot.host.host import Host
from bot.host.messages import Answer, Command, Origin
from engine.core.refusal import Refusal

SHORTCUTS = {"propose": "Make it a proposal", "ask": "Ask control this", "lesson": "Note it as a lesson"}
"""Each verb's entry in that menu. Slack's manifest lists the same."""
A_TITLE = 80
_THINGS = {"propose": "proposals", "ask": "questions to control", "lesson": "lessons"}


async def form_for(host: Host, origin: Origin, verb: str, text: str) -> Answer:
    """The verb's form, with the words in the first box that they fit. Nothing is sent until the form is."""
    if verb not in SHORTCUTS or not text.strip():
        return refused("That message has no words that I can use. Pick one that a person wrote.")
    try:
        room = await which_game.room_at(host.store, origin)
        table_id = await which_game.choose(host.store, host.catalogue, origin, Command(verb=verb), room and room[0])
        play = await host.look(origin, table_id)
    except Refusal as refusal:
        return refused(str(refusal))
    declared = next((one for one in play.setting.verbs if one.verb == verb), None)
    specs = declared.specs(play) if declared else []
    boxes = [spec for spec in specs if spec.kind in ("text", "long") and spec.in_form and not spec.choices]
    if not boxes:
        return refused(f"{play.rules.title} has no {_THINGS[verb]} to make of a message.")
    words = (await spelled_out(host, origin, f"lesson {text}")).removeprefix("lesson ").strip()
    is_short = len(words) <= A_TITLE and "\n" not in words
    box = next((spec for spec in boxes if is_short or spec.kind == "long"), boxes[0])
    return await host.reception.opened(origin, verb, {box.name: [words]})
