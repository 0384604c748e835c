"""Networks drawn in other tools. Their structure is kept; the tables are learnt from the data."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from workup.bayes.spec import NetworkSpec
from workup.errors import SpecError
from workup.model.table import fold

READERS = {".bif": "BIFReader", ".xdsl": "XDSLReader", ".xmlbif": "XMLBIFReader"}

_Lists = Mapping[str, Sequence[str]]


def read_drawn(path: Path, named: Collection[str], labels: Collection[str]) -> NetworkSpec:
    """Read a BIF, XMLBIF or GeNIe file, which has no roles.

    The diagnosis nodes are those `named`; or else those that `labels` name, or name a state of;
    or else the middle layer of the graph. Their ancestors are background, the rest symptoms.
    """
    states, parents = _read(path)
    by_spelling = {fold(node): node for node in states}
    if unknown := [name for name in named if fold(name) not in by_spelling]:
        raise SpecError(
            f"{path} has no node '{unknown[0]}'. It has: {', '.join(states)}.", field="network"
        )
    spellings = set(map(fold, labels))
    targets = (
        {by_spelling[fold(name)] for name in named}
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


def _read(path: Path) -> tuple[_Lists, _Lists]:
    from pgmpy import readwrite

    try:
        text = path.read_text(encoding="utf-8-sig")
        model = getattr(readwrite, READERS[path.suffix.lower()])(string=text).get_model()
        tables = {node: model.get_cpds(node) for node in model.nodes}
        states = {node: list(map(str, cpd.state_names[node])) for node, cpd in tables.items()}
    except OSError as error:
        raise SpecError(f"{path} cannot be read ({error.strerror}).", field="network") from None
    except Exception as error:  # pgmpy's parsers have no error type of their own.
        raise SpecError(
            f"{path} is not a valid {path.suffix} file in UTF-8 ({type(error).__name__}: {error}).",
            field="network",
        ) from None
    if not states:
        raise SpecError(f"{path} holds no variables.", field="network")
    return states, {node: cpd.variables[1:] for node, cpd in tables.items()}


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
