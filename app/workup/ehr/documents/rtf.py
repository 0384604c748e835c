"""The text of an RTF document.

striprtf extracts the text. On its own it keeps hidden and struck-out text and loses track of a
font's encoding, so `_Decoder` first removes the hidden text and decodes the rest to Unicode.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from striprtf.striprtf import charset_map, font_table_group, rtf_to_text

from workup.ehr.documents.tables import Row, table_lines
from workup.errors import InputError

_LONGEST_FONT_ENTRY = 400
_DAMAGED = "the RTF is damaged"
_HIDING = ("strike", "striked", "deleted", "v")
_WESTERN = "cp1252"
_NEUTRAL_CHARSETS = (1, 2, 255)
"""The font charsets that name no encoding: default, symbol and OEM."""
_CELL = "\x1f"
_UNDECODED = "\ufdd0"
_TOKEN = re.compile(
    r"\\(?P<word>[a-z]{1,32})(?P<number>-?\d{1,10})? ?|\\'(?P<byte>[0-9a-f]{2})"
    r"|\\(?P<literal>[\\{}])|(?P<brace>[{}])|(?P<raw>[\x80-\xff])"
    r"|(?P<plain>[^\\{}\r\n\x80-\xff]+)|(?P<gap>[\r\n]+)|\\.?",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)

codecs.register_error("workup-rtf", lambda error: (_UNDECODED, getattr(error, "end", 0)))


def rtf_text(source: str, *, is_decoded: bool) -> str:
    """Return the text, in time that is linear in the length of the source.

    Unless the source `is_decoded`, each of its characters is one byte.
    """
    if not source.lstrip().startswith("{\\rtf"):
        raise InputError(_DAMAGED)
    try:
        source = "".join(_Decoder(source, is_decoded=is_decoded).pieces())
        # striprtf finds hyperlinks and fonts with patterns that backtrack over a whole line, and
        # the first loses the text between two links. RTF ignores the space and the breaks added.
        source = source.replace("{\\field{", "{\\field {").replace(";", ";\n")
        fonts = font_table_group(source).split(";")  # type: ignore[no-untyped-call]
        if max(map(len, fonts)) > _LONGEST_FONT_ENTRY:
            raise InputError(_DAMAGED)
        text: str = rtf_to_text(source)  # type: ignore[no-untyped-call]
        # RTF spells a character beyond U+FFFF as its two UTF-16 halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")
    except (ValueError, LookupError, TypeError, OverflowError):
        raise InputError(_DAMAGED) from None
    if _UNDECODED in text:
        raise InputError(_DAMAGED)
    return "\n".join(_with_tables(text)).strip()


def _with_tables(text: str) -> Iterator[str]:
    for is_table, group in groupby(text.split("\n"), lambda line: _CELL in line):
        lines = list(group)
        rows = (Row([c.strip() for c in line.removesuffix(_CELL).split(_CELL)]) for line in lines)
        yield from table_lines(rows) if is_table else lines


@dataclass(frozen=True, slots=True)
class _Group:
    """The formatting in force within one pair of braces."""

    font: int | None = None
    hiding: frozenset[str] = frozenset()
    fallbacks: int = 1
    """How many characters follow a Unicode one, for readers that do not know it."""


class _Decoder:
    """Rewrites a document with its text as Unicode, and without what is hidden."""

    def __init__(self, source: str, *, is_decoded: bool) -> None:
        self._source, self._is_decoded = source, is_decoded
        self._position = 0
        self._groups = [_Group()]
        self._code_page = _WESTERN
        self._default_font: int | None = None
        self._encodings: dict[int | None, str] = {}
        self._to_skip = 0
        self._unfinished: codecs.IncrementalDecoder | None = None
        """The decoder that holds the first byte of a multi-byte character, if one is pending."""

    def pieces(self) -> Iterator[str]:
        """Yield the document."""
        while token := _TOKEN.match(self._source, self._position):
            self._position, kind = token.end(), token.lastgroup
            if token["word"]:
                yield self._word(token["word"], token["number"], token[0])
            elif kind in ("byte", "literal", "raw", "plain"):
                yield self._shown(self._characters(kind, token[kind]))
            elif kind != "gap":
                yield self._other(token[0])

    def _characters(self, kind: str, written: str) -> str:
        if self._to_skip:
            skipped = min(self._to_skip, len(written)) if kind == "plain" else 1
            self._to_skip -= skipped
            return written[skipped:] if kind == "plain" else ""
        if kind == "byte":
            return self._decoded(int(written, 16))
        if kind == "raw" and not self._is_decoded:
            text = self._decoded(ord(written), is_raw=True)
            following = self._source[self._position : self._position + 2]
            if self._unfinished and following and following != "\\'":
                self._position += 1  # The second byte may be a brace or a backslash.
                text += self._decoded(ord(following[0]))
            return text
        if self._unfinished and written[0].isascii():
            return self._decoded(ord(written[0])) + written[1:]
        return written

    def _decoded(self, byte: int, *, is_raw: bool = False) -> str:
        font = self._groups[-1].font
        encoding = self._encodings.get(self._default_font if font is None else font)
        # A writer that puts raw bytes under a Western font means those of its own code page.
        if encoding is None or (is_raw and encoding == _WESTERN):
            encoding = self._code_page
        decoder = self._unfinished or codecs.getincrementaldecoder(encoding)("workup-rtf")
        text = decoder.decode(bytes([byte]))
        self._unfinished = None if text else decoder
        return text

    def _word(self, word: str, argument: str | None, written: str) -> str:
        group, number = self._groups[-1], int(argument or 0)
        self._to_skip = 0
        if word == "u":
            self._to_skip = group.fallbacks
            return self._shown(chr(number % 0x10000)) if argument else ""
        if word in ("cell", "nestcell"):
            return _CELL
        if word == "uc":
            group = replace(group, fallbacks=max(number, 0))
        elif word == "f":
            group = replace(group, font=number)
        elif word == "plain":
            group = _Group(fallbacks=group.fallbacks)
        elif word in _HIDING:
            hiding = group.hiding - {word} if argument == "0" else group.hiding | {word}
            group = replace(group, hiding=hiding)
        elif word == "bin":
            self._position += max(number, 0)
            return ""
        else:
            self._declare(word, number)
        self._groups[-1] = group
        return f"{written.rstrip()} "

    def _declare(self, word: str, number: int) -> None:
        font = self._groups[-1].font
        if word == "deff":
            self._default_font = number
        elif word == "ansicpg":
            self._code_page = _codec(f"cp{number}") or self._code_page
        elif word == "cpg" and (codec := _codec(f"cp{number}")):
            self._encodings[font] = codec
        elif word == "fcharset" and number not in _NEUTRAL_CHARSETS:  # noqa: SIM102
            if codec := _codec(charset_map.get(number, "")):
                self._encodings[font] = codec

    def _other(self, written: str) -> str:
        self._to_skip = 0
        if written == "{":
            self._groups.append(self._groups[-1])
        elif written == "}" and len(self._groups) > 1:
            self._groups.pop()
        return written

    def _shown(self, text: str) -> str:
        if self._groups[-1].hiding:
            return ""
        return text.replace("\\", "\\\\").replace("{", "\\{").replace("}", "\\}")


def _codec(name: str) -> str | None:
    try:
        return codecs.lookup(name).name
    except LookupError:
        return None
