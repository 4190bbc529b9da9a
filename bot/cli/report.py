"""What `whitecell check` found in a file."""

from dataclasses import dataclass, field
from typing import Any

from bot.files.problems import Problem


@dataclass
class Report:
    kind: str
    summary: str = ""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
