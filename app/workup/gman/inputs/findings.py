"""What the table and the text say of a model's findings, as nodes of its graph."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from workup.assessment import Mention
from workup.model.explanation import Clue
from workup.model.observation import Observation, Observer
from workup.model.schema import Finding
from workup.model.statements import Statement


@dataclass(frozen=True, slots=True)
class Assertion:
    """A finding has these values, or (from a vague mention) one of them."""

    finding: Finding
    values: tuple[str, ...]
    precise: bool = True

    @property
    def denied(self) -> bool:
        """Whether it says that the finding is absent."""
        return self.values == (self.finding.absent,)

    @property
    def nodes(self) -> tuple[str, ...]:
        """`finding` if it is present, and `finding=value` where the value says more than that."""
        finding = self.finding
        present = () if self.denied or finding.absent is None else (finding.id,)
        if not self.precise or (present and len(finding.values) == 2):
            return present
        return (*present, *(f"{finding.id}={value}" for value in self.values))


@dataclass(frozen=True, slots=True)
class FindingGroup:
    """One finding, with its mentions and all that it implies: the unit of occlusion."""

    assertion: Assertion
    tabular: bool
    mentions: tuple[Mention, ...]
    implied: tuple[Assertion, ...]
    """`assertion`, the broader findings that it affirms and the narrower ones that it denies."""

    def clue(self) -> Clue:
        """Describe it as a line of evidence."""
        assertion = self.assertion
        value = (", " if assertion.precise else " or ").join(assertion.values)
        source = "findings" if self.tabular else self.mentions[0].section
        return Clue(assertion.finding.id, value, source)


def group_findings(
    observation: Observation, observer: Observer
) -> tuple[list[FindingGroup], list[Mention]]:
    """Group a case's findings. Also return the mentions that its table overrules."""
    table = observation.table
    by_mention: dict[int, list[Statement]] = {}
    for statement in observation.statements:
        by_mention.setdefault(id(statement.mention), []).append(statement)
    overruled = []
    by_finding: dict[tuple[str, bool], list[list[Statement]]] = {}
    for statements in by_mention.values():
        if any(_contradicts(s, table.get(s.finding.id)) for s in statements):
            overruled.append(statements[0].mention)
        else:
            statements.sort(key=_is_indirect)
            by_finding.setdefault((statements[0].finding.id, statements[0].denied), []).append(
                statements
            )

    groups = []
    for finding in observer.schema.findings if table else ():
        if finding.id in table:
            assertion = Assertion(finding, table[finding.id])
            own = by_finding.pop((finding.id, assertion.denied), [])
            said = [*_as_if_written(assertion, observer), *(s for each in own for s in each)]
            implied = (assertion, *_assertions(s for s in said if s.finding.id not in table))
            groups.append(
                FindingGroup(assertion, True, tuple(each[0].mention for each in own), implied)
            )
    for own in by_finding.values():
        implied = _assertions(statement for each in own for statement in each)
        groups.append(
            FindingGroup(implied[0], False, tuple(each[0].mention for each in own), implied)
        )
    return groups, overruled


def _contradicts(statement: Statement, given: tuple[str, ...] | None) -> bool:
    return given is not None and set(given).isdisjoint(statement.values)


def _is_indirect(statement: Statement) -> bool:
    return all(rule.concept != statement.mention.concept for rule in statement.finding.reads)


def _assertions(statements: Iterable[Statement]) -> tuple[Assertion, ...]:
    distinct = {(s.finding.id, s.values): s for s in statements}.values()
    return tuple(Assertion(s.finding, s.values, precise=len(s.values) == 1) for s in distinct)


def _as_if_written(assertion: Assertion, observer: Observer) -> Iterator[Statement]:
    """Say what the text would imply if it affirmed or denied a plain yes-or-no finding."""
    finding = assertion.finding
    if len(finding.reads) == 1 and len(finding.values) == 2 and finding.absent is not None:
        rule = finding.reads[0]
        if rule == type(rule)(concept=rule.concept):
            mention = Mention(
                section="findings",
                start=0,
                end=0,
                text="",
                concept=rule.concept,
                status="absent" if assertion.denied else "present",
            )
            yield from observer.statements.read([mention])
