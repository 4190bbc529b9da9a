"""What Discord refuses as an invalid form body."""

import re

FILE_BYTES = 10 * 2**20
ROW, BUTTON, MENU, TEXT, USERS, LABEL, UPLOAD, RADIOS, CHECKBOXES = 1, 2, 3, 4, 5, 18, 19, 21, 22
TEXT_DISPLAY, GALLERY, FILE, SEPARATOR, CONTAINER = 10, 12, 13, 14, 17
LAID_OUT = 1 << 15
"""The flag IS_COMPONENTS_V2. A message that has it keeps it."""
MESSAGE_COMMAND = 3
_IDS = ("users", "roles", "recipient_id", "parent_id", "channel_id", "permission_overwrites.id", "default_values.id")


class Refused(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


def require(condition, message):
    if not condition:
        raise Refused(400, 50035, f"Invalid Form Body: {message}")


def within(what, value, most, least=0):
    require(least <= len(value or ()) <= most, f"{what} must be {least} to {most} long, not {len(value or ())}")


def check_ids(body, within_key=""):
    """An id is a string, since it does not fit in a JSON number. An upload's index stands in for one, and may be."""
    if isinstance(body, dict):
        for key, value in body.items():
            check_ids(value, key if key != "id" else f"{within_key}.id")
    elif isinstance(body, list):
        for value in body:
            check_ids(value, within_key)
    elif within_key in _IDS:
        require(not isinstance(body, int), f"{within_key} is an integer")


def components_of(holder, *kinds):
    """Nested ones too, in the order in which they are read."""
    found = [one for child in holder.get("components") or () for one in (child, *components_of(child))]
    return [one for one in found if not kinds or one["type"] in kinds]


def buttons_of(message):
    return components_of(message, BUTTON)


def texts_of(message):
    return [text["content"] for text in components_of(message, TEXT_DISPLAY)]


def _check_layout(message):
    require(not message.get("content") and not message.get("embeds"), "Components V2 leave no content or embeds")
    within("components", components_of(message), 40, 1)
    within("text of the components", "".join(texts_of(message)), 4000)
    require(all(text.strip() for text in texts_of(message)), "a text display is empty")
    for box in components_of(message, CONTAINER):
        require(box["components"] and not components_of(box, CONTAINER), "a container is empty, or holds another")
    media = [one["file"] for one in components_of(message, FILE)]
    for gallery in components_of(message, GALLERY):
        within("gallery", gallery["items"], 10, 1)
        for item in gallery["items"]:
            within("alt text", item.get("description"), 1024)
            media.append(item["media"])
    names = [attachment["filename"] for attachment in message.get("attachments") or ()]
    require(all(re.fullmatch(r"[A-Za-z0-9_.-]+", name) for name in names), "Discord would rename that file")
    shown = sorted(one["url"] for one in media)
    require(shown == sorted({f"attachment://{name}" for name in names}), "a file is not shown, or not attached")


def check_message(message, files):
    within("content", message.get("content"), 2000)
    within("nonce", str(message.get("nonce", "")), 25)
    within("embeds", message.get("embeds"), 10)
    within("files", files, 10)
    within("allowed users", (message.get("allowed_mentions") or {}).get("users"), 100)
    total = 0
    for embed in message.get("embeds") or ():
        require(any(embed.get(key) for key in ("title", "description", "fields", "image")), "an embed is empty")
        within("title", embed.get("title"), 256)
        within("description", embed.get("description"), 4096)
        within("fields", embed.get("fields"), 25)
        total += len(embed.get("title", "") + embed.get("description", "") + embed.get("footer", {}).get("text", ""))
        for field in embed.get("fields", ()):
            within("field name", field["name"], 256, 1)
            within("field value", field["value"], 1024, 1)
            total += len(field["name"] + field["value"])
    require(total <= 6000, "embeds exceed 6000 characters")
    if message.get("flags", 0) & LAID_OUT:
        _check_layout(message)
    else:
        within("rows", message.get("components"), 5)
        require(components_of(message) == components_of(message, ROW, BUTTON), "that needs IS_COMPONENTS_V2")
    for row in components_of(message, ROW):
        within("row", row["components"], 5, 1)
    buttons = buttons_of(message)
    for button in buttons:
        within("button label", button.get("label"), 80, 1)
        within("custom_id", button.get("custom_id"), 100, 1)
    require(len({button["custom_id"] for button in buttons}) == len(buttons), "custom_id is repeated")
    for attachment in message.get("attachments") or ():
        within("alt text", attachment.get("description"), 1024)
    if any(len(data) > FILE_BYTES for _, data in files) or sum(len(data) for _, data in files) > 25 * 2**20:
        raise Refused(413, 40005, "Request entity too large")
    if not ((message.get("content") or "").strip() or any(map(message.get, ("embeds", "components", "attachments")))):
        raise Refused(400, 50006, "Cannot send an empty message")


def check_modal(modal):
    within("modal title", modal["title"], 45, 1)
    within("custom_id", modal["custom_id"], 100, 1)
    within("modal components", modal["components"], 5, 1)
    for label in modal["components"]:
        require(label["type"] == LABEL, "an input must be inside a label")
        within("label", label["label"], 45, 1)
        within("label description", label.get("description"), 100)
        _check_input(label["component"])
    names = [label["component"]["custom_id"] for label in modal["components"]]
    require(len(set(names)) == len(names), "custom_id is repeated")


def _check_input(item):
    require(item["type"] in (MENU, TEXT, USERS, UPLOAD, RADIOS, CHECKBOXES), "a modal cannot hold that component")
    within("custom_id", item["custom_id"], 100, 1)
    within("placeholder", item.get("placeholder"), 100 if item["type"] == TEXT else 150)
    if item["type"] == TEXT:
        require(1 <= item.get("max_length", 4000) <= 4000, "max_length is out of range")
        within("value", item.get("value"), item.get("max_length", 4000))
        require(item["style"] == 2 or "\n" not in item.get("value", ""), "a short input has a line break")
        return
    most = item.get("max_values", 1)
    require(1 <= most <= (10 if item["type"] in (UPLOAD, CHECKBOXES) else 25), "max_values is out of range")
    require(item.get("min_values", 1) or not item.get("required", True), "a required input has min_values 0")
    within("default_values", item.get("default_values"), most)
    if item["type"] in (MENU, RADIOS, CHECKBOXES):
        options = item["options"]
        within("options", options, 25 if item["type"] == MENU else 10, 2 if item["type"] == RADIOS else most)
        within("default options", [option for option in options if option.get("default")], most)
        require(len({option["value"] for option in options}) == len(options), "an option's value is repeated")
        for option in options:
            within("option label", option["label"], 100, 1)
            within("option value", option["value"], 100, 1)


def check_suggestions(choices):
    within("choices", choices, 25)
    for choice in choices:
        within("choice name", choice["name"], 100, 1)
        within("choice value", choice["value"], 100, 1)


def check_command(command):
    options = command.get("options", [])
    if command.get("type") == MESSAGE_COMMAND:
        within("name", command["name"], 32, 1)
        require(not options and not command.get("description"), "a message command has no options or description")
        return
    within("options", options, 25)
    for named in (command, *options):
        within("name", named["name"], 32, 1)
        within("description", named["description"], 100, 1)
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "required options must come first")
