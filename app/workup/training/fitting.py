"""Runs a training job: reads and checks its data, fits the model and measures it."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.case import Example
from workup.catalog.catalog import check_name
from workup.catalog.kinds import check_answer, model_class
from workup.catalog.manifest import Measurement, Provenance, Training
from workup.datafiles.diagnoses import read_diagnoses
from workup.datafiles.examples import Examples, read_examples
from workup.datafiles.file import DataFile
from workup.datafiles.notices import Notify, log_warning
from workup.datafiles.survey import Survey, survey
from workup.errors import DataError, InputError
from workup.gman.table.choice import SETTING, is_table
from workup.metrics.rates import finding_rates
from workup.model.base import Model
from workup.model.options import FitOptions, Resources, no_progress
from workup.model.schema import FileFormat, Schema
from workup.model.splits import hold_out
from workup.training import checks, estimates
from workup.training.baselines import FOLDS
from workup.training.job import Job
from workup.training.pooling import OTHER, pooled_labels, relabelled
from workup.training.splitting import Groups

MAX_SEED = 2**32 - 1

ShowColumns = Callable[[list[tuple[str, str]]], None]
"""Takes each header with what was made of its column."""

_DEV_CASES = "Dev cases, which training may have been tuned on"
_MOST_CROSS_VALIDATED = 3_000
"""A larger table has a tenth of its rows, or `_MOST_HELD_OUT`, set aside instead."""
_MOST_HELD_OUT = 2_000
_MOST_COUNTED = 10_000


@dataclass(frozen=True)
class _Plan:
    """The kind, options and schema of a job, as far as they are known before reading its data."""

    kind: type[Model]
    options: FitOptions
    spec: NetworkSpec | None
    schema: Schema | None
    is_declared: bool
    """Whether the kind itself takes its schema from the network."""


def fit(
    job: Job, resources: Resources, notify: Notify = log_warning, show: ShowColumns | None = None
) -> tuple[Model, Provenance]:
    """Read the data, warn of its faults, train, and measure. Nothing is written."""
    _check(job)
    plan = _plan(job, notify)
    columns = Survey(job.data) if plan.schema else survey(job.data, resources.reader)
    warnings: list[str] = []

    def warn(found: Sequence[str]) -> None:
        warnings.extend(found)
        for warning in found:
            notify(warning)

    def read(file: DataFile) -> Examples:
        return read_examples(
            file,
            plan.schema,
            graph=plan.spec.graph() if plan.spec else None,
            diagnoses=plan.options.diagnoses,
            purpose="train",
            skip_bad_rows=job.skip_bad_rows,
            notify=notify,
            quantities=resources.reader.quantities,
        )

    warn(columns.warnings)
    examples, options = read(columns.file), plan.options
    dev = read(_read_alike(job.dev, columns.file)) if job.dev else []
    on_table = job.kind == "gman" and is_table(examples, options, resources.reader)
    if on_table:
        options = replace(options, settings={**options.settings, SETTING: True})
    groups, held = None, set[int]()
    if job.test_share or (on_table and not dev):
        groups = Groups.of(columns.file, examples, job.split_by, options.seed, notify)
        held = groups.first(_rows_to_hold(job, len(examples)))
    train, dev, test = _sets(examples, held, dev, job.pool_rare)
    counts = checks.diagnosis_counts(train, plan.schema)
    warn(
        [
            *_faults(job, plan, train, dev, resources),
            *checks.skipped_rows(examples.skipped, len(examples)),
        ]
    )

    learning, tuning = train, dev
    if not (dev or plan.is_declared or on_table):
        learning, tuning = _hold_out(train, options.seed)
    model = plan.kind.fit(learning, tuning, options, resources)
    check_answer(model, learning[0].case)
    model = _remembering(
        model, columns.file, OTHER if job.pool_rare and OTHER in counts else None, resources
    )
    warn([*checks.unusable_cells(train, model.observer), *checks.pooled_share(train, model.schema)])
    if show and columns.roles:
        show(columns.described(model.schema))

    metrics = _unseen(model, train, test, groups, replace(plan, options=options), resources)
    if tuning:
        fair = dev or estimates.with_rare_cases(learning, tuning)
        measured = fair if model.schema.exclusive else tuning
        metrics.append(estimates.held_out(model, learning, measured, _DEV_CASES, options.progress))
    sample = random.Random(0).sample(train, min(len(train), _MOST_COUNTED)) if on_table else train
    counted = options.progress(sample, "Counting findings")
    training = Training(
        command=job.command(),
        seed=options.seed,
        data_sha256=job.data.sha256(),
        cases=len(train),
        diagnosis_counts=counts,
        finding_rates=finding_rates(
            (model.observer.observe(e.case) for e in counted), model.schema
        ),
        warnings=warnings,
    )
    return model, Provenance(description=job.description, training=training, metrics=metrics)


def _check(job: Job) -> None:
    check_name(job.name)
    if not 0 <= job.options.seed <= MAX_SEED:
        raise InputError(f"Give a seed from 0 to {MAX_SEED}.", field="seed")
    if job.test_share is not None and not 0 < job.test_share < 1:
        raise InputError("Give --test-share between 0 and 1, as in 0.2.", field="test_share")
    if job.pool_rare is not None and job.pool_rare < 2:
        raise InputError("Give --pool-rare as a number of cases, 2 or more.", field="pool_rare")
    if job.pool_rare and job.options.network:
        raise InputError(
            "A network names its own diagnoses, so none can be pooled.", field="pool_rare"
        )


def _plan(job: Job, notify: Notify) -> _Plan:
    kind, options = model_class(job.kind), job.options
    if job.diagnoses:
        options = replace(options, diagnoses=read_diagnoses(job.diagnoses, notify))
    spec = load_spec(options) if options.network else None
    schema = declared = kind.declared_schema(options)
    if spec and not schema:
        schema = spec.model_schema(reads_text=True).model_copy(update={"uses_patient": True})
        options = replace(options, findings=schema.findings, diagnoses=schema.diagnoses)
    return _Plan(kind, options, spec, schema, declared is not None)


def _read_alike(dev: DataFile, data: DataFile) -> DataFile:
    return replace(
        dev,
        columns={**data.columns, **dev.columns},
        values={**data.values, **dev.values},
        target=dev.target or data.target,
    )


def _rows_to_hold(job: Job, rows: int) -> float:
    if job.test_share:
        return job.test_share * rows
    return 0 if rows <= _MOST_CROSS_VALIDATED else min(rows / 10, _MOST_HELD_OUT)


def _sets(
    examples: list[Example], held: set[int], dev: list[Example], pool_rare: int | None
) -> list[list[Example]]:
    """Return the training, dev and test cases, with the labels that training finds rare pooled."""
    train = [example for row, example in enumerate(examples) if row not in held]
    sets = [train, dev, [examples[row] for row in sorted(held)]]
    labels = pooled_labels(train, pool_rare) if pool_rare else None
    return [relabelled(each, labels) for each in sets] if labels else sets


def _faults(
    job: Job, plan: _Plan, train: list[Example], dev: list[Example], resources: Resources
) -> Iterator[str]:
    schema, counts = plan.schema, checks.diagnosis_counts(train, plan.schema)
    yield from checks.rare_diagnoses(counts)
    if plan.spec and schema and plan.is_declared:
        from_patient = {node.id for node in plan.spec.nodes if node.patient}
        columns = [finding for finding in schema.findings if finding.id not in from_patient]
        yield from checks.unseen_findings(train, columns)
        yield from checks.only_positives(train, columns)
    if schema is None or schema.language:
        described = schema.diagnoses if schema else plan.options.diagnoses
        yield from checks.leaks(train, described, resources.reader)
        yield from checks.shared_cases(train, dev)
    if job.diagnoses:
        yield from checks.undescribed(counts, plan.options.diagnoses)


def _unseen(
    model: Model,
    train: list[Example],
    test: list[Example],
    groups: Groups | None,
    plan: _Plan,
    resources: Resources,
) -> list[Measurement]:
    """Measure on the test cases, or by cross-validation if rows were grouped and none held out."""
    if groups is None:
        return []
    if test:
        data = f"Test cases, left out of training: {groups.manner}"
        return [estimates.held_out(model, train, test, data, plan.options.progress)]

    def fit_fold(rows: list[Example]) -> Model:
        return plan.kind.fit(rows, [], replace(plan.options, progress=no_progress), resources)

    folds, progress = groups.folds(FOLDS), plan.options.progress
    with suppress(DataError):  # A fold of a handful of rows may leave one diagnosis.
        return [estimates.cross_validated(model.schema, train, folds, fit_fold, progress)]
    return []


def _remembering(model: Model, file: DataFile, pooled: str | None, resources: Resources) -> Model:
    """Store the file's column and value mappings in the model's schema, for reading later files."""
    values = {header: dict(codes) for header, codes in file.values.items()}
    file_format = FileFormat(columns=file.stated, values=values, pooled=pooled)
    if file_format == FileFormat():
        return model
    state = model.state()
    schema = state.schema.model_copy(update={"file_format": file_format})
    return type(model).restore(replace(state, schema=schema), resources)


def _hold_out(examples: list[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Make here the split that GMAN would make itself, so that the card can report on it."""
    train, dev = hold_out(examples, seed)
    return (examples, []) if dev is train else (train, dev)
