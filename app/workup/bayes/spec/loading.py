"""Finding the network that training options ask for."""

from pathlib import Path
from typing import Any

from workup.bayes.settings import NetworkSettings
from workup.bayes.spec.bif import READERS, read_drawn
from workup.bayes.spec.network import NetworkSpec, read_spec
from workup.bundled import bundled
from workup.errors import SpecError
from workup.model.options import FitOptions
from workup.model.schema import Diagnosis
from workup.model.table import Index


def load_spec(options: FitOptions) -> NetworkSpec:
    """Read `options.network`, with the language and the diagnoses' names that `options` give."""
    path = _locate(options.network)
    if path.suffix.lower() in READERS:
        named = options.settings.get("diagnosis_nodes", ())
        settings = FitOptions(settings={"diagnosis_nodes": named}).recipe(NetworkSettings)
        spec = read_drawn(path, settings.diagnosis_nodes, [d.id for d in options.diagnoses])
    else:
        spec = read_spec(path)
    if not options.diagnoses and not options.language:
        return spec
    document = spec.document()
    document["language"] = options.language or spec.language
    described = Index(options.diagnoses)
    for node, entry in zip(spec.nodes, document["nodes"], strict=True):
        if node.role == "diagnosis":
            for diagnosis in [entry] if node.binary else entry["states"]:
                _describe(diagnosis, described.get(diagnosis["id"]))
    return NetworkSpec.parse(document, str(path))


def _describe(entry: dict[str, Any], diagnosis: Diagnosis | None) -> None:
    if diagnosis:
        entry.update(diagnosis.model_dump(exclude_defaults=True, exclude={"id"}))


def _locate(network: Path | None) -> Path:
    shipped = {path.stem: path for path in sorted((bundled("models") / "networks").glob("*.yaml"))}
    if network is not None and network.is_file():
        return network
    if str(network) in shipped:
        return shipped[str(network)]
    problem = f"There is no file {network}." if network else "This kind needs a network."
    raise SpecError(
        f"{problem} Give `--network` a YAML spec, a BIF or GeNIe file, or the name of a shipped "
        f"spec: {', '.join(shipped)}.",
        field="network",
    )
