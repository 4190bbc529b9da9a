"""A scenario's zip: one YAML file, with its pictures and handouts. Nothing of it is ever written to a disk."""

import hashlib
import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from bot.files import uploads
from bot.files.problems import MAX_EXPANDED, MEGABYTE, FileError, Problem, file_error, quote
from bot.files.uploads import Upload
from engine.core import limits
from engine.core.injects.handouts import FOLDER
from engine.core.refusal import Refusal

MOST_FILES = 200
MOST_ENTRIES = 5_000
"""With folders and the litter of file managers."""
LONGEST_NAME = 200
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)

_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_PICTURE = re.compile(rf"(?!{FOLDER}/).*\.(png|jpe?g|webp)", re.IGNORECASE)
_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Member(NamedTuple):
    digest: str
    data: bytes


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_zip(data: bytes) -> zipfile.ZipFile:
    """A zip whose declared size is within the limit. Read its members with `read_member`, which holds them to it."""
    if data.count(_ENTRY) > MOST_ENTRIES * 10:
        raise file_error(None, f"It holds more files than the limit, {MOST_FILES}.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_FAULTS:
        raise file_error(None, "It is damaged or cut short. Save it again.") from None
    if len(archive.infolist()) > MOST_ENTRIES:
        raise file_error(None, f"It holds more files than the limit, {MOST_FILES}.")
    if sum(entry.file_size for entry in archive.infolist()) > MAX_EXPANDED:
        raise file_error(None, f"Unzipped, it is larger than the limit, {MAX_EXPANDED // MEGABYTE} MB.")
    for entry in archive.infolist():
        if entry.flag_bits & _ENCRYPTED:
            raise file_error(None, "It has a password. Save it without one.")
        # The other methods cannot be unpacked a piece at a time, so a false size would go unchecked.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise file_error(None, "It uses a compression that I do not read. Save it as an ordinary (deflate) zip.")
    return archive


def read_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as member:
            return member.read(entry.file_size + 1)
    except ZIP_FAULTS:
        raise _fault(entry.filename, "It is damaged. Make the file again.") from None


def unzip(data: bytes) -> tuple[bytes, dict[str, Member]]:
    """The YAML, and the other files by their path from its folder."""
    entries: dict[str, zipfile.ZipInfo] = {}
    archive = open_zip(data)
    for entry in archive.infolist():
        name = _name_of(entry)
        if _ESCAPES.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise _fault(name, "It points outside the zip. A scenario can use only its own files.")
        if name.endswith("/") or _LITTER.search(name):
            continue
        if len(name) > LONGEST_NAME:
            raise _fault(name, f"Its name is longer than the limit, {LONGEST_NAME} characters.")
        if entry.file_size > limits.ATTACHMENT_BYTES:
            raise _fault(name, f"It is larger than the limit for one file, {limits.ATTACHMENT_BYTES // MEGABYTE} MB.")
        if entries.setdefault(name, entry) is not entry:
            raise _fault(name, "It is in the zip twice. Keep one.")
    if len(entries) > MOST_FILES:
        raise file_error(None, f"It holds more files than the limit, {MOST_FILES}.")
    main = _scenario_among(list(entries))
    folder, source = main[: main.rfind("/") + 1], read_member(archive, entries.pop(main))
    members = {}
    for name, entry in sorted(entries.items()):
        if name.startswith(folder) and (content := read_member(archive, entry)):
            try:
                uploads.check_pixels(Upload(name, content))
            except Refusal as refusal:
                raise _fault(name, str(refusal)) from None
            if _PICTURE.fullmatch(name.removeprefix(folder)) and not uploads.is_whole_picture(content):
                raise _fault(name, "This picture is damaged or cut short. Save it again as PNG or JPEG.")
            members[name.removeprefix(folder)] = Member(hashlib.sha256(content).hexdigest(), content)
    return source, members


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Windows writes backslashes; macOS writes UTF-8 without saying so, and its accents apart."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        name = (
            unmarked if "\ufffd" not in (unmarked := name.encode("cp437", "replace").decode(errors="replace")) else name
        )
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")


def _scenario_among(names: Sequence[str]) -> str:
    texts = [name for name in names if name.lower().endswith((".yaml", ".yml"))]
    texts = [name for name in texts if FOLDER not in name.lower().split("/")[:-1]]
    if not texts:
        raise file_error(None, "There is no scenario in this zip. It needs one file whose name ends in .yaml.")
    top = [name for name in texts if name.count("/") == min(text.count("/") for text in texts)]
    named = [name for name in top if name.lower().rpartition("/")[2] in ("scenario.yaml", "scenario.yml")]
    if len(named or top) > 1:
        raise file_error(None, f"It holds {quote(top[0])} and {quote(top[1])}. Name the one to play scenario.yaml.")
    return (named or top)[0]


def _fault(name: str, message: str) -> FileError:
    return FileError([Problem(f"file {quote(name)}", message)])
