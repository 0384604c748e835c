"""Splits a field into sections at its headings."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from workup.text.lexicon import HeadingKind
from workup.text.matching.words import HAN, fold

_LONGEST = 64
"""Characters in a heading with its decoration."""
_HEADING_END = re.compile(r"[:】\]\r\n]|(?: |(?<=[A-Za-z]))-{1,2}(?= )")
_NAME_START = re.compile(rf"(?<![A-Za-z/&'])[A-Za-z]|[{HAN}]")
_LINE_OPENING = re.compile(
    r"[ \t]*(?:#{1,6}|[-*•=>]+|\(?(?:\d{1,2}|[IVX]{1,4}|[一二三四五六七八九十])[.)、])?[ \t*_【\[]*"
)
_AFTER_HEADING = re.compile(r"[*_]*[ \t]*:?[*_]*")
_DECORATION = " \t*_【[#="
_SOAP: dict[str, HeadingKind] = {
    "S": "present_illness",
    "O": "physical_exam",
    "A": "assessment",
    "P": "assessment",
}
_BULLET = re.compile(r"\s*[-*•] ")
_NEVER_PROSE = ("主诉", "查体")
"""Two-character headings that need no punctuation before them, unlike the 诊断 of 外院诊断."""
_PULSE = re.compile(r"\s*\d{2,3}(?!\d)")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_SAME_LINE_TEXT = re.compile(r"[ \t]*\S")


class Section(NamedTuple):
    """A heading runs from `start` to `body`, and its text from `body` to `end`."""

    kind: HeadingKind | None
    start: int
    body: int
    end: int


class Sectionizer:
    """Recognises headings by their wording and their position in the text."""

    def __init__(self, headings: Mapping[str, HeadingKind]) -> None:
        self._kinds = {_key(fold(name)): kind for name, kind in headings.items()}

    def split(self, folded: str, kind: HeadingKind | None) -> list[Section]:
        """Split a field whose own kind is `kind`. The sections cover the whole of it."""
        sections = [Section(kind, 0, 0, len(folded))]
        in_soap = False
        for mark in _HEADING_END.finditer(folded):
            last = sections[-1]
            found = self._heading(folded, mark, in_soap=in_soap)
            if found is None or found[1].start < last.body:
                continue
            name, heading = found
            if last.kind == "assessment" and heading.kind == "medications":
                continue  # What is prescribed belongs to the plan.
            in_soap |= name.lower() in ("s", "o", "subjective", "objective")
            sections[-1:] = last._replace(end=heading.start), heading
        return _resume_after_opening_diagnosis(folded, sections)

    def _heading(
        self, text: str, mark: re.Match[str], *, in_soap: bool
    ) -> tuple[str, Section] | None:
        """Return the longest heading that ends at a mark, with its name."""
        window_start = max(0, mark.start() - _LONGEST)
        line_start = max(text.rfind(c, window_start, mark.start()) + 1 for c in "\r\n")
        offset = max(window_start, line_start)
        window = text[offset : mark.start()].rstrip(_DECORATION + ".")
        for candidate in _NAME_START.finditer(window, window.rfind(":") + 1):
            name, before = window[candidate.start() :], window[: candidate.start()]
            kind = self._kinds.get(_key(name))
            if name in _SOAP and mark[0] == ":" and not _PULSE.match(text, mark.end()):
                kind = _SOAP[name] if in_soap or name in "SO" else None
            opens_line = offset == line_start and bool(kind and _LINE_OPENING.fullmatch(before))
            if kind and _is_placed(name, before, mark[0], opens_line=opens_line):
                start = offset + (0 if opens_line else len(before.rstrip(_DECORATION)))
                after = None if mark[0] in "\r\n" else _AFTER_HEADING.match(text, mark.end())
                return name, Section(kind, start, after.end() if after else mark.start(), len(text))
        return None


def _key(name: str) -> str:
    return name.lower().replace(" and ", "&").replace(" ", "").replace("-", "").replace(".", "")


def _is_placed(name: str, before: str, mark: str, *, opens_line: bool) -> bool:
    if mark in ("】", "]"):
        return before.endswith(("【", "["))
    if mark != ":":
        # A wrapped sentence can leave "plan." alone on a line, and a list can hold "- Allergies".
        return opens_line and not name[0].islower() and not _BULLET.match(before)
    if opens_line or before.rstrip(_DECORATION)[-1:] in ".;!?。|":
        return True
    if name.isascii():
        return name[0].isupper() and (len(name) > 1 or before.endswith(" "))
    return not before[-1].isalpha() or before[-1].isascii() or len(name) > 2 or name in _NEVER_PROSE


def _resume_after_opening_diagnosis(text: str, sections: list[Section]) -> list[Section]:
    """End a one-paragraph 'Diagnosis: …' that opens a note, so that the story after it is read."""
    if len(sections) < 2 or sections[1].kind != "assessment" or text[: sections[1].start].strip():
        return sections
    opening = sections[1]
    blank = _BLANK_LINE.search(text, opening.body, opening.end)
    if not blank or not _SAME_LINE_TEXT.match(text, opening.body):
        return sections
    story = Section(sections[0].kind, blank.end(), blank.end(), opening.end)
    return [sections[0], opening._replace(end=blank.end()), story, *sections[2:]]
