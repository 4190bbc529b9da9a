"""A typed mention stays an id where it may seat someone, and becomes a name everywhere else."""

import contextlib
import re

from bot.chat.paging import MENTION
from bot.host.host import Host
from bot.host.messages import Origin
from engine.core import limits
from engine.core.machine import verbs_of
from engine.core.parser import split_verb
from engine.core.refusal import Refusal
from engine.core.verbs import OpenVerb


async def spelled_out(host: Host, origin: Origin, text: str) -> str:
    """Otherwise a title would show the platform's markup, which is inert once it is a player's words."""
    if len(text) > limits.MESSAGE or not MENTION.search(text) or _may_take_people(host, split_verb(text)[0]):
        return text
    platform, names = host.platforms[origin.person.platform], {}
    for user in list(dict.fromkeys(MENTION.findall(text)))[: limits.PEOPLE]:
        with contextlib.suppress(Refusal):
            if person := await platform.find_person(f"<@{user}>", origin.place):
                names[user] = "@" + re.sub(r"[^\w .-]", "", person.name)
    return MENTION.sub(lambda mention: names.get(mention[1], mention[0]), text)


def _may_take_people(host: Host, word: str) -> bool:
    extra = [verb for platform in host.platforms.values() for verb in platform.verbs]
    return any(
        issubclass(verb, OpenVerb) or any(spec.kind == "person" for spec in verb.specs(None))
        for name in host.catalogue.names
        for verb in verbs_of(host.catalogue.rules(name), extra)
        if word in (verb.verb, *verb.aliases)
    )
