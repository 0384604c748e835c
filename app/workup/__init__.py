"""Clinical decision support from findings and text.

    import workup

    answer = workup.assess({"model": "general", "note": "Fever of 39.4 °C and a cough."})

Each function imports what it needs when it is called, so `workup.client` stays light.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from workup.assessment import Assessment
    from workup.case import Case
    from workup.catalog.catalog import Catalog
    from workup.catalog.loaded import LoadedModel
    from workup.datafiles.file import DataFile
    from workup.settings import Settings
    from workup.training.evaluation import Evaluation

__all__ = ["assess", "evaluate", "load", "train"]

_CATALOGS: dict[str, Catalog] = {}
"""The one that `assess` last used, by its settings."""


def assess(case: Case | Mapping[str, Any], *, settings: Settings | None = None) -> Assessment:
    """Assess a case with the model that the service would choose. Models stay loaded."""
    from workup.case import Case
    from workup.catalog.catalog import Catalog
    from workup.catalog.routing import route
    from workup.settings import Settings

    settings = settings or Settings()
    key = f"{settings!r} {sorted(settings.model_fields_set)}"
    if (catalog := _CATALOGS.get(key)) is None:
        _CATALOGS.clear()
        catalog = _CATALOGS.setdefault(key, Catalog(settings))
    return route(Case.parse(case), catalog, catalog.load).conclude()


def load(name: str, *, settings: Settings | None = None) -> LoadedModel:
    """Load `name` or `name@version`. Keep the result: threads may share it."""
    from workup.catalog.catalog import Catalog
    from workup.settings import Settings

    return Catalog(settings or Settings()).load(name)


def train(
    data: str | Path | DataFile,
    *,
    name: str,
    kind: str = "gman",
    dev: str | Path | DataFile | None = None,
    network: str | Path | None = None,
    diagnoses: str | Path | DataFile | None = None,
    encoder: str | None = None,
    seed: int = 0,
    language: Literal["en", "zh"] | None = None,
    card: str | Path | None = None,
    recipe: Mapping[str, Any] | None = None,
    skip_bad_rows: bool = False,
    target: str | None = None,
    mapping: str | Path | None = None,
    test_share: float | None = None,
    split_by: Sequence[str] = (),
    pool_rare: int | None = None,
    settings: Settings | None = None,
) -> LoadedModel:
    """Do what `workup train` does; `recipe` is `--set`. Warnings go to the `workup` logger."""
    from workup.catalog.catalog import Catalog
    from workup.model.options import FitOptions
    from workup.settings import Settings
    from workup.training.fitting import fit
    from workup.training.job import Job, read_description

    catalog = Catalog(settings or Settings())
    options = FitOptions(
        seed=seed,
        network=Path(network) if network else None,
        encoder=encoder or FitOptions.encoder,
        language=language,
        settings=recipe or {},
    )
    job = Job(
        name=name,
        kind=kind,
        data=_file(data, target, mapping),
        dev=_file(dev) if dev else None,
        diagnoses=_file(diagnoses) if diagnoses else None,
        options=options,
        description=read_description(card),
        skip_bad_rows=skip_bad_rows,
        test_share=test_share,
        split_by=(split_by,) if isinstance(split_by, str) else tuple(split_by),
        pool_rare=pool_rare,
    )
    entry = catalog.publish(name, kind, *fit(job, catalog.resources))
    return catalog.load(f"{name}@{entry.manifest.version}")


def evaluate(
    model: LoadedModel,
    data: str | Path | DataFile,
    *,
    report: str | Path | None = None,
    diagnoses: str | Path | DataFile | None = None,
    skip_bad_rows: bool = False,
    target: str | None = None,
    mapping: str | Path | None = None,
) -> Evaluation:
    """Do what `workup evaluate` does. Warnings go to the `workup` logger."""
    from workup.training import evaluating

    return evaluating.evaluate(
        model,
        _file(data, target, mapping),
        report=Path(report) if report else None,
        diagnoses=_file(diagnoses) if diagnoses else None,
        skip_bad_rows=skip_bad_rows,
    )


def _file(
    given: str | Path | DataFile, target: str | None = None, mapping: str | Path | None = None
) -> DataFile:
    from workup.datafiles.file import DataFile
    from workup.datafiles.mapping import with_mapping

    file = given if isinstance(given, DataFile) else DataFile(Path(given))
    file = replace(file, target=target or file.target)
    return with_mapping(file, Path(mapping)) if mapping else file
