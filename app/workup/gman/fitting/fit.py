"""Training any of the kinds, from examples to a checkpoint's state."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from workup.case import Example
from workup.errors import InputError
from workup.gman.fitting.calibration import calibrate, plain_mean
from workup.gman.fitting.corpus import Corpus, restyled
from workup.gman.fitting.hierarchy import disease_tree
from workup.gman.fitting.trainer import train_network
from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.linear.regression import fit_linear_term
from workup.gman.network.batch import Numbered
from workup.gman.network.graphs import Graphs, count_together, mine_causes
from workup.gman.network.network import Network
from workup.gman.novelty import NoveltyTest
from workup.gman.scorer import Scorer, age_limits
from workup.gman.settings import Design, ExtendedSettings, GmanSettings
from workup.model.arrays import Floats32
from workup.model.base import State
from workup.model.learnt.schema import learn_schema
from workup.model.numbers import observer_for
from workup.model.options import FitOptions
from workup.model.questions import finding_likelihoods
from workup.model.schema import Schema
from workup.model.splits import hold_out
from workup.text.reader import Reader

_MOST_WORDS = 20_000


def fit_gman(
    design: Design,
    train: Sequence[Example],
    dev: Sequence[Example],
    options: FitOptions,
    reader: Reader,
) -> State:
    """Train on `train`; stop, calibrate and set the scope on `dev`."""
    settings = options.recipe(design.settings)
    schema = learn_schema([*train, *dev], options, reader)
    ages = age_limits(settings, schema)
    if (settings.formal_copies or settings.lay_copies) and schema.language != "zh":
        raise InputError("Only Chinese records can be copied in another style.")
    if not dev:
        train, dev = hold_out(train, options.seed)
    observer = observer_for(schema, reader)
    weighted = [
        *((example, 1.0) for example in train),
        *restyled(train, settings, reader, options.seed),
    ]
    corpus = Corpus.read(weighted, observer, design, options.progress)
    real = Corpus(corpus.documents[: len(train)], corpus.targets[: len(train)])
    held = Corpus.read([(example, 1.0) for example in dev], observer, design, options.progress)

    graphs = _graphs(real, schema, design, settings)
    vocabulary, _ = Vocabulary.count(
        (np.r_[document.units, document.stems] for document in corpus.documents), _MOST_WORDS
    )
    nodes = graphs.numbers
    numbered = [
        ([Numbered.of(document, vocabulary, nodes) for document in each.documents], each.targets)
        for each in (corpus, held)
    ]
    with torch.random.fork_rng():
        torch.manual_seed(options.seed)
        network = Network(design, settings, graphs, len(vocabulary), len(schema.diagnoses))
        network = train_network(network, numbered[0], numbered[1], options.seed, options.progress)
    linear = None
    if isinstance(settings, ExtendedSettings):
        sources = [example.source for example, _ in weighted]
        linear = fit_linear_term(
            corpus.documents, sources, corpus.targets, settings, options.progress
        )
    start = plain_mean(2 if linear else 1, len(schema.diagnoses))
    scorer = Scorer(vocabulary, graphs, network, linear, ages, start)
    calibration = calibrate(
        scorer.parts(held.documents),
        scorer.penalties(held.documents),
        held.targets,
        standardise=settings.standardise,
    )

    uses_patient = bool(settings.ages) or any(document.traits for document in real.documents)
    novelty = NoveltyTest.fit(real.documents, corpus.documents[len(train) :], held.documents)
    config = {
        "recipe": settings.model_dump(mode="json"),
        "graphs": graphs.model_dump(mode="json"),
        "widest": calibration.widest,
        "scope": {"word_allowance": novelty.word_allowance, "limit": novelty.limit},
    }
    tensors = {
        **replace(scorer, calibration=calibration).tensors(),
        **novelty.tensors(),
        "priors": real.targets.priors().numpy(),
        "rates": _likelihoods(real, schema),
    }
    return State(schema.model_copy(update={"uses_patient": uses_patient}), config, tensors)


def _graphs(corpus: Corpus, schema: Schema, design: Design, settings: GmanSettings) -> Graphs:
    if not design.findings:
        return Graphs()
    affirmed = [document.affirmed for document in corpus.documents]
    nodes = sorted({node for record in affirmed for node in record})
    if not design.graph:
        return Graphs(nodes=nodes)
    labels = corpus.targets.labels.numpy()
    counts = count_together(affirmed, labels, nodes)
    causes = mine_causes(counts, labels.sum(0), len(labels), settings.causes, settings.normalise)
    return Graphs(nodes=nodes, hierarchy=disease_tree(schema.diagnoses), causes=causes)


def _likelihoods(corpus: Corpus, schema: Schema) -> Floats32:
    affirmed = [document.affirmed for document in corpus.documents]
    labels, ids = corpus.targets.labels.numpy(), [finding.id for finding in schema.findings]
    totals = count_together(affirmed, np.ones_like(labels[:, :1]), ids)[0]
    return finding_likelihoods(
        count_together(affirmed, labels, ids), labels.sum(0), totals, len(labels)
    )
