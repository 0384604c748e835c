"""The kinds of model. Each is imported only when it is used, since most need torch."""

from pkgutil import resolve_name
from typing import cast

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


def model_class(kind: str) -> type[Model]:
    """Import the class of a kind."""
    if kind not in KINDS:
        raise InputError(
            f"There is no kind {quote_name(kind)}. Choose from: {', '.join(KINDS)}.", field="kind"
        )
    return cast("type[Model]", resolve_name(KINDS[kind]))
