"""From a document's bytes to its text, in the encoding that it or its sender declares."""

import codecs
import re
from contextlib import suppress

from workup.errors import InputError

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    "<".encode("utf-16-le"): "utf-16-le",
    "<".encode("utf-16-be"): "utf-16-be",
}
_DECLARATION = re.compile(
    rb"""<(?:\?xml|meta)\b[^<>]{0,200}?\b(?:encoding|charset)\s{0,9}=\s{0,9}["']?([\w.:-]{1,40})""",
    re.IGNORECASE,
)
_HEAD = 4_096
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "iso8859-1": "cp1252", "big5": "cp950"}
"""Text with these labels is often in a larger charset, so that is tried first."""
_NOT_CHARSETS = frozenset({"idna", "punycode", "unicode-escape", "raw-unicode-escape"})


def decode(content: bytes, stated: str | None, *, is_markup: bool = False) -> str:
    """Decode by the byte-order mark, the `stated` charset or the markup's own, or else as UTF-8.

    `bytes.decode` does the work, and this only chooses the codec. The parsers cannot choose: expat
    knows no Chinese encoding, and libxml2 takes HTML that declares nothing for Latin-1. A charset
    detector would guess, where this refuses the note and says why.
    """
    marked = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    declared = _declared(content) if is_markup else None
    for charset in [label for label in (marked, stated, declared) if label] or ["utf-8"]:
        with suppress(LookupError, ValueError):
            name = codecs.lookup(charset).name
            for codec in () if name in _NOT_CHARSETS else (_SUPERSETS.get(name, name), name):
                with suppress(UnicodeError):
                    return content.decode(codec).removeprefix("\ufeff").rstrip("\0")
    raise InputError(
        "the text is not in the charset that it or `contentType` states (UTF-8 if neither does)"
    )


def _declared(content: bytes) -> str | None:
    """Read the declaration. One that can be read as ASCII is wrong if it says UTF-16."""
    match = _DECLARATION.search(content, 0, _HEAD)
    label = match[1].decode().lower() if match else None
    return "utf-8" if label and label.startswith(("utf-16", "unicode")) else label
