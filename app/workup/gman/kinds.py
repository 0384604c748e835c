"""The paper's model, its ablations and baselines, and the extended model that Workup ships."""

from workup.gman.model import GmanModel
from workup.gman.recipe import Design


class Gman(GmanModel):
    """The paper's network on characters and polarity, beside a linear term."""

    design = Design("mutual", findings=True, graph=True, extended=True)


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
