"""From an attachment's base64 to its text, by media type."""

import base64
import codecs
from email.message import Message

from workup.ehr.documents.cda import cda_parts
from workup.ehr.documents.markup import html_text
from workup.ehr.documents.rtf import rtf_text
from workup.ehr.documents.sections import NOTE, Part
from workup.errors import InputError

MAX_ATTACHMENT_BYTES = 5_000_000

_FORMATS = {
    **dict.fromkeys(("text/plain", "text/markdown"), "plain"),
    **dict.fromkeys(("text/html", "application/xhtml+xml"), "html"),
    **dict.fromkeys(("text/rtf", "application/rtf"), "rtf"),
    **dict.fromkeys(
        ("text/xml", "application/xml", "application/hl7-v3+xml", "application/cda+xml"), "cda"
    ),
}
_NOT_CHARSETS = frozenset({"idna", "punycode", "unicode-escape", "raw-unicode-escape"})


def is_readable(content_type: str | None) -> bool:
    """Tell whether an attachment of this type is worth fetching."""
    return _header(content_type).get_content_type() in _FORMATS


def read_attachment(content_type: str | None, data: str) -> list[Part]:
    """Return the attachment's text. The `InputError` completes "could not be read, as…"."""
    header = _header(content_type)
    form = _FORMATS.get(header.get_content_type())
    if form is None:
        raise InputError("the format is not plain text, HTML, RTF or C-CDA")
    try:
        content = base64.b64decode("".join(data.split()), validate=True)
    except ValueError:
        raise InputError("the data is not base64") from None
    if len(content) > MAX_ATTACHMENT_BYTES:
        raise InputError(f"the attachment is over {MAX_ATTACHMENT_BYTES:,} bytes")
    charset = header.get_content_charset()
    if form == "cda":
        return cda_parts(_decode(content, charset) if charset else content)
    text = _decode(content, charset or ("cp1252" if form == "rtf" else "utf-8"))
    text = html_text(text) if form == "html" else rtf_text(text) if form == "rtf" else text
    return [Part(NOTE, _checked(text))]


def _header(content_type: str | None) -> Message:
    header = Message()
    header["Content-Type"] = content_type or "text/plain"
    return header


def _decode(content: bytes, charset: str) -> str:
    try:
        if codecs.lookup(charset).name in _NOT_CHARSETS:
            raise LookupError(charset)
        return _checked(content.decode(charset).removeprefix("\ufeff"))
    except (LookupError, ValueError):
        raise InputError(
            "the text is not in the charset that `contentType` states (UTF-8 if it states none)"
        ) from None


def _checked(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in set(text)):
        raise InputError("the data is not text. State its charset in `contentType`")
    return text
