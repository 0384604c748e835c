"""The structure of a network, and the YAML file that holds it."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, ClassVar, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from workup.bayes.spec.node import Node
from workup.case import Language
from workup.errors import SpecError
from workup.model.graph import Graph, GraphEdge, GraphNode
from workup.model.schema import Schema
from workup.model.table import fold

MAX_NODES = 2_000


class NetworkSpec(BaseModel):
    """Nodes and arcs. Once validated, every node comes after its parents."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    language: Language = "en"
    nodes: tuple[Node, ...] = Field(max_length=MAX_NODES)
    text_findings: tuple[Node, ...] = Field(
        (), description="Findings that are no nodes and have no column, but that notes speak of."
    )

    @classmethod
    def parse(cls, document: object, origin: str) -> Self:
        """Validate a spec, raising a `SpecError` that names the node at fault."""
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            first = error.errors(include_url=False)[0]
            reason = first["msg"].removeprefix("Value error, ")
            reason = re.sub(r"\btuple\b", "list", reason, flags=re.IGNORECASE)
            raise SpecError(
                f"{origin}: {_location(document, first['loc'])}{reason}.", field="network"
            ) from None

    @property
    def diagnosis_nodes(self) -> tuple[Node, ...]:
        """The nodes that the model draws conclusions about."""
        return tuple(node for node in self.nodes if node.role == "diagnosis")

    def model_schema(self, *, reads_text: bool) -> Schema:
        """Return what a model on this network accepts and concludes."""
        targets = self.diagnosis_nodes
        return Schema(
            diagnoses=tuple(diagnosis for node in targets for diagnosis in node.diagnoses),
            exclusive=len(targets) == 1 and not targets[0].binary,
            findings=tuple(node.finding() for node in self.nodes if node.is_finding),
            language=self.language if reads_text else None,
            uses_patient=any(node.patient for node in self.nodes),
        )

    def document(self) -> dict[str, Any]:
        """Return plain JSON that `parse` turns back into this spec."""
        return self.model_dump(mode="json", exclude_unset=True)

    def graph(self) -> Graph:
        """Return the nodes and arcs."""
        return Graph(
            nodes=[GraphNode(id=node.id, name=node.name, role=node.role) for node in self.nodes],
            edges=[
                GraphEdge(source=parent, target=node.id)
                for node in self.nodes
                for parent in node.parents
            ],
        )

    @field_validator("nodes")
    @classmethod
    def _parents_first(cls, nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        _refuse_repeats([node.id for node in nodes], "node")
        by_id = {node.id: node for node in nodes}
        for node in nodes:
            for parent in node.parents:
                if parent not in by_id:
                    raise ValueError(f"'{node.id}' has the parent '{parent}', which is no node")
                if by_id[parent].multiple:
                    raise ValueError(f"'{parent}' takes several values, so it cannot be a parent")
        try:
            order = list(TopologicalSorter({n.id: n.parents for n in nodes}).static_order())
        except CycleError as error:
            raise ValueError(f"the arcs form a cycle, {' -> '.join(error.args[1])}") from None
        rank = {node.id: position for position, node in enumerate(nodes)}
        lateness: dict[str, tuple[int, int]] = {}
        for name in order:
            after = [(lateness[p][0], lateness[p][1] + 1) for p in by_id[name].parents]
            lateness[name] = max([(rank[name], 0), *after])
        return tuple(sorted(nodes, key=lambda node: lateness[node.id]))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.diagnosis_nodes:
            raise ValueError("give at least one node `role: diagnosis`")
        deniable = {node.id for node in self.nodes if node.is_finding and node.absent}
        for node in self.nodes:
            if node.asked_after and node.asked_after not in deniable - {node.id}:
                raise ValueError(f"'{node.id}' must be `asked_after` a finding that can be absent")
        causes = {node.id for node in self.diagnosis_nodes}
        for node in self.text_findings:
            if node.role != "symptom" or not node.parents or not causes.issuperset(node.parents):
                raise ValueError(f"the text finding '{node.id}' needs diagnosis nodes as parents")
        _refuse_repeats([node.id for node in (*self.nodes, *self.text_findings)], "node")
        _refuse_repeats([d.id for n in self.diagnosis_nodes for d in n.diagnoses], "diagnosis")
        return self


def _refuse_repeats(ids: list[str], what: str) -> None:
    counts = Counter(map(fold, ids))
    for name in ids:
        if counts[fold(name)] > 1:
            raise ValueError(f"more than one {what} has the id '{name}'")


def _location(document: Any, path: tuple[int | str, ...]) -> str:  # noqa: ANN401
    parts = [str(part) for part in path]
    if len(path) > 1 and isinstance(path[1], int):
        entry = document[path[0]][path[1]]
        name = entry.get("id") if isinstance(entry, dict) else entry
        parts[:2] = [f"node '{name}'" if name else f"node {path[1] + 1}"]
    return f"{', '.join(parts)}: " if parts else ""


class _WordLoader(yaml.CSafeLoader):
    """Leaves `yes`, `no`, `on` and `07` as the words they are."""

    yaml_implicit_resolvers: ClassVar[dict[str, list[Any]]] = {  # type: ignore[misc]
        first: [rule for rule in rules if rule[0].endswith((":null", ":merge"))]
        for first, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def read_spec(path: Path) -> NetworkSpec:
    """Read a YAML spec."""
    try:
        with path.open("rb") as file:
            document = yaml.load(file, _WordLoader)  # noqa: S506 - it is a safe loader.
    except OSError as error:
        raise SpecError(f"{path} cannot be read ({error.strerror}).", field="network") from None
    except yaml.YAMLError as error:
        raise SpecError(f"{path} is not valid YAML in UTF-8: {error}", field="network") from None
    if not isinstance(document, dict):
        raise SpecError(f"{path} must hold a `nodes:` list.", field="network")
    spec = NetworkSpec.parse(document, str(path))
    for node in spec.nodes:
        if node.bands and not node.has_sound_bands:
            raise SpecError(
                f"{path}: node '{node.id}': give `bands` to a finding, as rising numbers, one "
                "fewer than there are states.",
                field="network",
            )
    return spec
