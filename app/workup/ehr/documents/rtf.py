"""The text of an RTF document."""

import re

from striprtf.striprtf import PATTERN, font_table_group, rtf_to_text

from workup.errors import InputError

_LONGEST_FONT_ENTRY = 400
_DAMAGED = "the RTF is damaged"
_HIDING = ("strike", "striked", "deleted", "v")
_ANY_HIDING = re.compile(rf"\\(?:{'|'.join(_HIDING)})(?![a-z])")


def rtf_text(source: str) -> str:
    """Return the text, in time that is linear in the length of the source."""
    if _ANY_HIDING.search(source):
        source = _without_hidden_text(source)
    # striprtf finds hyperlinks and fonts with patterns that backtrack over a whole line, and the
    # first loses the text between two links. RTF ignores the space and the line breaks added here.
    source = source.replace("{\\field{", "{\\field {").replace(";", ";\n")
    fonts = font_table_group(source).split(";")  # type: ignore[no-untyped-call]
    if not source.lstrip().startswith("{\\rtf") or max(map(len, fonts)) > _LONGEST_FONT_ENTRY:
        raise InputError(_DAMAGED)
    try:
        text: str = rtf_to_text(source)  # type: ignore[no-untyped-call]
        # RTF spells a character beyond U+FFFF as its two UTF-16 halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16").strip()
    except (ValueError, LookupError, TypeError, OverflowError):
        raise InputError(_DAMAGED) from None


def _without_hidden_text(source: str) -> str:
    """Drop what is struck out, deleted or hidden, which striprtf would keep."""
    groups: list[frozenset[str]] = [frozenset()]

    def keep(token: re.Match[str]) -> str:
        word, number, byte, _, brace, character = token.groups()
        if brace == "{":
            groups.append(groups[-1])
        elif brace and len(groups) > 1:
            groups.pop()
        elif word in _HIDING:
            groups[-1] = groups[-1] - {word} if number == "0" else groups[-1] | {word}
        elif word == "plain":
            groups[-1] = frozenset()
        elif groups[-1] and (byte or character or word == "u"):
            return ""
        return token[0]

    return PATTERN.sub(keep, source)
