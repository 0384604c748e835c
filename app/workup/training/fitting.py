"""From a job to a model with its provenance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workup.bayes.loading import load_spec
from workup.case import Example
from workup.catalog.catalog import check_name
from workup.catalog.kinds import model_class
from workup.catalog.manifest import Provenance, Training
from workup.errors import InputError
from workup.model.base import Model
from workup.model.observation import Observation
from workup.model.options import FitOptions, Progress, Resources
from workup.model.schema import Schema
from workup.model.statements import settle
from workup.training import checks
from workup.training.data.diagnoses import read_diagnoses
from workup.training.data.examples import read_examples
from workup.training.data.file import DataFile
from workup.training.data.symptoms import with_symptom_columns
from workup.training.job import Job
from workup.training.notices import Notify, log_warning
from workup.training.scored import Scored

MAX_SEED = 2**32 - 1


def fit(job: Job, resources: Resources, notify: Notify = log_warning) -> tuple[Model, Provenance]:
    """Read the data, warn of its faults, train, and measure. Nothing is written."""
    check_name(job.name)
    if not 0 <= job.options.seed <= MAX_SEED:
        raise InputError(f"Give a seed from 0 to {MAX_SEED}.", field="seed")
    kind, options = model_class(job.kind), job.options
    if job.diagnoses:
        options = replace(options, diagnoses=read_diagnoses(job.diagnoses, notify))
    spec = load_spec(options) if options.network else None
    schema = kind.declared_schema(options)
    if spec and not schema:
        schema = spec.model_schema(reads_text=True).model_copy(update={"uses_patient": True})
        options = replace(options, findings=schema.findings, diagnoses=schema.diagnoses)

    def read(file: DataFile) -> list[Example]:
        return read_examples(
            file if schema else with_symptom_columns(file, resources.reader),
            schema,
            graph=spec.graph() if spec else None,
            diagnoses=options.diagnoses,
            purpose="train",
            skip_bad_rows=job.skip_bad_rows,
            notify=notify,
        )

    train, dev = read(job.data), read(job.dev) if job.dev else []
    data_sha256 = job.data.sha256()
    counts = checks.diagnosis_counts(train, schema)
    warnings = [*checks.rare_diagnoses(counts), *_faults(train, dev, schema, options, resources)]
    for warning in warnings:
        notify(warning)
    model = kind.fit(train, dev, options, resources)
    training = Training(
        command=job.command(),
        seed=options.seed,
        data_sha256=data_sha256,
        cases=len(train),
        diagnosis_counts=counts,
        finding_rates=_finding_rates(model, train, options.progress),
        warnings=warnings,
    )
    about = "Dev cases, which also served to tune the model"
    metrics = [Scored.by(model, dev, options.progress).measurement(about)] if dev else []
    return model, Provenance(description=job.description, training=training, metrics=metrics)


def _faults(
    train: Sequence[Example],
    dev: Sequence[Example],
    schema: Schema | None,
    options: FitOptions,
    resources: Resources,
) -> Iterator[str]:
    if schema and not options.findings:
        yield from checks.unseen_findings(train, schema)
    if schema is None or schema.language:
        described = schema.diagnoses if schema else options.diagnoses
        yield from checks.leaks(train, described, resources.reader)
        yield from checks.shared_cases(train, dev)


def _finding_rates(
    model: Model, examples: Sequence[Example], progress: Progress
) -> dict[str, float]:
    """Measure what monitoring compares live cases with."""
    counts = Counter[str]()
    for finding in model.schema.findings:
        keys = [finding.id] if finding.absent else [f"{finding.id}={v.id}" for v in finding.values]
        counts.update(dict.fromkeys(keys, 0))
    absent = {finding.id: finding.absent for finding in model.schema.findings}
    for example in progress(examples, "Counting findings"):
        counts.update(_affirmed(model.observer.observe(example.case), absent))
    return {name: round(count / len(examples), 5) for name, count in counts.items()}


def _affirmed(observation: Observation, absent: dict[str, str | None]) -> Iterator[str]:
    stated = {
        name: tuple(value for statement in statements for value in statement.values)
        for name, statements in settle(observation.statements).items()
    }
    for name, values in (stated | observation.table).items():
        if absent[name] is None:
            yield from {f"{name}={value}" for value in values}
        elif absent[name] not in values:
            yield name
