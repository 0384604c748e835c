"""The text of an RTF document."""

from striprtf.striprtf import font_table_group, rtf_to_text

from workup.errors import InputError

_LONGEST_FONT_ENTRY = 400
_DAMAGED = "the RTF is damaged"


def rtf_text(source: str) -> str:
    """Return the text, in time that is linear in the length of the source."""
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
