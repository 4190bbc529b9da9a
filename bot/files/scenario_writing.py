"""Writing a scenario back to a file, with what was changed at the table."""

import io
import zipfile
from collections.abc import Mapping
from typing import Any

import yaml
from pydantic import BaseModel

from bot.files.scenarios import open_scenario


def write_scenario(
    source: bytes, model: type[BaseModel], keys: Mapping[str, Any], pictures: Mapping[str, bytes]
) -> tuple[str, bytes]:
    """The file's suffix and content: YAML, or a zip if it has other files. An empty key is left out."""
    manuscript = open_scenario(source)
    manuscript.read(model)  # this settles which of its values are text
    whole = {key: value for key, value in {**manuscript.root.value(), **keys}.items() if value}
    whole = dict(sorted(whole.items(), key=lambda pair: pair[0] == "injects"))
    text = yaml.safe_dump(whole, allow_unicode=True, sort_keys=False, width=110).encode()
    files = {**{name: member.data for name, member in manuscript.members.items()}, **pictures}
    if not files:
        return "yaml", text
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in {"scenario.yaml": text, **files}.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return "zip", packed.getvalue()
