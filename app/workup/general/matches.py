"""What a case says of the network's findings, by whichever route it was read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from workup.assessment import Course, Measurement, Mention, Status
from workup.case import Patient, Setting
from workup.general.meaning import MeaningIndex
from workup.general.network import KINDS, Network
from workup.general.overlap import PhraseIndex, Span, tokens
from workup.general.wordings import word_classes
from workup.model.clauses import Clauses
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.text.clauses import sentences
from workup.text.encoder import Encoder
from workup.text.reader import Reader
from workup.text.reading import Reading

State = Literal["present", "uncertain", "past", "family", "absent"]
Route = Literal["listed", "overlap", "meaning"]
NO_CLAUSE = -1

_STATES: dict[Status, State] = {
    "present": "present",
    "uncertain": "uncertain",
    "historical": "past",
    "other_person": "family",
    "absent": "absent",
}
_MOST_CLAUSES = 400
"""Only so many distinct clauses are matched softly. Listed wordings are read throughout."""
_MOST_OVERLAPS = 8
_LEAST_COSINE = 0.4


class Match(NamedTuple):
    """One statement about one target: finding f is target f, and condition d's name is F + d."""

    target: int
    state: State
    source: str
    route: Route = "listed"
    strength: float = 1.0
    """The cover or the cosine of a soft match."""
    clause: int = NO_CLAUSE
    span: Span = (0, 0)
    """Where it stands in `source`, if that is text."""
    leading: bool = False
    """Whether it is part of the presenting complaint."""
    is_measured: bool = False
    """Whether a value shows it, and nobody put it into words."""
    novelty: float = 1.0
    """Of a match by meaning: the share of its words that no listed wording accounts for."""


@dataclass(frozen=True, slots=True)
class Presentation:
    """All that the network takes from a case."""

    patient: Patient
    setting: Setting | None
    course: Course | None
    matches: Sequence[Match]
    clauses: Clauses


class _Candidate(NamedTuple):
    clause: int
    target: int
    route: Route
    strength: float
    span: Span
    novelty: float


class _Unread(NamedTuple):
    """A clause with words that the reader made nothing of."""

    number: int
    text: str
    novelty: float
    """The share of its content words that those are."""


class Matcher:
    """Gathers matches from given findings, measurements, listed wordings and soft matches."""

    def __init__(
        self,
        schema: Schema,
        network: Network,
        phrases: PhraseIndex,
        meanings: MeaningIndex,
        reader: Reader,
    ) -> None:
        self._rows = {finding.id: row for row, finding in enumerate(schema.findings)}
        self._is_history = (network.kinds == KINDS.index("history")).tolist()
        self._reassuring = frozenset(word_classes(reader.knowledge)["reassuring"])
        self._phrases, self._meanings, self._reader = phrases, meanings, reader

    def read(
        self, observation: Observation, given: Mapping[str, bool], encoder: Encoder | None
    ) -> Presentation:
        """Gather a case's matches. `given` holds its table's findings, which outrank the text."""
        reading, clauses = observation.reading, Clauses(observation.reading)
        complaint = self._complaint(reading)
        matches = self._stated(observation, given, clauses, complaint)
        known = {match.target for match in matches if match.state != "family"}
        denials = [m for m in reading.mentions if m.status == "absent"]
        denying = set(map(clauses.holding, denials))
        numbers = sorted({text: n for n, text in reversed(list(enumerate(clauses.texts)))}.values())
        unread = _unread(clauses, numbers[:_MOST_CLAUSES], observation)
        candidates = list(self._overlaps(unread))
        if encoder:
            affirming = [c for c in unread if c.number not in denying and self._may_affirm(c.text)]
            candidates += self._meant(affirming, encoder)
        fresh = sorted(candidate for candidate in candidates if candidate.target not in known)
        denied = {(m.section, place) for m in denials for place in range(m.start, m.end)}
        matches += (
            match
            for match in self._judged(fresh, clauses, complaint)
            if match.clause not in denying
            or denied.isdisjoint((match.source, place) for place in range(*match.span))
        )
        course = reading.duration.course if reading.duration else None
        return Presentation(observation.patient, observation.setting, course, matches, clauses)

    def _may_affirm(self, clause: str) -> bool:
        """Rule out a bare label, and "mood is fine", which an encoder puts next to low mood."""
        words = clause.lower().split()
        return len(words) > 1 and self._reassuring.isdisjoint(words)

    def _stated(
        self,
        observation: Observation,
        given: Mapping[str, bool],
        clauses: Clauses,
        complaint: tuple[str, Span],
    ) -> list[Match]:
        """Gather the matches of the table, the listed wordings and the measurements."""
        values = observation.measurements
        places = {(v.section, place) for v in values for place in range(v.start or 0, v.end or 0)}
        shown = {finding for value in values for finding in value.findings}
        shown = shown.union(observation.measured, *map(self._reader.broader, shown))
        matches = [
            self._decided(row, present, "findings", is_measured=finding in shown)
            for finding, present in given.items()
            if (row := self._rows.get(finding)) is not None
        ]
        for mention in observation.reading.mentions:
            row = self._rows.get(mention.concept)
            if row is not None and mention.status in _STATES and mention.concept not in given:
                span, field = (mention.start, mention.end), mention.section
                is_measured = mention.concept in shown and (field, mention.end - 1) in places
                match = Match(
                    row, self._state(row, mention.status), field, span=span, is_measured=is_measured
                )
                leading = _within(complaint, field, span) and not is_measured
                matches.append(match._replace(clause=clauses.holding(mention), leading=leading))
        stated = {match.target for match in matches}
        source = values[0].section if values else "findings"
        return matches + [
            self._decided(row, present, source, is_measured=True)
            for finding, present in observation.measured.items()
            if (row := self._rows.get(finding)) is not None and row not in stated
        ]

    @staticmethod
    def _decided(row: int, present: bool, source: str, *, is_measured: bool) -> Match:
        state: State = "present" if present else "absent"
        return Match(row, state, source, leading=not is_measured, is_measured=is_measured)

    def _overlaps(self, unread: Sequence[_Unread]) -> Iterator[_Candidate]:
        by_clause = self._phrases.match([clause.text for clause in unread])
        for clause, overlaps in zip(unread, by_clause, strict=True):
            for target, cover, span in overlaps[:_MOST_OVERLAPS]:
                yield _Candidate(clause.number, target, "overlap", cover, span, 1.0)

    def _meant(self, unread: Sequence[_Unread], encoder: Encoder) -> Iterator[_Candidate]:
        nearest = self._meanings.nearest(encoder.embed([clause.text for clause in unread]))
        for clause, findings in zip(unread, nearest, strict=True):
            number, text, novelty = clause
            for finding, cosine in findings:
                if cosine >= _LEAST_COSINE:
                    yield _Candidate(number, finding, "meaning", cosine, (0, len(text)), novelty)

    def _judged(
        self, candidates: Sequence[_Candidate], clauses: Clauses, complaint: tuple[str, Span]
    ) -> Iterator[Match]:
        """Keep the soft matches that the text affirms, judging each at both its ends."""
        for passage, group in groupby(candidates, lambda each: clauses.passage(each.clause)):
            own = [(each, clauses.start(each.clause)) for each in group]
            edges = (
                start + edge for each, start in own for edge in (each.span[0] + 1, each.span[1])
            )
            ends = list(dict.fromkeys(edges))
            judged = self._reader.judge(passage, [(end - 1, end) for end in ends])
            statuses = {end: mention.status for end, mention in zip(ends, judged, strict=True)}
            for (clause, target, route, strength, (first, last), novelty), start in own:
                status = statuses[start + last]
                if status == "present" and passage.section == "past_history":
                    status = "historical"
                if status in ("absent", "hypothetical") or statuses[start + first + 1] == "absent":
                    continue
                span = passage.start + start + first, passage.start + start + last
                state, leading = (
                    self._state(target, status),
                    _within(complaint, passage.field, span),
                )
                yield Match(
                    target,
                    state,
                    passage.field,
                    route,
                    strength,
                    clause,
                    span,
                    leading,
                    novelty=novelty,
                )

    def _state(self, target: int, status: Status) -> State:
        """Let a past exposure or illness hold today, which a past symptom does not."""
        is_history = target < len(self._is_history) and self._is_history[target]
        return "present" if status == "historical" and is_history else _STATES[status]

    def _complaint(self, reading: Reading) -> tuple[str, Span]:
        """Find the chief complaint, or else the text through the first symptom's sentence."""
        for passage in reading.passages:
            if passage.section == "chief_complaint":
                return passage.field, (passage.start, passage.start + len(passage.text))
        for mention in reading.mentions:
            row = self._rows.get(mention.concept)
            if mention.status == "present" and row is not None and not self._is_history[row]:
                for passage in reading.passages:
                    offset = mention.start - passage.start
                    if passage.field == mention.section and 0 <= offset < len(passage.text):
                        ends = (end for _, end in sentences(passage.text) if end > offset)
                        return passage.field, (0, passage.start + next(ends, len(passage.text)))
        return "", (0, 0)


def _unread(clauses: Clauses, numbers: Iterable[int], observation: Observation) -> list[_Unread]:
    """Leave out the clauses that were read whole: a soft match could only embroider on them."""
    read: dict[str, set[int]] = defaultdict(set)
    spans: list[Mention | Measurement] = [*observation.reading.mentions, *observation.measurements]
    for each in spans:
        read[each.section].update(range(each.start or 0, each.end or 0))
    unread = []
    for number in numbers:
        passage, text = clauses.passage(number), clauses.texts[number]
        offset, taken = passage.start + clauses.start(number), read[passage.field]
        are_new = [offset + start not in taken for _, (start, _) in tokens(text)]
        if any(are_new):
            unread.append(_Unread(number, text, sum(are_new) / len(are_new)))
    return unread


def _within(complaint: tuple[str, Span], field: str, span: Span) -> bool:
    return field == complaint[0] and complaint[1][0] <= span[0] < complaint[1][1]
