"""From an attachment's base64 to its text, by media type."""

import base64
import re
from contextlib import suppress
from email.message import Message

from workup.ehr.documents.cda import cda_parts
from workup.ehr.documents.charsets import decode
from workup.ehr.documents.markup import html_text
from workup.ehr.documents.rtf import rtf_text
from workup.ehr.documents.sections import NOTE, SectionText
from workup.errors import InputError

MAX_ATTACHMENT_BYTES = 5_000_000

_RTF_HEADER = 200
_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")
_FORMATS = {
    **dict.fromkeys(("text/plain", "text/markdown"), "plain"),
    **dict.fromkeys(("text/html", "application/xhtml+xml"), "html"),
    **dict.fromkeys(("text/rtf", "application/rtf"), "rtf"),
    **dict.fromkeys(
        ("text/xml", "application/xml", "application/hl7-v3+xml", "application/cda+xml"), "cda"
    ),
}


def is_readable(content_type: str | None) -> bool:
    """Tell whether an attachment of this type is worth fetching."""
    return _header(content_type).get_content_type() in _FORMATS


def read_attachment(content_type: str | None, data: str) -> list[SectionText]:
    """Return the attachment's text, by section.

    An `InputError`'s message is a clause that follows "A note could not be read, as".
    """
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
    if form == "rtf":
        return [SectionText(NOTE, _checked(_rtf(content, charset)))]
    text = _checked(decode(content, charset, is_markup=form != "plain"))
    if form == "cda":
        return cda_parts(text)
    return [SectionText(NOTE, _checked(html_text(text)) if form == "html" else text)]


def _rtf(content: bytes, charset: str | None) -> str:
    """RTF names its own encodings, but one that was stored as text may have been converted."""
    is_east_asian = b"\\ansicpg9" in content[:_RTF_HEADER]  # Its bytes can pass for UTF-8.
    if charset or not is_east_asian or not content.lstrip().startswith(b"{"):
        with suppress(InputError):
            return rtf_text(decode(content, charset), is_decoded=True)
    return rtf_text(content.decode("latin-1"), is_decoded=False)


def _header(content_type: str | None) -> Message:
    header = Message()
    header["Content-Type"] = content_type or "text/plain"
    return header


def _checked(text: str) -> str:
    if _NOT_TEXT.search(text):
        raise InputError("the data is not text. State its charset in `contentType`")
    return text
