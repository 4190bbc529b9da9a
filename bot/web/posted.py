"""Reading what a browser posts, within the limits."""

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import HttpProcessingError

from bot.files.uploads import Upload
from engine.core import limits
from engine.core.refusal import Refusal, quoted

UNREADABLE = "I could not read that request. Reload the page, and try again."
MOST_FIELDS = 20
TEXT_BYTES = 1024 * 1024


async def _read(part: BodyPartReader, most: int) -> bytes | None:
    """None if it is longer than that."""
    data = bytearray()
    while chunk := await part.read_chunk(2**16):
        data += chunk
        if len(data) > most:
            return None
    return bytes(data)


async def read_posted(request: web.Request) -> tuple[dict[str, str], list[Upload]]:
    """A form's fields and files. Nothing beyond a limit is kept in memory."""
    try:
        if request.content_type != "multipart/form-data":
            return {name: str(value) for name, value in (await request.post()).items()}, []
        return await _read_parts(request)
    except (ValueError, LookupError, RuntimeError, HttpProcessingError, web.HTTPRequestEntityTooLarge) as error:
        raise Refusal(UNREADABLE) from error


async def _read_parts(request: web.Request) -> tuple[dict[str, str], list[Upload]]:
    fields: dict[str, str] = {}
    uploads: list[Upload] = []
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or len(fields) >= MOST_FIELDS:
            raise Refusal(UNREADABLE)
        if part.filename:
            if len(uploads) == limits.ATTACHMENTS:
                raise Refusal(f"A message can have at most {limits.ATTACHMENTS} attachments.")
            if (data := await _read(part, limits.ATTACHMENT_BYTES)) is None:
                most = limits.ATTACHMENT_BYTES // 2**20
                raise Refusal(f"{quoted(part.filename)} is too large. The limit is {most} MB an attachment.")
            uploads.append(Upload(part.filename, data))
        elif (data := await _read(part, TEXT_BYTES)) is None:
            raise Refusal(f"That is too long. The limit is {limits.TEXT_FIELD:,} characters a field: shorten it.")
        else:
            fields[part.name or ""] = data.decode(errors="replace")
    return fields, uploads
