"""Evaluating a model on a file of cases with known diagnoses."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from workup.case import Example
from workup.catalog.catalog import Entry
from workup.catalog.checkpoint import MANIFEST, write_durably
from workup.catalog.loaded import LoadedModel
from workup.datafiles.diagnoses import read_diagnoses
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.datafiles.labels import KnownLabels
from workup.datafiles.notices import Notify, counted, listing, log_warning, quoted
from workup.datafiles.output import refuse_overwriting, replacing
from workup.datafiles.rows import count_rows
from workup.errors import InputError
from workup.metrics import accuracy
from workup.model.options import Progress, no_progress
from workup.model.schema import Schema
from workup.training import breakdown, checks
from workup.training.baselines import crossed_baselines
from workup.training.evaluation import DiagnosisResult, Estimate, Evaluation
from workup.training.scored import Scored

SMALL_SAMPLE = 100
FEW_POSITIVES = 10

_LARGE_SAMPLE = 10_000
_FEWER_RESAMPLES = 200


def evaluate(
    model: LoadedModel,
    file: DataFile,
    *,
    report: Path | None = None,
    diagnoses: DataFile | None = None,
    skip_bad_rows: bool = False,
    notify: Notify = log_warning,
    progress: Progress = no_progress,
) -> Evaluation:
    """Measure `model` on `file`. `diagnoses` may give the file's labels as aliases of its own."""
    if report:
        if report.suffix.lower() not in (".html", ".htm"):
            raise InputError("End the name of the report in .html.", field="report")
        refuse_overwriting(report, [file.path])
    schema = model.model.schema
    examples = read_examples(
        file,
        schema,
        graph=model.manifest.graph,
        diagnoses=read_diagnoses(diagnoses, notify) if diagnoses else (),
        skip_bad_rows=skip_bad_rows,
        notify=notify,
        quantities=model.model.observer.measurements.quantities,
    )
    outside = _outside_cases(file, schema, examples, notify)
    scored = Scored.by(model, examples, progress)
    is_large = scored.is_long or len(examples) > _LARGE_SAMPLE
    resamples = _FEWER_RESAMPLES if is_large else accuracy.RESAMPLES
    results = [breakdown.diagnosis_result(scored, index, resamples) for index in scored.reported()]
    warnings = [
        *checks.skipped_rows(examples.skipped, len(examples)),
        *checks.unusable_cells(examples, model.model.observer),
        *_doubts(model, file, scored, results),
    ]
    for warning in warnings:
        notify(warning)
    truth, scores = scored.pooled()
    evaluation = Evaluation(
        model=model.ref,
        exclusive=schema.exclusive,
        data=file.path.name,
        data_sha256=file.sha256(),
        cases=len(examples),
        rows_left_out=count_rows(file, schema) - len(examples),
        outside_cases=outside,
        mean_unlisted=scored.unlisted,
        metrics=_overall(scored, resamples),
        baselines=crossed_baselines(scored),
        warning_rates={code: n / len(examples) for code, n in sorted(scored.cautions.items())},
        diagnoses=results,
        thresholds=[
            breakdown.operating_point(truth, scores, level, len(examples))
            for level in breakdown.THRESHOLDS
        ],
        groups=list(breakdown.groups(scored)),
        confusions=breakdown.confusions(scored) if schema.exclusive else [],
        worst_errors=breakdown.worst_errors(scored),
        warnings=warnings,
    )
    if report:
        from workup.training.report import write_report  # matplotlib is a slow import.

        write_report(report, model.manifest, evaluation, scored)
    return evaluation


def add_to_card(entry: Entry, evaluation: Evaluation) -> None:
    """Put a result on a model's card, in place of any on the same file. The version stays."""
    check_card(entry)
    if evaluation.data_sha256 == entry.manifest.provenance.training.data_sha256:
        raise InputError("The model was trained on this file, so its card cannot take the result.")
    path, measurement = entry.folder / MANIFEST, evaluation.measurement()
    document = json.loads(path.read_bytes())
    provenance = document["provenance"]
    others = [item for item in provenance["metrics"] if item["data"] != measurement.data]
    provenance["metrics"] = [*others, measurement.model_dump(mode="json")]
    with replacing(path) as draft:
        write_durably(draft, f"{json.dumps(document, ensure_ascii=False, indent=1)}\n".encode())


def check_card(entry: Entry) -> None:
    """Refuse to change the card of a model that came with the release."""
    if entry.shipped:
        raise InputError(
            "A shipped model's card cannot be changed. Keep the result with --report, or make a "
            "version of your own with `workup models recalibrate`."
        )


def _outside_cases(
    file: DataFile, schema: Schema, examples: Sequence[Example], notify: Notify
) -> int:
    """Count the cases with a label that the model lacks. If all labels are such, stop."""
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    labels = Counter(label for example in examples for label in example.diagnoses)
    known = KnownLabels(schema.diagnoses)
    outside = {label: count for label, count in labels.most_common() if not known.fitting(label)}
    named = listing(f"{quoted(label)} ({count})" for label, count in outside.items())
    remedy = "If they are other names for its diagnoses, list them as `aliases` in --diagnoses."
    if outside and len(outside) == len(labels):
        raise file.error(
            f"None of the labels is one of the model's. The file has {named}; "
            f"the model has {listing(map(quoted, ids))}. {remedy}"
        )
    if outside:
        counts = " Such a case counts as wrong." if schema.exclusive else ""
        notify(f"{file.place()}: The model does not have {named}.{counts} {remedy}")
    return sum(not outside.keys().isdisjoint(example.diagnoses) for example in examples)


def _overall(scored: Scored, resamples: int) -> dict[str, Estimate]:
    estimates = {name: Estimate.of(value) for name, value in scored.headline().items()}
    shares = breakdown.top_k(scored) if scored.schema.exclusive else {}
    for name, metric in scored.case_metrics().items():
        # Resampling biases a calibration error upwards, so it gets no interval.
        if name == "macro_f1":
            interval = accuracy.macro_f1_interval(scored.truth, scored.probabilities, resamples)
            estimates[name] = Estimate.of(metric(scored.truth, scored.probabilities), interval)
        elif name in estimates and name not in (*shares, "calibration_error"):
            interval = accuracy.bootstrap(metric, scored.truth, scored.probabilities, resamples)
            estimates[name] = Estimate.of(metric(scored.truth, scored.probabilities), interval)
    return estimates | shares


def _doubts(
    model: LoadedModel, file: DataFile, scored: Scored, results: list[DiagnosisResult]
) -> Iterator[str]:
    """Yield warnings about the sample: seen in training, too small, or leaking its labels."""
    cases = len(scored.examples)
    if file.sha256() == model.manifest.provenance.training.data_sha256:
        yield "The model was trained on this very file, so the figures flatter it. Use other cases."
    yield from checks.pooled_share(scored.examples, scored.schema)
    if cases < SMALL_SAMPLE:
        yield f"With only {counted(cases, 'case')}, every figure is rough. Read the intervals."
    if few := [f"{r.name} ({r.positives})" for r in results if 0 < r.positives < FEW_POSITIVES]:
        yield f"Too few cases to judge these diagnoses (under {FEW_POSITIVES}): {listing(few)}."
    met = np.asarray(scored.truth.any(axis=0))
    if not met.all():
        yield f"The file has no case of {(~met).sum():,} of the model's {len(met):,} diagnoses."
    if scored.schema.language:
        reader = model.model.observer.statements.reader
        ids = {diagnosis.id for diagnosis in scored.schema.diagnoses}
        inside = [example for example in scored.examples if ids.issuperset(example.diagnoses)]
        yield from checks.leaks(inside, scored.schema.diagnoses, reader)
