"""From the reader's mentions to statements about a model's own findings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from workup.assessment import Mention
from workup.knowledge.bundles import bundled_with
from workup.model.schema import Finding, TextRule
from workup.text.reader import Reader

_RankedRule = tuple[int, Finding, TextRule]


@dataclass(frozen=True, slots=True)
class Statement:
    """A mention says that a finding has one of `values`."""

    finding: Finding
    values: tuple[str, ...]
    mention: Mention

    @property
    def denied(self) -> bool:
        """Whether it says that the finding is absent."""
        return self.values == (self.finding.absent,)


class StatementReader:
    """Applies the findings' text rules.

    Affirming a concept affirms the broader ones (a productive cough is a cough), and denying a
    concept denies the narrower ones. Neither holds the other way round.
    """

    def __init__(self, findings: Sequence[Finding], reader: Reader) -> None:
        self._affirming: dict[str, list[_RankedRule]] = defaultdict(list)
        self._denying: dict[str, dict[str, Finding]] = defaultdict(dict)
        self._rules: dict[str, tuple[Finding, Sequence[TextRule]]] = {}
        new_terms: dict[str, tuple[str, ...]] = {}
        bundles = bundled_with(reader.knowledge)
        for finding in findings:
            rules = finding.reads
            if not rules and finding.role == "symptom" and finding.absent is not None:
                concept = next(filter(None, map(reader.concept, finding.spellings)), None)
                if concept is None:
                    concept = finding.id
                    new_terms[concept] = finding.spellings[1:]
                rules = (TextRule(concept=concept),)
            self._rules[finding.id] = finding, rules
            for rank, rule in enumerate(rules):
                takes_bundle = finding.reads and not rule.is_exact
                bundle = bundles.get(rule.concept, ()) if takes_bundle else ()
                for met_by in (rule.concept, *bundle):
                    self._affirming[met_by].append((rank, finding, rule))
                if _denies(rule, finding):
                    broader = () if rule.is_exact else reader.broader(rule.concept)
                    for denied in (rule.concept, *broader):
                        self._denying[denied][finding.id] = finding
        self._rules_for = cache(self._find_rules)
        self._ids = {finding.id for finding in findings}
        self.reader = reader.with_terms(new_terms) if new_terms else reader
        """The given reader, taught the names of the findings that it did not know."""

    def read(self, mentions: Iterable[Mention]) -> tuple[Statement, ...]:
        """Return what each mention says of each finding, in text order."""
        return tuple(statement for mention in mentions for statement in self._read(mention))

    def concepts(self, table: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, bool]]:
        """Read the rules backwards: yield each concept that a table's values affirm or deny.

        A value that several concepts lead to is taken for the first, which is its own.
        """
        for name, values in table.items():
            finding, rules = self._rules[name]
            current = [rule for rule in rules if "present" in rule.statuses]
            for value in values:
                if value == finding.absent:
                    own = (rule for rule in current if _denies(rule, finding))
                else:
                    own = (rule for rule in current if not rule.values or value in rule.values)
                if rule := next(own, None):
                    yield rule.concept, value != finding.absent

    def label(self, concept: str) -> str:
        """Name a concept so that it cannot pass for a finding that merely shares its id.

        To the reader `pain` is any pain, while a network's `pain` may be chest pain.
        """
        if concept not in self._ids or any(f.id == concept for _, f, _ in self._rules_for(concept)):
            return concept
        return f"unspecified_{concept}"

    def _read(self, mention: Mention) -> Iterator[Statement]:
        if mention.status == "absent":
            for finding in self._denying.get(mention.concept, {}).values():
                yield Statement(finding, (str(finding.absent),), mention)
            return
        stated = set()
        for _, finding, rule in self._rules_for(mention.concept):
            if finding.id not in stated and _fits(rule, mention):
                stated.add(finding.id)
                yield Statement(finding, rule.values or finding.present, mention)

    def _find_rules(self, concept: str) -> list[_RankedRule]:
        """Return the rules on a concept or a broader one, each finding's in its own order."""
        concepts = (concept, *self.reader.broader(concept))
        rules = (rule for name in concepts for rule in self._affirming.get(name, ()))
        return sorted(rules, key=itemgetter(0))


def _denies(rule: TextRule, finding: Finding) -> bool:
    """Denying one value of a `multiple` finding leaves the others open: "no ear pain"."""
    return rule.denies and finding.absent is not None and not (finding.multiple and rule.values)


def _fits(rule: TextRule, mention: Mention) -> bool:
    celsius = mention.celsius
    return (
        mention.status in rule.statuses
        and rule.grade in (None, mention.grade)
        and (rule.at_least is None or (celsius is not None and celsius >= rule.at_least))
        and (rule.below is None or (celsius is not None and celsius < rule.below))
    )


def settle(statements: Iterable[Statement]) -> dict[str, tuple[Statement, ...]]:
    """Keep the statements that stand, by finding id, however often the text repeats itself.

    An affirmation outranks a denial ("fever last night, afebrile now" is a fever), a precise
    statement a vague one, and a later value of the finding an earlier one (high over low). A
    `multiple` finding keeps each distinct statement.
    """
    by_finding: dict[str, dict[tuple[str, ...], Statement]] = defaultdict(dict)
    for statement in statements:
        by_finding[statement.finding.id].setdefault(statement.values, statement)
    settled = {}
    for finding_id, distinct in by_finding.items():
        standing = tuple(s for s in distinct.values() if not s.denied) or tuple(distinct.values())
        single = len(standing) > 1 and not standing[0].finding.multiple
        settled[finding_id] = (_foremost(standing),) if single else standing
    return settled


def _foremost(statements: Sequence[Statement]) -> Statement:
    order = [value.id for value in statements[0].finding.values]
    precise = [
        statement
        for statement in statements
        if not any(set(other.values) < set(statement.values) for other in statements)
    ]
    return max(precise, key=lambda statement: max(map(order.index, statement.values)))
