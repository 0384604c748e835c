"""Moving a model to a site's own prevalence, without retraining it."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from workup.case import Example, Setting
from workup.catalog.catalog import Catalog, Entry
from workup.catalog.loaded import LoadedModel
from workup.datafiles.labels import KnownLabels
from workup.datafiles.notices import Notify, counted, listing, log_warning, quoted
from workup.errors import InputError
from workup.general.model import General
from workup.model.arrays import softmax
from workup.model.base import Model, Probabilities
from workup.model.schema import Schema
from workup.training.checks import FEW_CASES
from workup.training.scored import MANY_DIAGNOSES, fitting_columns

_BEFORE = ", before recalibration"
_ROUNDING = 0.011
"""How far from 1 the stated rates of all the diagnoses may add up to."""
_IMAGINED_CASES = 2.0
"""Added both to the cases of a condition and to those that its prior leads one to expect."""


def count_rates(schema: Schema, examples: Sequence[Example], notify: Notify) -> dict[str, float]:
    """Return each diagnosis's smoothed rate, from its n_d cases.

    That is (n_d + 1/2) / (sum_d n_d + D/2) for D exclusive diagnoses, and otherwise
    (n_d + 1/2) / (N_d + 1), where N_d examples are labelled for it.
    """
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    known, counts = KnownLabels(schema.diagnoses), dict.fromkeys(ids, 0.0)
    for example in examples:
        for fitting in map(known.fitting, example.diagnoses):
            counts |= {name: counts[name] + 1 / len(fitting) for name in fitting}
    _tell_of_outside(sum(not all(map(known.fitting, e.diagnoses)) for e in examples), notify)
    if not any(counts.values()):
        raise InputError(f"No row has any of the model's diagnoses: {listing(map(quoted, ids))}.")
    if few := [f"{quoted(name)} ({n:.0f})" for name, n in counts.items() if n < FEW_CASES]:
        notify(f"These rates rest on few cases, and are rough: {listing(few)}.")
    if schema.exclusive:
        total = sum(counts.values()) + len(ids) / 2
        return {name: (count + 0.5) / total for name, count in counts.items()}
    labelled = {name: sum(name not in example.unlabelled for example in examples) for name in ids}
    return {name: (counts[name] + 0.5) / (labelled[name] + 1) for name in ids if labelled[name]}


def shrunk_priors(model: Model, examples: Sequence[Example], notify: Notify) -> Probabilities:
    """Return the priors of a long list, (diagnoses,), shrunk from the counts towards the model's.

        p'_d ∝ p_d (n_d + a) / (N q_d + a)

    Here p is the model's prior, n_d the counted cases, N their sum, q the prior in the examples'
    mix of settings, and a = 2. Unlike additive smoothing, this leaves p_d of a condition that is
    neither seen nor expected nearly as it is. A label that fits several is shared by q.
    """
    columns, priors = fitting_columns(model), model.priors
    usual = np.mean([_priors_in(model, case) * n for case, n in _settings(examples).items()], 0)
    usual /= usual.sum()
    counts = np.zeros(len(priors))
    for label, count in Counter(d for example in examples for d in example.diagnoses).items():
        if fitting := columns(label):
            counts[fitting] += count * usual[fitting] / usual[fitting].sum()
    if not counts.any():
        raise InputError("No row has any of the model's diagnoses, by id, name or ICD-10 code.")
    _tell_of_outside(sum(not all(map(columns, example.diagnoses)) for example in examples), notify)
    moved = priors * (counts + _IMAGINED_CASES) / (counts.sum() * usual + _IMAGINED_CASES)
    return np.asarray(moved / moved.sum())


def _settings(examples: Sequence[Example]) -> Counter[Setting | None]:
    return Counter(example.case.preferences.setting for example in examples)


def _priors_in(model: Model, setting: Setting | None) -> Probabilities:
    """Return the priors that the model uses for a setting. Only `general`'s depend on it."""
    if not isinstance(model, General):
        return model.priors
    return softmax(model.scorer.priors.of_setting(setting) + model.scorer.network.shift)


def _tell_of_outside(rows: int, notify: Notify) -> None:
    if rows:
        notify(f"Diagnoses that the model does not have are not counted ({counted(rows, 'row')}).")


def recalibrate_on(
    catalog: Catalog,
    model: LoadedModel,
    examples: Sequence[Example],
    source: str,
    name: str | None = None,
    notify: Notify = log_warning,
) -> Entry:
    """Publish `model` with the priors of `examples`, which came from the file named `source`."""
    schema = model.model.schema
    if not schema.exclusive or len(schema.diagnoses) <= MANY_DIAGNOSES:
        return recalibrate(catalog, model, count_rates(schema, examples, notify), name)
    moved = model.model.with_priors(shrunk_priors(model.model, examples, notify))
    return publish_moved(catalog, model, moved, ["recalibrate", "--data", source], name)


def recalibrate(
    catalog: Catalog, model: LoadedModel, rates: Mapping[str, float], name: str | None = None
) -> Entry:
    """Publish `model` with these priors, as the current version of its own name or of `name`."""
    manifest = model.manifest
    stated = _by_id(manifest.model_schema, rates)
    priors = _priors(manifest.model_schema, np.array(manifest.priors), stated)
    words = [word for key, rate in stated.items() for word in ("--rate", f"{key}={rate:.4g}")]
    moved = model.model.with_priors(priors)
    return publish_moved(catalog, model, moved, ["recalibrate", *words], name)


def publish_moved(
    catalog: Catalog, model: LoadedModel, moved: Model, command: Sequence[str], name: str | None
) -> Entry:
    """Publish `moved`, which `workup models <command>` made from `model`, with its history."""
    manifest = model.manifest
    provenance, training = manifest.provenance, manifest.provenance.training
    words = ["workup", "models", command[0], f"{model.name}@{manifest.version}", *command[1:]]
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
