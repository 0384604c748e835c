"""One section of a field, in which spans of words become offsets, quotations and mentions."""

from typing import NamedTuple

from workup.assessment import Mention
from workup.text.finder import Found
from workup.text.matching.spans import WordSpan
from workup.text.sections import Section
from workup.text.spotting import Target


class Excerpt(NamedTuple):
    """A section, with what was found in its body and all of its field's text as shown."""

    field: str
    text: str
    section: Section
    found: Found

    def offsets(self, span: WordSpan) -> tuple[int, int]:
        """Return where some of its words start and end in the field."""
        start, end = self.found.words.span(span.first, span.stop)
        return self.section.body + start, self.section.body + end

    def quote(self, span: WordSpan) -> str:
        """Return some of its words as they are written."""
        return self.text[slice(*self.offsets(span))]

    def mention(self, target: Target, start: int, end: int) -> Mention:
        """Describe a judged target. Where no cue decided its status, its heading or wording did."""
        cue = None
        if target.cue:
            cue = self.quote(target.cue)
        elif target.status == "absent":
            cue = self.text[start:end]
        elif target.status != "present":
            heading = self.text[self.section.start : self.section.body]
            cue = heading.strip(" \t\r\n:：#*_【】[]") or self.field
        return Mention(
            section=self.field,
            start=start,
            end=end,
            text=self.text[start:end],
            concept=target.concept,
            status=target.status,
            cue=cue,
            grade=target.grade,
            celsius=target.celsius,
            duration=target.duration,
            site=target.site,
            side=target.side,
        )
