"""The paper's model, its ablations and baselines, and the extended model that Workup ships."""

from collections.abc import Sequence
from dataclasses import replace

from workup.case import Example
from workup.gman.model import GmanModel
from workup.gman.settings import Design
from workup.gman.table.choice import SETTING, is_table
from workup.gman.table.model import TableModel
from workup.model.base import Model, State
from workup.model.options import FitOptions, Resources


class Gman(GmanModel):
    """The paper's network on characters and polarity, beside a linear term.

    The network needs prose. On a table with little or none, this kind is a `TableModel`.
    """

    design = Design("mutual", findings=True, graph=True, extended=True)

    @classmethod
    def fit(  # type: ignore[override]
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Model:
        """Train whichever suits the data."""
        fit = TableModel.fit if is_table(train, options, resources.reader) else super().fit
        settings = {name: value for name, value in options.settings.items() if name != SETTING}
        return fit(train, dev, replace(options, settings=settings), resources)

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Model:  # type: ignore[override]
        """Rebuild the model that `state` was taken from."""
        return (TableModel.restore if SETTING in state.config else super().restore)(
            state, resources
        )


class PaperGman(GmanModel):
    """The paper's model: GCN-encoded findings and mutual attention."""

    design = Design("mutual", findings=True, graph=True)


class GcnOnly(GmanModel):
    """No attention: the mean of the GCN-encoded findings beside a CNN."""

    design = Design("max", findings=True, graph=True)


class ManOnly(GmanModel):
    """No GCN: mutual attention on plain finding embeddings."""

    design = Design("mutual", findings=True)


class Gpap(GmanModel):
    """Parallel attentive pooling in place of the mutual attention."""

    design = Design("parallel", findings=True, graph=True)


class Cnn(GmanModel):
    """Convolutions on the words, max-pooled."""

    design = Design("max")


class BiGru(GmanModel):
    """A Bi-GRU on the words, averaged."""

    design = Design("recurrent")


class Acnn(GmanModel):
    """Convolutions with attention on the n-grams."""

    design = Design("attention")


class Caml(GmanModel):
    """Convolutions with an attention for each diagnosis."""

    design = Design("labelwise")
