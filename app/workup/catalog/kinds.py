"""The kinds of model. Each is imported only when it is used, since most need torch."""

from pkgutil import resolve_name
from typing import cast

import numpy as np

from workup.case import Case
from workup.errors import InputError, quote_name
from workup.model.base import Model

KINDS = {
    "general": "workup.general.model:General",
    "bn": "workup.bayes.kinds.plain:PlainNetwork",
    "bn-gen-text": "workup.bayes.kinds.text:GenerativeNetwork",
    "bn-discr-text": "workup.bayes.kinds.text:DiscriminativeNetwork",
    "bn-fused": "workup.bayes.kinds.text:FusedNetwork",
    "ff-discr-text": "workup.bayes.kinds.feedforward:FeedForward",
    "gman": "workup.gman.kinds:Gman",
    "gman-paper": "workup.gman.kinds:PaperGman",
    "gcn": "workup.gman.kinds:GcnOnly",
    "man": "workup.gman.kinds:ManOnly",
    "gpap": "workup.gman.kinds:Gpap",
    "cnn": "workup.gman.kinds:Cnn",
    "bigru": "workup.gman.kinds:BiGru",
    "acnn": "workup.gman.kinds:Acnn",
    "caml": "workup.gman.kinds:Caml",
}
_ROUNDING = 1e-4


def model_class(kind: str) -> type[Model]:
    """Import the class of a kind."""
    if kind not in KINDS:
        raise InputError(
            f"There is no kind {quote_name(kind)}. Choose from: {', '.join(KINDS)}.", field="kind"
        )
    named = cast("type[Model]", resolve_name(KINDS[kind]))
    if missing := sorted(named.__abstractmethods__):
        raise InputError(f"{KINDS[kind]} must define {', '.join(missing)}.", field="kind")
    return named


def check_answer(model: Model, case: Case) -> None:
    """Refuse a newly trained model whose answer to a case is no set of probabilities."""
    prediction = model.assess(model.observer.observe(case), explain=True)
    shape, schema = (len(model.schema.diagnoses),), model.schema
    for name, values, rest in (
        ("assess", np.asarray(prediction.probabilities), prediction.unlisted or 0),
        ("priors", np.asarray(model.priors), 0),
    ):
        if values.shape != shape:
            fault = f"have the shape {values.shape}, and not {shape}"
        elif not np.all((values >= 0) & (values <= 1 + _ROUNDING)):
            fault = "are not all from 0 to 1"
        elif schema.exclusive and abs(values.sum() + rest - 1) > _ROUNDING:
            fault = f"sum to {values.sum() + rest:.3g}, though the diagnoses are exclusive"
        else:
            continue
        raise InputError(
            f"The probabilities of {type(model).__name__}.{name} {fault}.", field="kind"
        )
