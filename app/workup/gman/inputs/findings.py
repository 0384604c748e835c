"""What the table and the text say of a model's findings, as nodes of its graph."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from workup.assessment import Mention
from workup.model.observation import Observation, Observer
from workup.model.schema import Finding
from workup.model.statements import Statement


@dataclass(frozen=True, slots=True)
class Fact:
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
class Clue:
    """One finding as it was given, with all that follows from it: what can be taken away."""

    fact: Fact
    tabular: bool
    mentions: tuple[Mention, ...]
    implied: tuple[Fact, ...]
    """`fact` itself, the broader findings that it affirms and the narrower ones that it denies."""

    @property
    def value(self) -> str:
        """Its value's id, or their ids if there are several."""
        return (", " if self.fact.precise else " or ").join(self.fact.values)

    @property
    def source(self) -> str:
        """Where it was sent."""
        return "findings" if self.tabular else self.mentions[0].section


def gather_clues(observation: Observation, observer: Observer) -> tuple[list[Clue], list[Mention]]:
    """Return a case's clues, and the mentions that its table overrules."""
    table = observation.table
    by_mention: dict[int, list[Statement]] = {}
    for statement in observation.statements:
        by_mention.setdefault(id(statement.mention), []).append(statement)
    overruled = []
    groups: dict[tuple[str, bool], list[list[Statement]]] = {}
    for statements in by_mention.values():
        if any(_contradicts(s, table.get(s.finding.id)) for s in statements):
            overruled.append(statements[0].mention)
        else:
            statements.sort(key=_is_indirect)
            groups.setdefault((statements[0].finding.id, statements[0].denied), []).append(
                statements
            )

    clues = []
    for finding in observer.schema.findings if table else ():
        if finding.id in table:
            fact = Fact(finding, table[finding.id])
            group = groups.pop((finding.id, fact.denied), [])
            said = [*_as_if_written(fact, observer), *(s for each in group for s in each)]
            implied = (fact, *_facts(s for s in said if s.finding.id not in table))
            clues.append(Clue(fact, True, tuple(each[0].mention for each in group), implied))
    for group in groups.values():
        implied = _facts(statement for each in group for statement in each)
        clues.append(Clue(implied[0], False, tuple(each[0].mention for each in group), implied))
    return clues, overruled


def _contradicts(statement: Statement, given: tuple[str, ...] | None) -> bool:
    return given is not None and set(given).isdisjoint(statement.values)


def _is_indirect(statement: Statement) -> bool:
    return all(rule.concept != statement.mention.concept for rule in statement.finding.reads)


def _facts(statements: Iterable[Statement]) -> tuple[Fact, ...]:
    distinct = {(s.finding.id, s.values): s for s in statements}.values()
    return tuple(Fact(s.finding, s.values, precise=len(s.values) == 1) for s in distinct)


def _as_if_written(fact: Fact, observer: Observer) -> Iterator[Statement]:
    """Say what the text would imply if it affirmed or denied a plain yes-or-no finding."""
    finding = fact.finding
    if len(finding.reads) == 1 and len(finding.values) == 2 and finding.absent is not None:
        rule = finding.reads[0]
        if rule == type(rule)(concept=rule.concept):
            mention = Mention(
                section="findings",
                start=0,
                end=0,
                text="",
                concept=rule.concept,
                status="absent" if fact.denied else "present",
            )
            yield from observer.statements.read([mention])
