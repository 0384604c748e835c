"""Lets the context rules judge values like findings, and makes mentions of the abnormal ones."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from workup.assessment import Caution, Mention
from workup.knowledge.measurements import Quantities, Subject
from workup.text.excerpt import Excerpt
from workup.text.matching.words import Words
from workup.text.measurements.results import Result, interpret, unusable
from workup.text.measurements.temperature import TEMPERATURE, counts_something_else
from workup.text.measurements.values import Value
from workup.text.spotting import UNKNOWN, Target

_PAST_REACH = 4


def without_false_temperatures(
    words: Words, targets: list[Target], values: Sequence[Value]
) -> list[Target]:
    """Drop the bare numbers that only look like a temperature, as in 白蛋白38.5g/L."""
    others = [value for value in values if value.quantity != TEMPERATURE]
    return [t for t in targets if t.celsius is None or not _is_mistaken(words, t, others)]


def _is_mistaken(words: Words, reading: Target, others: Sequence[Value]) -> bool:
    start, end = words.span(reading.first, reading.stop)
    if not words.text[start:end].replace(".", "").isdigit():
        return False
    index = bisect_right(others, start, key=attrgetter("start"))
    taken = index > 0 and others[index - 1].end >= end
    return taken or counts_something_else(words.text, start, end)


def value_targets(
    words: Words, targets: list[Target], values: Sequence[Value]
) -> list[tuple[Value, Target]]:
    """Pair each value with a target to be judged. The temperatures among `targets` have theirs."""
    valued = [
        (Value(*words.span(target.first, target.stop), TEMPERATURE, target.celsius), target)
        for target in targets
        if target.celsius is not None
    ]
    spotted = {target.stop for _, target in valued}
    by_span: dict[tuple[int, int], Target] = {}
    for value in values:
        span = words.covering(value.start, value.end)
        if value.quantity != TEMPERATURE or spotted.isdisjoint(range(span[0], span[1] + 2)):
            valued.append(
                (value, by_span.setdefault(span, Target(*span, UNKNOWN, is_assertion=True)))
            )
    return valued


@dataclass(slots=True)
class Measured:
    """The values of a case's text, gathered passage by passage."""

    quantities: Quantities
    subject: Subject
    results: list[Result] = field(default_factory=list)
    warnings: dict[Caution, None] = field(default_factory=dict)

    def gather(
        self, valued: list[tuple[Value, Target]], excerpt: Excerpt, part: str | None
    ) -> Iterator[Mention]:
        """Keep the judged values of one part of the record, and yield the findings they show."""
        name, text, section, _ = excerpt
        for value, target in sorted(valued, key=lambda pair: pair[0].start):
            if not _is_the_patients(value, target):
                continue
            if value.value is None:
                self.warnings[unusable(self.quantities, value.quantity, name)] = None
                continue
            start, end = section.body + value.start, section.body + value.end
            place = {"section": name, "start": start, "end": end, "text": text[start:end]}
            past = bool(value.earlier) or _is_past(target)
            result = interpret(self.quantities, value, self.subject, part, past=past, **place)
            self.results.append(result)
            status = "historical" if past else "present"
            cue = value.earlier or (target.cue and excerpt.quote(target.cue)) or part or name
            said = place | {"status": status, "celsius": result.celsius}
            said |= {"cue": cue} if past else {}
            for finding in result.measurement.findings:
                if finding != target.concept:  # A fever's target is a mention already.
                    yield Mention.model_validate(said | {"concept": finding})


def _is_the_patients(value: Value, target: Target) -> bool:
    """Whether a value is not a relative's, a supposed one, or the limit in "no fever above 38"."""
    if target.status == "absent":
        return target.denies or not (value.bound or target.celsius)
    return target.status not in ("other_person", "hypothetical")


def merged(worded: list[Mention], shown: Sequence[Mention]) -> list[Mention]:
    """Add the mentions that values make, but for those that overlapping words already make."""
    if not shown:
        return worded
    mentions: list[Mention] = []
    last: dict[tuple[str, str], Mention] = {}
    from_values = set(map(id, shown))
    for mention in sorted([*worded, *shown], key=attrgetter("start")):
        earlier = last.get((mention.concept, mention.status))
        repeats = earlier is not None and mention.start < earlier.end
        if not (repeats and from_values & {id(mention), id(earlier)}):
            mentions.append(mention)
            last[mention.concept, mention.status] = mention
    return mentions


def _is_past(target: Target) -> bool:
    """Whether a heading or a nearby cue marks a value as past. A distant cue does not count."""
    near = target.cue is None or target.first - target.cue.stop <= _PAST_REACH
    return target.status == "historical" and near
