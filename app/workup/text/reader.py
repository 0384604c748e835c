"""The reader: from a case's text to its passages and the findings that they mention.

Each field loses its markup and is split into sections. In each section, `finder` matches the
lexicon, `measurements` reads the values, `context` gives each finding its status, and `details`
adds its duration, site and side.
"""

import copy
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import cast

from workup.assessment import Duration, Mention
from workup.case import MAX_TEXT_LENGTH, Case, Language
from workup.errors import InputError, TooLargeError
from workup.knowledge import Knowledge
from workup.knowledge.measurements import Quantities
from workup.text import context
from workup.text.context.denials import Denials
from workup.text.details.durations import RankedDuration, give_durations
from workup.text.details.places import give_places
from workup.text.excerpt import Excerpt
from workup.text.finder import Finder
from workup.text.language import detect_language
from workup.text.lexicon import Concept, HeadingKind, Lexicon
from workup.text.markup import Plain
from workup.text.matching.automaton import Fit
from workup.text.matching.spans import BY_FIRST
from workup.text.matching.words import Words, fold
from workup.text.measurements.mentions import (
    Measured,
    merged,
    value_targets,
    without_false_temperatures,
)
from workup.text.measurements.results import with_presenting
from workup.text.measurements.scanner import Scanner
from workup.text.measurements.temperature import join_readings
from workup.text.person import Person, read_person
from workup.text.reading import Passage, Reading, as_sent
from workup.text.sections import Section, Sectionizer
from workup.text.spotting import UNKNOWN, Target

_SECTIONS = dict.fromkeys(
    ("family_history", "social_history", "medications", "allergies"), "past_history"
)
_STORY = (None, "chief_complaint", "present_illness")
_UNLISTED = Concept()
_LONGEST_TERM = 200
_MOST_SPAN_TEXT = 5 * MAX_TEXT_LENGTH
"""Characters that the spans of one call may cover in all, since each mention repeats its own."""


class Reader:
    """Reads English and Chinese clinical text. Threads can share one.

    docs/reader.md describes the method and the lexicon files. docs/results.md has the scores.
    """

    def __init__(self, site_folder: Path | None = None, *more_folders: Path | None) -> None:
        """Load the shipped knowledge, and then the files in a site's folders."""
        self.knowledge = Knowledge(site_folder, *more_folders)
        lexicon = Lexicon.load(self.knowledge)
        self._finder = Finder(lexicon)
        self._denials = Denials(lexicon.concepts)
        self._sectionizer = Sectionizer(lexicon.headings)
        self.quantities = Quantities(self.knowledge)
        self._scanner = Scanner(self.quantities)

    def read(self, case: Case) -> Reading:
        """Split a case's text into passages, and find and judge the findings in them."""
        fields = {field: Plain(text) for field, text in case.texts.items()}
        parts = list(self._parts(fields))
        passages = tuple(passage for passage, excerpt in parts if excerpt)
        skipped = tuple(passage for passage, excerpt in parts if not excerpt)
        whole = "\n".join(passage.text for passage in passages)
        language = detect_language(whole or "\n".join(passage.text for passage in skipped))
        person = read_person(whole)
        subject = person.overruled_by(case.patient).subject(language)
        measured = Measured(self.quantities, subject)
        mentions: list[Mention] = []
        durations: list[tuple[Passage, RankedDuration]] = []
        for passage, excerpt in parts:
            if excerpt:
                own, ranked = self._read_excerpt(excerpt, passage.section, measured)
                mentions += own
                durations += ((passage, each) for each in ranked)
        mentions = self._denials.without_contradicted(mentions)
        if language != "zh":  # The Chinese models take the age and sex as numbers only.
            mentions = _with_person(mentions, person, passages)
        results, warnings = with_presenting(measured.results), tuple(measured.warnings)
        duration = _of_complaint(durations)
        reading = Reading(
            language, passages, skipped, tuple(mentions), person, results, warnings, duration
        )
        return as_sent(reading, fields)

    def _parts(self, fields: Mapping[str, Plain]) -> Iterator[tuple[Passage, Excerpt | None]]:
        """Yield each passage, with its excerpt unless it is an assessment, which is not read."""
        for field, plain in fields.items():
            folded = fold(plain.text)
            own_kind = None if field == "note" else cast("HeadingKind", field)
            for section in self._sectionizer.split(folded, own_kind):
                body = plain.text[section.body : section.end]
                if not body.strip():
                    continue
                name = section.kind and _SECTIONS.get(section.kind, section.kind)
                found = excerpt = None
                if name != "assessment":
                    found = self._finder.find(folded[section.body : section.end])
                    excerpt = Excerpt(field, plain.text, section, found)
                start = section.end - len(body.lstrip())
                yield Passage(field, name, start, body.strip(), found), excerpt

    def _read_excerpt(
        self, excerpt: Excerpt, part: str | None, measured: Measured
    ) -> tuple[list[Mention], list[RankedDuration]]:
        words, found, cues, phrases = excerpt.found
        values = self._scanner.scan(words.text, measured.subject)
        targets = without_false_temperatures(words, [t.unjudged() for t in found], values)
        valued = value_targets(words, targets, values)
        vague = self._finder.vague(excerpt.found)
        judged = dict.fromkeys([*targets, *(target for _, target in valued), *vague])
        context.judge(words, sorted(judged, key=BY_FIRST), cues, phrases, excerpt.section.kind)
        targets += (target for target in vague if target.status == "absent")
        from_values = list(measured.gather(valued, excerpt, part))
        targets = join_readings(words, targets)
        give_places(targets, phrases)
        self._denials.confine_qualified(words, targets, phrases)
        ranked = give_durations(excerpt, targets)
        mentions = [excerpt.mention(target, *excerpt.offsets(target)) for target in targets]
        return merged(mentions, from_values), ranked

    def judge(self, note: str | Passage, spans: Iterable[Sequence[int]]) -> list[Mention]:
        """Judge exactly these `(start, end)` spans of a note, in the order given.

        A span's concept is the lexicon's if it knows the words, and otherwise `unknown`. So is
        that of a wording like "afebrile": the status is about the span as the caller found it.
        A passage of a reading is judged like its text, without being searched again.
        """
        note, found = (note, None) if isinstance(note, str) else (note.text, note.found)
        plain = Plain(note)
        folded = fold(plain.text)
        if found:  # Its words are counted from the space before it.
            body = len(found.words.text.lstrip()) - len(found.words.text)
            sections = [Section(None, 0, body, len(folded))]
        else:
            sections = self._sectionizer.split(folded, None)
        by_section: dict[Section, list[tuple[int, int]]] = {}
        wanted = [(start, end) for start, end in spans]
        for index, (start, end) in enumerate(wanted):
            if not 0 <= start < end <= len(note):
                raise InputError(
                    f"spans.{index}: Give a start before the end, both from 0 to {len(note)}",
                    field=f"spans.{index}",
                )
            span = plain.as_shown(start, end)
            section = sections[bisect_right(sections, span[0], key=attrgetter("start")) - 1]
            by_section.setdefault(section, []).append(span)
        if sum(end - start for start, end in wanted) > _MOST_SPAN_TEXT:
            raise TooLargeError(
                f"spans: Send spans of at most {_MOST_SPAN_TEXT} characters in all", field="spans"
            )
        judged: dict[tuple[int, int], Mention] = {}
        for section, own in by_section.items():
            searched = found or self._finder.find(folded[section.body : section.end])
            judged |= self._judge_spans(Excerpt("note", plain.text, section, searched), own)
        return [
            judged[plain.as_shown(start, end)].model_copy(
                update={"start": start, "end": end, "text": note[start:end]}
            )
            for start, end in wanted
        ]

    @property
    def concepts(self) -> Mapping[str, Concept]:
        """Every finding that the reader knows, by id."""
        return self._finder.lexicon.concepts

    def concept(self, term: str) -> str | None:
        """Return the concept that a concept id or a whole term names."""
        if term in self.concepts:
            return term
        return self._finder.whole(Words.of(fold(term).replace("_", " ").strip()))

    def broader(self, concept: str) -> tuple[str, ...]:
        """Return all of a concept's ancestors, the nearest first."""
        return self.concepts.get(concept, _UNLISTED).broader

    def is_disease(self, concept: str) -> bool:
        """Whether a concept is a diagnosis, rather than a symptom or a sign."""
        return self.concepts.get(concept, _UNLISTED).is_disease

    def name(self, concept: str, language: Language | None) -> str:
        """Return a concept's display name, in English if it has none in the language."""
        names = self.concepts.get(concept, _UNLISTED).names
        default = concept.replace("_", " ")
        return names.get(language or "en") or names.get("en") or default[:1].upper() + default[1:]

    def with_terms(self, terms: Mapping[str, Iterable[str]]) -> "Reader":
        """Return a reader that also knows these plain wordings, of new concepts or known ones."""
        reader = copy.copy(self)
        reader._finder = self._finder.with_terms(terms)
        return reader

    def _judge_spans(
        self, excerpt: Excerpt, spans: list[tuple[int, int]]
    ) -> dict[tuple[int, int], Mention]:
        _, note, section, (words, found, cues, phrases) = excerpt
        by_stop = {target.stop: target for target in found}
        given = {}
        for start, end in spans:
            first, stop = words.covering(start - section.body, end - section.body)
            concept = self.concept(note[start:end]) if end - start <= _LONGEST_TERM else None
            target = given[start, end] = Target(first, stop, concept or UNKNOWN)
            if concept:
                target.describe(self.concepts[concept])
                target.core = True  # Its words are the caller's choice, and hide a cue.
            if known := by_stop.get(stop):
                # A span such as "afebrile" is the caller's finding, and is affirmed.
                if known.denies and known.celsius is None:
                    target.concept = UNKNOWN
                    continue
                target.denies = known.denies or known.fit is Fit.NEGATED
                target.grade, target.celsius = known.grade, known.celsius
                target.is_assertion = known.is_assertion
                if known.celsius is not None:
                    target.concept = known.concept
        in_body = [target for target in given.values() if target.first < target.stop]
        stops = {target.stop for target in in_body}
        targets = in_body + [target.unjudged() for target in found if target.stop not in stops]
        context.judge(words, sorted(targets, key=BY_FIRST), cues, phrases, section.kind)
        return {span: excerpt.mention(target, *span) for span, target in given.items()}


def _of_complaint(durations: Iterable[tuple[Passage, RankedDuration]]) -> Duration | None:
    """Pick the chief complaint's duration, or else that of the first current symptom with one."""
    told = [
        (passage.section != "chief_complaint", ranked.rank, index, ranked.duration)
        for index, (passage, ranked) in enumerate(durations)
        if passage.section in _STORY or (ranked.rank == 0 and passage.section != "past_history")
    ]
    return min(told)[-1] if told else None


def _with_person(
    mentions: list[Mention], person: Person, passages: Sequence[Passage]
) -> list[Mention]:
    """Add the age band and the sex, whose offsets are those of the passages joined by lines."""
    fields = list(dict.fromkeys(passage.field for passage in passages))
    added = []
    for concept, (start, end) in person.findings.items():
        offset = 0
        for passage in passages:
            if offset <= start < offset + len(passage.text):
                text = passage.text[start - offset : end - offset]
                first = passage.start + start - offset
                place = {"start": first, "end": first + len(text), "text": text}
                said = {"section": passage.field, "concept": concept, "status": "present"}
                added.append(Mention.model_validate(place | said))
            offset += len(passage.text) + 1
    return sorted([*added, *mentions], key=lambda m: (fields.index(m.section), m.start))
