"""What XLSX and DOCX files share: each is a zip of XML, which can unpack into more than the machine has memory for."""

import re
import zipfile
from collections.abc import Iterator

from bot.files.problems import MEGABYTE, FileError, file_error
from bot.files.scenario_zips import ZIP_FAULTS, is_zip, open_zip, read_member

MOST_XML = 40 * MEGABYTE
MOST_TAGS = 1_500_000
MOST_TAGS_OF_SETTINGS = 200_000
"""Styles and the like."""

_CONTENT = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml|word/document\d?\.xml")
_MEDIA = re.compile(r"(xl|word)/(media|embeddings|fonts)/.*(?<!\.xml)")


def has_member(data: bytes, name: re.Pattern[str]) -> bool:
    """The members' names stand unpacked in a zip's directory."""
    try:
        return is_zip(data) and any(map(name.fullmatch, open_zip(data).namelist()))
    except FileError:
        return False


def checked_parts(data: bytes, what: str) -> Iterator[bytes]:
    """Each XML part of a `workbook` or a `document`, for as long as they are within the limits."""
    archive = open_zip(data)
    size = tags = settings = 0
    for entry in archive.infolist():
        if _MEDIA.fullmatch(entry.filename) and not _may_be_xml(archive, entry):
            continue
        size += entry.file_size
        content = read_member(archive, entry) if size <= MOST_XML else b""
        tags += content.count(b"<")
        settings += 0 if _CONTENT.fullmatch(entry.filename) else content.count(b"<")
        if size > MOST_XML or tags > MOST_TAGS or settings > MOST_TAGS_OF_SETTINGS:
            raise too_large(what)
        if b"<!DOCTYPE" in content.replace(b"\0", b""):
            raise file_error(None, f"This {what} has XML that no office program writes. Save it again.")
        yield content


def too_large(what: str) -> FileError:
    cells = f", or about {MOST_TAGS // 5:,} cells" if what == "workbook" else f", or {MOST_TAGS:,} XML tags"
    limit = f"{MOST_XML // MEGABYTE} MB unpacked{cells}"
    return file_error(None, f"This {what} passes the limit of {limit}. Copy the list into a new one.")


def damaged(what: str) -> FileError:
    return file_error(None, f"This {what} is damaged. Open it and save it again.")


def _may_be_xml(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bool:
    try:
        with archive.open(entry) as member:
            return b"<" in member.read(4) and not entry.filename.endswith(".svg")
    except ZIP_FAULTS:
        return True
