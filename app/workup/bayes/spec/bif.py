"""Networks drawn in other tools. Their structure is kept; the tables are learnt from the data."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from defusedxml.ElementTree import parse as parse_xml

from workup.bayes.spec.network import NetworkSpec
from workup.errors import SpecError
from workup.model.table import fold

_Lists = Mapping[str, Sequence[str]]


class _Drawing(NamedTuple):
    states: _Lists
    parents: _Lists
    marked: Sequence[str] = ()
    """The nodes that the file itself calls targets."""


def read_drawn(path: Path, named: Collection[str], labels: Collection[str]) -> NetworkSpec:
    """Read a BIF, XMLBIF or GeNIe file, which has no roles.

    The diagnosis nodes are those `named`; or else GeNIe's targets; or else those that `labels`
    name, or name a state of; or else the middle layer of the graph. Their ancestors are
    background, and the rest symptoms.
    """
    states, parents, marked = _read(path)
    by_spelling = {fold(node): node for node in states}
    if unknown := [name for name in named if fold(name) not in by_spelling]:
        raise SpecError(
            f"{path} has no node '{unknown[0]}'. It has: {', '.join(states)}.", field="network"
        )
    spellings = set(map(fold, labels))
    targets = (
        {by_spelling[fold(name)] for name in named}
        or set(marked)
        or {node for node in states if spellings & set(map(fold, (node, *states[node])))}
        or _middle_layer(parents)
    )
    if not targets:
        raise SpecError(
            f"{path} does not say which of its nodes are diagnoses, and its shape does not show "
            f"it. Name them with `--set diagnosis_nodes=a,b`. It has: {', '.join(states)}.",
            field="network",
        )
    roles = dict.fromkeys(_ancestors(targets, parents), "background")
    roles |= dict.fromkeys(targets, "diagnosis")
    nodes = [
        {"id": n, "role": roles.get(n, "symptom"), "states": states[n], "parents": parents[n]}
        for n in states
    ]
    return NetworkSpec.parse({"nodes": nodes}, str(path))


def _read(path: Path) -> _Drawing:
    try:
        drawing = READERS[path.suffix.lower()](path)
    except OSError as error:
        raise SpecError(f"{path} cannot be read ({error.strerror}).", field="network") from None
    except Exception as error:  # pgmpy's parsers have no error type of their own.
        raise SpecError(
            f"{path} is not a valid {path.suffix} file ({type(error).__name__}: {error}).",
            field="network",
        ) from None
    if not drawing.states:
        raise SpecError(f"{path} holds no variables.", field="network")
    return drawing


def _read_with_pgmpy(reader: str, path: Path) -> _Drawing:
    from pgmpy import readwrite

    model = getattr(readwrite, reader)(string=path.read_text("utf-8-sig")).get_model()
    tables = {node: model.get_cpds(node) for node in model.nodes}
    if missing := [node for node, table in tables.items() if table is None]:
        raise ValueError(f"'{missing[0]}' has no table, so the file may be cut short")
    return _Drawing(
        {node: list(map(str, table.state_names[node])) for node, table in tables.items()},
        {node: table.variables[1:] for node, table in tables.items()},
    )


def _read_genie(path: Path) -> _Drawing:
    """Read GeNIe's own format. pgmpy's reader would leave out every node but a plain table's."""
    nodes = {node.attrib["id"]: node for node in parse_xml(path).iterfind("nodes/*")}
    return _Drawing(
        {name: [s.attrib["id"] for s in node.iterfind("state")] for name, node in nodes.items()},
        {name: node.findtext("parents", "").split() for name, node in nodes.items()},
        [name for name, node in nodes.items() if node.get("diagtype") == "target"],
    )


READERS: dict[str, Callable[[Path], _Drawing]] = {
    ".bif": partial(_read_with_pgmpy, "BIFReader"),
    ".xmlbif": partial(_read_with_pgmpy, "XMLBIFReader"),
    ".xdsl": _read_genie,
}


def _middle_layer(parents: _Lists) -> set[str]:
    """Return the leaves' parents, if nothing but roots lies above them."""
    leaves = set(parents) - {parent for listed in parents.values() for parent in listed}
    middle = {parent for leaf in leaves for parent in parents[leaf]}
    above = _ancestors(middle, parents)
    return set() if above & middle or any(parents[node] for node in above) else middle


def _ancestors(nodes: set[str], parents: _Lists) -> set[str]:
    found: set[str] = set()
    while nodes := {parent for node in nodes for parent in parents[node]} - found:
        found |= nodes
    return found
