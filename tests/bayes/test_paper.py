"""The paper's recipes do what its equations say."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from benchmarks.bn_text.truth import generating_network, kl_divergence
from tests.bayes import clinic
from workup.bayes.inference.network import Network
from workup.bayes.paper.whole import SCALE
from workup.bayes.settings import DiscriminativeSettings, GenerativeSettings
from workup.case import Case, Example
from workup.errors import SpecError
from workup.model.options import FitOptions
from workup.text.encoder import EncoderRef

SPEC = "nodes: [{id: uti, role: diagnosis}, {id: dysuria, parents: [uti]}]"
FINDINGS = {"dysuria": "yes", "vomiting": "no", "wobble": "no", "fever": "low"}


def example(uti, dysuria=None, note=None):
    case = Case(findings={"dysuria": dysuria}, note=note)
    return Example(case=case, diagnoses=("uti",) if uti else ())


def predict(model, **case):
    return model.predict([model.observer.observe(Case(**case))])[0]


def test_tables_are_counted_with_the_k2_prior_over_the_rows_that_have_the_node(train):
    rows = [example(True, "yes")] * 3 + [example(True)] * 2 + [example(False, "no")] * 5
    rows.append(Example(case=Case(findings={"dysuria": "yes"}), unlabelled={"uti"}))
    uti, dysuria = train("bn", rows, SPEC).network.tables
    np.testing.assert_allclose(uti, [[6 / 12, 6 / 12]])
    np.testing.assert_allclose(dysuria, [[6 / 7, 1 / 7], [1 / 5, 4 / 5]])


@pytest.mark.parametrize(
    ("settings", "smoothing"),
    [({}, 0.5), ({"paper": "true"}, 1), ({"paper": True, "smoothing": 0.5}, 0.5)],
)
@pytest.mark.parametrize("recipe", [DiscriminativeSettings, GenerativeSettings])
def test_the_papers_recipes_smooth_as_its_plain_network_does(recipe, settings, smoothing):
    assert FitOptions(settings=settings).recipe(recipe).smoothing == smoothing


def test_low_rank_gaussians_equal_dense_ones(train, resources):
    notes = {
        (False, "no"): ["Sore knee.", "Itchy rash.", "Headache since Monday.", "Back ache."],
        (True, "yes"): ["Burning urine.", "Stinging when passing water.", "Cloudy urine."],
        (True, "no"): ["Confused and feverish."],
        (False, "yes"): [],
    }
    rows = [example(*cell, note) for cell, written in notes.items() for note in written]
    model = train("bn-gen-text", rows, SPEC, paper=True, alpha=0.85)
    encoder, note = resources.encoders.open(EncoderRef(scale=SCALE)), "Lower back ache and urgency."
    identity, (uti, dysuria), joint = np.eye(encoder.dimension), model.network.tables, np.zeros(4)
    for cell, ((ill, symptom), written) in enumerate(notes.items()):
        vectors = encoder.embed(written).astype(float)
        spread = np.cov(vectors.T) if len(written) > 1 else 0
        shape = (vectors.mean(0), 0.15 * spread + 0.85 * identity) if written else (None, identity)
        chance = uti[0, int(ill)] * dysuria[int(ill), int(symptom == "yes")]
        joint[cell] = np.log(chance) + multivariate_normal(*shape).logpdf(encoder.embed([note])[0])
    (found,) = predict(model, note=note)
    expected = np.logaddexp(*joint[1:3]) - np.logaddexp(*joint[::3])
    assert np.log(found / (1 - found)) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("paper", [True, False])
def test_ablated_the_generated_text_adds_nothing_to_complete_findings(train, paper):
    model = train("bn-gen-text", paper=paper, diagnosis_arcs=False)
    with_note = predict(model, findings=FINDINGS, note="Reports dysuria. Smelly urine.")
    np.testing.assert_allclose(with_note, predict(model, findings=FINDINGS), atol=1e-9)


@pytest.mark.parametrize("paper", [True, False])
def test_ablated_the_discriminated_text_adds_nothing_without_findings(train, paper):
    model = train("bn-discr-text", paper=paper, diagnosis_arcs=False, epochs=2)
    np.testing.assert_allclose(predict(model, note="Reports dysuria."), model.priors, atol=1e-9)


@pytest.mark.parametrize(
    ("kind", "spec"),
    [
        ("bn-gen-text", clinic.SPEC + "".join(f"  - {{id: extra{n}}}\n" for n in range(10))),
        (
            "bn-discr-text",
            clinic.SPEC
            + "".join(f"  - {{id: risk{n}, role: background}}\n" for n in range(11))
            + f"  - {{id: rash, parents: {[f'risk{n}' for n in range(11)]}}}\n",
        ),
    ],
    ids=["gaussians", "classifiers"],
)
def test_a_network_too_wide_for_a_papers_recipe_is_refused(train, kind, spec):
    with pytest.raises(SpecError, match="Leave that setting out"):
        train(kind, clinic.visits(12), spec, paper=True)


def test_kl_divergence_is_that_of_the_one_table_that_differs():
    truth = generating_network()
    moved = Network(truth.structure, [np.array([[0.5, 0.5]]), *truth.tables[1:]])
    assert kl_divergence(moved) == pytest.approx(0.6 * np.log(1.2) + 0.4 * np.log(0.8))
