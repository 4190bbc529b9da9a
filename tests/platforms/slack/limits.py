"""What Slack accepts as Block Kit, and how it reads mrkdwn."""

import json
import re

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

MESSAGE_TEXT = 4_000
BLOCKS_SIZE = 13_000
FOLDED_AFTER = 300
"""Slack does not publish the length at which it folds a section."""
ELEMENTS = (
    "plain_text_input",
    "static_select",
    "multi_static_select",
    "users_select",
    "multi_users_select",
    "file_input",
    "radio_buttons",
    "checkboxes",
)
TICKED = ("radio_buttons", "checkboxes")
_LIVE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>|`([^`\n]+)`|(?<!\w)([*_~])(\S(?:.*?\S)??)\4(?!\w)|:[a-z_]+:")


class Refused(Exception):
    """An answer with `ok: false`. With `why`, the request was malformed, which a correct client's never is."""

    def __init__(self, code, why="", **more):
        super().__init__(code)
        self.code, self.why, self.more = code, why, more


def require(condition, why, code="invalid_blocks"):
    if not condition:
        raise Refused(code, why)


def _text(text, most, kinds=("plain_text",)):
    require(text["type"] in kinds and text["text"].strip(), f"empty or mistyped text: {text}")
    require(len(text["text"].encode("utf-16-le")) // 2 <= most, f"text over {most}")


def check_blocks(blocks, most, inputs=False):
    require(0 < len(blocks) <= most, f"{len(blocks)} blocks")
    block_ids = [block["block_id"] for block in blocks if "block_id" in block]
    elements = [*buttons_of({"blocks": blocks}), *(block["element"] for block in blocks if "element" in block)]
    for ids in (block_ids, [element["action_id"] for element in elements]):
        require(len(set(ids)) == len(ids) and all(len(one) <= 255 for one in ids), f"repeated or long ids: {ids}")
    for block in blocks:
        try:
            Block.parse(block).validate_json()
        except SlackObjectFormationError as error:
            raise Refused("invalid_blocks", str(error)) from error
        match block["type"]:
            case "section":
                _text(block["text"], 3_000, ("plain_text", "mrkdwn"))
            case "header":
                _text(block["text"], 150)
            case "context":
                require(0 < len(block["elements"]) <= 10, "elements in a context block")
                for text in block["elements"]:
                    _text(text, 3_000, ("plain_text", "mrkdwn"))
            case "rich_text":
                _rich_text(block)
            case "actions":
                require(0 < len(block["elements"]) <= 25, "elements in an actions block")
                for button in block["elements"]:
                    _text(button["text"], 75)
                    require(0 < len(button["value"]) <= 2_000, "a button's value")
                    require(button.get("style") in (None, "primary", "danger"), "a button's style")
            case "input":
                require(inputs, "an input outside a modal")
                _input(block)
            case kind:
                require(kind == "divider", f"a block of type {kind}")


def _rich_text(block):
    needs = {"text": "text", "user": "user_id", "channel": "channel_id", "link": "url", "date": "format"}
    require(block["elements"], "empty rich text")
    for section in block["elements"]:
        require(section["type"] == "rich_text_section" and section["elements"], "an empty or unknown rich text section")
        for element in section["elements"]:
            require(element.get(needs.get(element["type"])), f"an empty or unknown rich text element: {element}")
            require(set(element.get("style", ())) <= {"bold", "italic", "strike", "code"}, "a rich text style")
            require(isinstance(element.get("timestamp", 0), int), "a date's timestamp")


def _input(block):
    element = block["element"]
    require(element["type"] in ELEMENTS, f"an input of type {element['type']}")
    for text, most in ((block["label"], 2_000), (block.get("hint"), 2_000), (element.get("placeholder"), 150)):
        if text:
            _text(text, most)
    require(len(element.get("initial_value", "")) <= element.get("max_length", 3_000) <= 3_000, "a text input's size")
    require(1 <= element.get("max_files", 1) <= 10, "max_files")
    if element["type"] in TICKED:
        require("placeholder" not in element, "radio buttons and checkboxes have no placeholder")
    if "options" in element:
        options, most = element["options"], 10 if element["type"] in TICKED else 100
        require(0 < len(options) == len({option["value"] for option in options}) <= most, "a menu's options")
        for option in options:
            _text(option["text"], 75)
            require(0 < len(option["value"]) <= 150, "an option's value")
        require(all(option in options for option in initial(element)), "an initial option that is not on the menu")
    require(element.get("initial_options") != [] and element.get("initial_users") != [], "an empty initial list")


def initial(element):
    one = element.get("initial_value") or element.get("initial_option") or element.get("initial_user")
    return [one] if one else element.get("initial_options") or element.get("initial_users") or []


def check_message(message):
    require(message.get("text") or message.get("blocks"), "an empty message", "no_text")
    require(len(message.get("text", "")) <= MESSAGE_TEXT, "long text", "msg_too_long")
    if "blocks" in message:
        check_blocks(message["blocks"], 50)
        size = len(json.dumps(message["blocks"], ensure_ascii=False))
        require(size <= BLOCKS_SIZE, f"blocks of {size} characters", "msg_blocks_too_long")


def check_view(view):
    check_blocks(view["blocks"], 100, inputs=view["type"] == "modal")
    require(len(view.get("private_metadata", "")) <= 3_000, "private_metadata", "invalid_arguments")
    if view["type"] == "modal":
        for name in ("title", "submit", "close"):
            _text(view[name], 24)


def _folded(block):
    text = block["text"]
    if block["type"] != "section" or block.get("expand") or len(text["text"]) <= FOLDED_AFTER:
        return text
    return {**text, "text": f"{text['text'][:FOLDED_AFTER]}… See more"}


def texts_of(message, folded=False):
    """Each text object. With `folded`, a message's are as a reader first sees them."""
    blocks = message.get("blocks")
    if blocks is None:
        return [{"type": "mrkdwn", "text": message.get("text", "")}]
    texts = []
    for block in blocks:
        if "text" in block:
            texts.append(_folded(block) if folded and "ts" in message else block["text"])
        texts += block["elements"] if block["type"] in ("context", "rich_text") else []
    return texts


def buttons_of(message):
    return [button for block in message.get("blocks", ()) if block["type"] == "actions" for button in block["elements"]]


def alerted(message):
    """The user ids that a message pings, and `here` if it pings the whole channel. Its fallback text counts."""
    found = set()
    for text in (*texts_of(message), {"type": "mrkdwn", "text": message.get("text", "")}):
        found |= {element["user_id"] for element in text.get("elements", ()) if element["type"] == "user"}
        if text["type"] == "mrkdwn":
            found |= set(re.findall(r"<@(\w+)", text["text"]))
            bare = "" if text.get("verbatim") else r"|(?<!\w)@(here|channel|everyone)"
            found |= {"here"} if re.search(f"<!(here|channel|everyone|subteam){bare}", text["text"]) else set()
    return found


def displayed(text, name_of):
    """Markup that is live disappears, as it does on screen."""

    def shown(found):
        if found[1]:
            return found[2] or (found[1][0] + name_of(found[1][1:]) if found[1][0] in "@#" else found[1])
        return found[3] or (_LIVE.sub(shown, found[5]) if found[5] else "")

    def rich(element):
        if element["type"] in ("user", "channel"):
            return f"@{name_of(element['user_id'])}" if "user_id" in element else f"#{name_of(element['channel_id'])}"
        return element.get("text") or element.get("fallback") or element["url"]

    if text["type"] == "rich_text_section":
        return "".join(map(rich, text["elements"]))
    if text["type"] == "plain_text":
        return text["text"] if text.get("emoji") is False else re.sub(r":[a-z_]+:", "", text["text"])
    return _LIVE.sub(shown, text["text"]).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
