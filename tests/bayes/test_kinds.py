"""What every Bayesian kind promises, on a site's own network and incomplete rows."""

import numpy as np
import pytest
from scipy.special import logit

from tests.bayes import clinic
from workup.case import Case, Example
from workup.catalog.checkpoint import read_model, write_checkpoint
from workup.errors import DataError, InputError, SpecError

QUICK = {"epochs": 40, "learning_rate": 0.02, "dropout": 0.1}
VARIANTS = {
    "bn": ("bn", {"read_text": True}),
    "fused": ("bn-fused", {}),
    "gen": ("bn-gen-text", {}),
    "discr": ("bn-discr-text", {}),
    "paper-gen": ("bn-gen-text", {"paper": True}),
    "paper-discr": ("bn-discr-text", {"paper": True, **QUICK}),
    "feedforward": ("ff-discr-text", QUICK),
}
UTI = "Seen in clinic. Reports dysuria. No vomiting. Fever of 39.5 °C."
WELL = "Seen in clinic. Denies dysuria. No vomiting. Afebrile."


@pytest.fixture(scope="module", params=VARIANTS)
def variant(request):
    return VARIANTS[request.param]


@pytest.fixture(scope="module")
def model(train, variant):
    kind, settings = variant
    return train(kind, **settings)


@pytest.fixture(scope="module")
def version(catalog, tmp_path_factory, variant):
    provenance = catalog.entry("respiratory-bn").manifest.provenance

    def version(model, folder=None):
        folder = folder or tmp_path_factory.mktemp("checkpoint")
        return write_checkpoint(folder, variant[0], model, provenance).version

    return version


def observe(model, **case):
    return model.observer.observe(Case(**case))


def chances(model, **case):
    (row,) = model.predict([observe(model, **case)])
    return {diagnosis.id: p for diagnosis, p in zip(model.schema.diagnoses, row, strict=True)}


def test_it_learns_from_the_findings(model):
    others = {"vomiting": "no", "wobble": "no", "fever": "low"}
    yes, no = (
        chances(model, patient={"age": 50}, findings=others | {"dysuria": value})["uti"]
        for value in ("yes", "no")
    )
    assert yes > 0.55
    assert no < 0.3


def test_it_learns_from_the_notes(model):
    assert chances(model, note=UTI)["uti"] > chances(model, note=WELL)["uti"] + 0.4


def test_exclusive_states_sum_to_one(model):
    found = chances(model, note=UTI, findings={"wobble": "yes"})
    assert found["well"] + found["gastroenteritis"] + found["ulcer"] == pytest.approx(1)


def test_a_case_gets_the_same_answer_alone_in_a_batch_and_explained(model):
    observations = [model.observer.observe(e.case) for e in clinic.visits(8, seed=1)]
    together = model.predict(observations)
    for row, observation in zip(together, observations, strict=True):
        for explain in (False, True):
            alone = model.assess(observation, explain=explain).probabilities
            np.testing.assert_allclose(alone, row, atol=1e-9, rtol=0)


def test_a_statements_effect_is_what_deleting_its_clause_changes(model):
    prediction = model.assess(observe(model, note=UTI), explain=True)
    effects = {each.finding: each.effect for each in prediction.evidence["uti"]}
    whole, cut = (
        chances(model, note=n)["uti"] for n in (UTI, UTI.replace("Reports dysuria. ", ""))
    )
    assert effects["dysuria"] == pytest.approx(logit(whole) - logit(cut), abs=1e-4)
    assert prediction.highlights
    assert all(UTI[each.start : each.end] == each.text for each in prediction.highlights)


def test_a_checkpoint_gives_the_same_answers(model, version, tmp_path, resources):
    written = version(model, tmp_path)
    restored = read_model(tmp_path, resources)
    assert chances(restored, note=UTI) == pytest.approx(chances(model, note=UTI), abs=1e-12)
    assert version(restored) == written


def test_the_same_seed_gives_the_same_checkpoint(model, version, train, variant):
    kind, settings = variant
    assert version(train(kind, **settings)) == version(model)
    if "epochs" in settings:
        assert version(train(kind, seed=1, **settings)) != version(model)


def test_a_higher_prior_raises_the_posterior_and_leaves_the_original(model):
    before, priors = chances(model, note=WELL), np.array([0.8, *model.priors[1:]])
    moved = model.with_priors(priors)
    np.testing.assert_allclose(moved.priors, priors)
    assert chances(moved, note=WELL)["uti"] > before["uti"]
    assert chances(model, note=WELL) == before


def test_every_arc_of_its_graph_joins_two_of_its_nodes(model):
    graph = model.graph()
    ends = {end for edge in graph.edges for end in (edge.source, edge.target)}
    assert ends <= {node.id for node in graph.nodes}


@pytest.mark.parametrize("kind", ["bn-fused", "bn-gen-text", "bn-discr-text"])
def test_notes_and_diagnoses_alone_are_enough(train, kind):
    notes = [e for e in clinic.visits(120) if e.case.note]
    model = train(
        kind, [Example(case=Case(note=e.case.note), diagnoses=e.diagnoses) for e in notes]
    )
    assert chances(model, note="Wibbly gait.")["ulcer"] > 0.6
    assert chances(model, findings={"dysuria": "yes"})["uti"] > 0.6


@pytest.mark.parametrize("kind", ["bn-fused", "bn-gen-text", "bn-discr-text"])
def test_a_network_with_no_symptom_node_learns_from_the_embedding_or_is_refused(train, kind):
    examples = [
        Example(case=Case(note=f"{note} for {days} days."), diagnoses=diagnoses)
        for days in range(2, 30)
        for note, diagnoses in (("Stinging when passing water", ("uti",)), ("Sore knee", ()))
    ]
    spec = "nodes: [{id: uti, role: diagnosis}]"
    if kind == "bn-fused":
        with pytest.raises(SpecError, match="symptom"):
            train(kind, examples, spec)
    else:
        model = train(kind, examples, spec)
        assert chances(model, note="It stings when passing water.")["uti"] > 0.7
        assert model.state().encoder.precision == "float32"


@pytest.mark.parametrize("kind", ["bn-fused", "bn-gen-text", "bn-discr-text"])
def test_a_finding_with_no_column_is_learnt_from_the_notes(train, kind):
    spec = """
    nodes: [{id: uti, role: diagnosis}, {id: vomiting}]
    text_findings: [{id: dysuria, parents: [uti]}]
    """
    examples = [
        Example(case=Case(note=visit.case.note), diagnoses=visit.diagnoses[:-1])
        for visit in clinic.visits(120)
    ]
    model = train(kind, examples, spec)
    assert chances(model, note="Painful urination.")["uti"] > 0.6
    assert chances(model, note="Urination is not painful. No dysuria.")["uti"] < 0.2


def test_a_text_kind_with_no_notes_says_what_to_do(train):
    with pytest.raises(DataError, match="use the kind `bn`"):
        train("bn-fused", [e for e in clinic.visits(40) if not e.case.note])


@pytest.mark.parametrize(
    ("diagnoses", "message"),
    [(("flu",), "'flu', but the network does not"), (("well", "ulcer"), "exclude each other")],
)
def test_labels_that_do_not_fit_the_network_are_refused(train, diagnoses, message):
    with pytest.raises(DataError, match=message):
        train("bn", [Example(case=Case(), diagnoses=diagnoses)])


def test_an_unknown_setting_lists_the_known_ones(train):
    with pytest.raises(InputError, match=r"no setting 'alpha'.*omission"):
        train("bn-fused", alpha=0.5)
