"""The painter of news items, social posts, emails and orders. Each is marked as exercise material."""

from collections.abc import Mapping
from typing import Any

from engine.core.media.mock_ups import MockUp
from renderers.media import layouts
from renderers.media.page import Page

__all__ = ["paint"]


def paint(view: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> bytes:
    mock_up = MockUp.model_validate(view)
    lay_out, paper = layouts.BY_MEDIUM[mock_up.medium]
    page = Page(paper)
    lay_out(page, mock_up, files or {})
    return page.finish()
