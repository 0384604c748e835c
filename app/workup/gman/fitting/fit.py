"""Training any of the kinds, from examples to `Parts`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from workup.case import Example
from workup.errors import InputError
from workup.gman.fitting.calibration import calibrate, plain_mean
from workup.gman.fitting.corpus import Corpus, hold_out, restyled
from workup.gman.fitting.hierarchy import disease_tree
from workup.gman.fitting.trainer import train_network
from workup.gman.inputs.learnt_schema import learn_schema
from workup.gman.inputs.vocabulary import Floats, Vocabulary
from workup.gman.linear.regression import fit_linear_term
from workup.gman.network.batch import Numbered
from workup.gman.network.graphs import Graphs, count_together, mine_causes
from workup.gman.network.network import Network
from workup.gman.novelty import Scope
from workup.gman.scorer import Scorer, age_limits
from workup.gman.settings import Design, ExtendedRecipe, Recipe
from workup.gman.trained import Parts
from workup.model.numbers import observer_for
from workup.model.options import FitOptions
from workup.model.questions import Questions, finding_rates
from workup.model.schema import Schema
from workup.text.reader import Reader

_MOST_WORDS = 20_000


def fit_parts(
    design: Design,
    train: Sequence[Example],
    dev: Sequence[Example],
    options: FitOptions,
    reader: Reader,
) -> Parts:
    """Train on `train`; stop, calibrate and set the scope on `dev`."""
    recipe = options.recipe(design.recipe)
    schema = learn_schema([*train, *dev], options, reader)
    ages = age_limits(recipe, schema)
    if (recipe.formal_copies or recipe.lay_copies) and schema.language != "zh":
        raise InputError("Only Chinese records can be copied in another style.")
    if not dev:
        train, dev = hold_out(train, options.seed)
    observer = observer_for(schema, reader)
    weighted = [
        *((example, 1.0) for example in train),
        *restyled(train, recipe, reader, options.seed),
    ]
    corpus = Corpus.read(weighted, observer, design, options.progress)
    real = Corpus(corpus.documents[: len(train)], corpus.targets[: len(train)])
    held = Corpus.read([(example, 1.0) for example in dev], observer, design, options.progress)

    graphs = _graphs(real, schema, design, recipe)
    vocabulary, _ = Vocabulary.count(
        (np.r_[document.units, document.stems] for document in corpus.documents), _MOST_WORDS
    )
    nodes = graphs.numbers()
    numbered = [
        ([Numbered.of(document, vocabulary, nodes) for document in each.documents], each.targets)
        for each in (corpus, held)
    ]
    with torch.random.fork_rng():
        torch.manual_seed(options.seed)
        network = Network(design, recipe, graphs, len(vocabulary), len(schema.diagnoses))
        network = train_network(network, numbered[0], numbered[1], options.seed, options.progress)
    linear = None
    if isinstance(recipe, ExtendedRecipe):
        sources = [example.source for example, _ in weighted]
        linear = fit_linear_term(
            corpus.documents, sources, corpus.targets, recipe, options.progress
        )
    start = plain_mean(2 if linear else 1, len(schema.diagnoses))
    scorer = Scorer(vocabulary, nodes, network, linear, ages, start)
    calibration = calibrate(
        scorer.parts(held.documents),
        scorer.penalties(held.documents),
        held.targets,
        standardise=recipe.standardise,
    )

    uses_patient = bool(recipe.ages) or any(document.person.traits for document in real.documents)
    schema = schema.model_copy(update={"uses_patient": uses_patient})
    return Parts(
        schema,
        graphs,
        replace(scorer, calibration=calibration),
        Scope.fit(real.documents, corpus.documents[len(train) :], held.documents),
        Questions(schema, _rates(real, schema)),
        real.targets.priors().numpy(),
    )


def _graphs(corpus: Corpus, schema: Schema, design: Design, recipe: Recipe) -> Graphs:
    if not design.findings:
        return Graphs()
    affirmed = [document.affirmed for document in corpus.documents]
    nodes = sorted({node for record in affirmed for node in record})
    if not design.graph:
        return Graphs(nodes=nodes)
    labels = corpus.targets.labels.numpy()
    counts = count_together(affirmed, labels, nodes)
    causes = mine_causes(counts, labels.sum(0), len(labels), recipe.causes, recipe.normalise)
    return Graphs(nodes=nodes, hierarchy=disease_tree(schema.diagnoses), causes=causes)


def _rates(corpus: Corpus, schema: Schema) -> Floats:
    affirmed = [document.affirmed for document in corpus.documents]
    labels, ids = corpus.targets.labels.numpy(), [finding.id for finding in schema.findings]
    totals = count_together(affirmed, np.ones_like(labels[:, :1]), ids)[0]
    return finding_rates(count_together(affirmed, labels, ids), labels.sum(0), totals, len(labels))
