"""Follows which specimen a passage is speaking of: glucose under `CSF` is not the blood's."""

import re

from workup.knowledge.measurements import BLOOD
from workup.text.measurements.labels import Label

_BLOCK_START = re.compile(r"[^.。\n\d]{0,40}\n")
_BLOCK_END = re.compile(r"\n[^\n]{90}|\.[ \t]*\n|。")
_SENTENCE_END = re.compile(r"\.\s|。|\n")
_TITLE_END = re.compile(r" *(?:[:\n]|$)")


class Specimens:
    """A heading holds to the end of its sentence or, if it ends a line, of the table below it."""

    def __init__(self, text: str) -> None:
        self.current = BLOOD
        self._text = text
        self._in_block = False
        self._checked = 0
        """Up to here, the specimen is known to hold."""
        self._prefix: Label | None = None

    def reach(self, label: Label) -> None:
        """Advance to a label, ending the heading in force if the label lies beyond its scope."""
        if self.current != BLOOD and label.start >= self._checked:
            ending = _BLOCK_END if self._in_block else _SENTENCE_END
            if ending.search(self._text, self._checked, label.start + 1):
                self.current = BLOOD
            self._checked = label.start
        prefix, self._prefix = self._prefix, None
        if prefix and self._text[prefix.end : label.start] in ("", " "):
            self._enter(prefix.meaning.prefixes, label.start, block=False)

    def note(self, label: Label) -> None:
        """Take in a label that has no value, and so may be a heading."""
        meaning = label.meaning
        is_title = bool(_TITLE_END.match(self._text, label.end))
        if meaning.heads == BLOOD and self._in_block and not is_title:
            return  # "Blood negative" is a line of a urine table.
        if meaning.heads or (meaning.prefixes and is_title):
            block = _BLOCK_START.match(self._text, label.end)
            start = block.end() if block else label.end
            self._enter(meaning.heads or meaning.prefixes, start, block=bool(block))
        elif meaning.prefixes:
            self._prefix = label

    def _enter(self, specimen: str | None, start: int, *, block: bool) -> None:
        self.current, self._checked, self._in_block = specimen or BLOOD, start, block
