"""Moving a model to a site's own prevalence, without retraining it."""

import shlex
from collections.abc import Mapping, Sequence

import numpy as np

from workup.case import Example
from workup.catalog.catalog import Catalog, Entry
from workup.catalog.loaded import LoadedModel
from workup.errors import InputError
from workup.model.base import Probabilities
from workup.model.schema import Schema
from workup.training.checks import FEW_CASES
from workup.training.data.labels import KnownLabels
from workup.training.notices import Notify, counted, listing, quoted

_BEFORE = ", before recalibration"
_ROUNDING = 0.011
"""How far from 1 the stated rates of all the diagnoses may add up to."""


def count_rates(schema: Schema, examples: Sequence[Example], notify: Notify) -> dict[str, float]:
    """Count each diagnosis. Half a case is added to each, so that none becomes impossible."""
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    counts = {name: sum(name in example.diagnoses for example in examples) for name in ids}
    if outside := sum(not set(example.diagnoses) <= set(ids) for example in examples):
        notify(
            f"Diagnoses that the model does not have are not counted ({counted(outside, 'row')})."
        )
    if not any(counts.values()):
        raise InputError(f"No row has any of the model's diagnoses: {listing(map(quoted, ids))}.")
    if few := [f"{quoted(name)} ({count})" for name, count in counts.items() if count < FEW_CASES]:
        notify(f"These rates rest on few cases, and are rough: {listing(few)}.")
    if schema.exclusive:
        total = sum(counts.values()) + len(ids) / 2
        return {name: (count + 0.5) / total for name, count in counts.items()}
    labelled = {name: sum(name not in example.unlabelled for example in examples) for name in ids}
    return {name: (counts[name] + 0.5) / (labelled[name] + 1) for name in ids if labelled[name]}


def recalibrate(
    catalog: Catalog, model: LoadedModel, rates: Mapping[str, float], name: str | None = None
) -> Entry:
    """Publish `model` with these priors, as the current version of its own name or of `name`."""
    manifest = model.manifest
    stated = _by_id(manifest.model_schema, rates)
    priors = _priors(manifest.model_schema, np.array(manifest.priors), stated)
    provenance, training = manifest.provenance, manifest.provenance.training
    words = ["workup", "models", "recalibrate", f"{model.name}@{manifest.version}"]
    words += [word for key, rate in stated.items() for word in ("--rate", f"{key}={rate:.4g}")]
    changes = {
        "command": f"{training.command} && {shlex.join(words)}",
        "recalibrated_from": training.recalibrated_from or manifest.version,
    }
    metrics = [
        item.model_copy(update={"data": item.data.removesuffix(_BEFORE) + _BEFORE})
        for item in provenance.metrics
    ]
    provenance = provenance.model_copy(
        update={"training": training.model_copy(update=changes), "metrics": metrics}
    )
    moved = model.model.with_priors(priors)
    return catalog.publish(name or model.name, manifest.kind, moved, provenance)


def _by_id(schema: Schema, rates: Mapping[str, float]) -> dict[str, float]:
    known, stated = KnownLabels(schema.diagnoses), {}
    for label, rate in rates.items():
        if (name := known.get(label)) is None:
            raise InputError(
                f"This model has no diagnosis {quoted(label)}. "
                f"It has: {known.index.choices(label)}."
            )
        if not 0 < rate < 1:
            raise InputError(
                f"The rate of {quoted(label)} must lie between 0 and 1, as in 0.05 or 5%."
            )
        stated[name] = rate
    return stated


def _priors(schema: Schema, priors: Probabilities, stated: dict[str, float]) -> Probabilities:
    """Set the stated rates. Exclusive diagnoses that are not stated share what is left."""
    is_stated = np.array([diagnosis.id in stated for diagnosis in schema.diagnoses])
    priors[is_stated] = [stated[d.id] for d in schema.diagnoses if d.id in stated]
    if not schema.exclusive:
        return priors
    left = 1 - priors[is_stated].sum()
    if abs(left) > _ROUNDING if is_stated.all() else left <= 0:
        raise InputError(
            "Exactly one of this model's diagnoses holds, so the rates of all of them add up to 1, "
            f"and those of some to less. These add up to {1 - left:.3f}."
        )
    if not is_stated.all():
        priors[~is_stated] *= left / priors[~is_stated].sum()
    return np.asarray(priors / priors.sum())
