"""Splits a field into sections at its headings."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from workup.text.lexicon import HeadingKind
from workup.text.matching.words import HAN

_LONGEST = 64
"""Characters in a heading with its decoration."""
_HEADING_END = re.compile(r"[:】\]]|(?<=\S) +-+(?= )|(?<=\S)[ \t]{0,8}(?=[\r\n])")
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
_VALUE = re.compile(r"\s*\d{2,3}(?!\d)")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_SAME_LINE_TEXT = re.compile(r"[ \t]*\S")


class Section(NamedTuple):
    """A heading runs from `start` to `body`, and its text from `body` to `end`."""

    kind: HeadingKind | None
    start: int
    body: int
    end: int


class Sectioner:
    """Knows a heading by its name and its place.

    A name is a heading if it opens a line and either fills it or is followed by a colon or a dash.
    Within a line it needs a colon, and punctuation before it or a capital letter.
    """

    def __init__(self, headings: Mapping[str, HeadingKind]) -> None:
        self._kinds = {_key(name): kind for name, kind in headings.items()}

    def split(self, folded: str, kind: HeadingKind | None) -> list[Section]:
        """Split a field whose own kind is `kind`. The sections cover the whole of it."""
        sections = [Section(kind, 0, 0, len(folded))]
        for heading in self._headings(folded):
            if heading.start >= sections[-1].body:
                sections[-1] = sections[-1]._replace(end=heading.start)
                sections.append(heading)
        return _resume_after_opening_diagnosis(folded, sections)

    def _headings(self, text: str) -> Iterator[Section]:
        in_soap = False
        for mark in _HEADING_END.finditer(text):
            window_start = max(0, mark.start() - _LONGEST)
            line_start = max(text.rfind(c, window_start, mark.start()) + 1 for c in "\r\n")
            window = text[max(window_start, line_start) : mark.start()]
            offset = mark.start() - len(window)
            window = window.rstrip(_DECORATION + ".")
            for candidate in _NAME_START.finditer(window):
                name, before = window[candidate.start() :], window[: candidate.start()]
                kind = self._kinds.get(_key(name))
                if name in _SOAP and mark[0] == ":" and not _VALUE.match(text, mark.end()):
                    kind = _SOAP[name] if in_soap or name in "SO" else None
                opens_line = offset == line_start and bool(_LINE_OPENING.fullmatch(before))
                if kind and _is_placed(name, before, mark[0], opens_line=opens_line):
                    in_soap |= name.lower() in ("s", "o", "subjective", "objective")
                    start = offset + (0 if opens_line else len(before.rstrip(_DECORATION)))
                    after = _AFTER_HEADING.match(text, mark.end())
                    yield Section(kind, start, after.end() if after else mark.end(), len(text))
                    break


def _key(name: str) -> str:
    return name.lower().replace(" and ", "&").replace(" ", "").replace("-", "").replace(".", "")


def _is_placed(name: str, before: str, mark: str, *, opens_line: bool) -> bool:
    if opens_line:
        # A wrapped sentence can leave "plan." alone on a line.
        return mark in (":", "】", "]") or not name[0].islower()
    if mark in ("】", "]"):
        return before.endswith(("【", "["))
    if mark != ":":
        return False
    previous = before.rstrip(_DECORATION)[-1:]
    if previous in ".;!?。|":
        return True
    if name.isascii():
        return name[0].isupper() and (len(name) > 1 or before.endswith(" "))
    return not before[-1].isalpha() or before[-1].isascii() or len(name) > 2 or name in _ALWAYS


_ALWAYS = ("主诉", "查体")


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
