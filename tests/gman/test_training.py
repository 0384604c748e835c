import numpy as np
import pytest

from tests.gman.records import KINDS, chances, example, likeliest, observe, records, train
from workup.case import Example
from workup.errors import DataError, InputError
from workup.model.schema import Diagnosis, Finding, TextRule, Value
from workup.model.splits import hold_out


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_learns_and_survives_its_checkpoint(resources, kind):
    model = train(resources, records(), kind)
    note = "For 3 days she has had vomiting and diarrhea."
    assert likeliest(model, note=note) == "A09.9"
    restored = type(model).restore(model.state(), resources)
    assert chances(restored, note=note) == chances(model, note=note)
    prediction = model.assess(observe(model, note=note), explain=True)
    assert prediction.probabilities == pytest.approx(list(chances(model, note=note).values()))
    assert prediction.highlights


def test_notes_and_labels_alone_are_enough(resources, english):
    chinese = train(resources, records(chinese=True))
    assert (chinese.schema.language, english.schema.language) == ("zh", "en")
    assert chinese.schema.exclusive
    assert not chinese.schema.uses_patient
    assert likeliest(chinese, note="昨天起皮疹，很痒") == "皮炎"
    assert likeliest(chinese, findings={"腹泻": True}) == "肠炎"


def test_the_same_seed_gives_the_same_model(resources, english):
    def weights(model):
        return {name: tensor.tobytes() for name, tensor in model.state().tensors.items()}

    assert weights(train(resources, records())) == weights(english)
    assert weights(train(resources, records(), seed=1)) != weights(english)


def test_several_diagnoses_get_separate_probabilities(resources):
    both = [example("She has had cough, fever, rash and itching.", "J18.9", "L30.9")] * 8
    model = train(resources, [*records(), *both, *[example("She feels well today.")] * 6])
    assert not model.schema.exclusive
    found = chances(model, note="She has had fever, cough, itching and rash.")
    assert min(found["J18.9"], found["L30.9"]) > 0.5 > found["A09.9"]
    assert max(chances(model, note="She feels well today.").values()) < 0.5


def test_an_unlabelled_diagnosis_is_not_taken_as_absent(resources):
    silent = [
        Example(case=row.case, unlabelled={"J18.9"})
        for row in records(40)
        if row.diagnoses == ("J18.9",)
    ]
    model = train(resources, [*records(), *silent])
    assert chances(model, note="For 3 days she has had cough and fever.")["J18.9"] > 0.7


def test_one_case_of_each_diagnosis_gives_a_model_that_is_not_sure(resources):
    model = train(resources, [example("Cough.", "chest"), example("A rash.", "skin")])
    assert max(chances(model, note="Sore feet.").values()) < 0.9


def test_a_rare_diagnosis_is_never_held_out():
    examples = [*records(20), *(example("Rare.", f"rare {n // 2}") for n in range(20))]
    learning, dev = hold_out(examples, seed=0)
    assert len(learning) + len(dev) == len(examples)
    assert {label for row in dev for label in row.diagnoses} == {"J18.9", "A09.9", "L30.9"}


def test_columns_and_the_patient_are_learnt_without_any_text(resources):
    rows = [
        example(None, label, findings=findings, patient={"age": age})
        for label, findings, age in [
            ("flu", {"Season": "winter", "Fever": "Y"}, 30),
            ("hay fever", {"season": "Spring", "Fever": 0}, 30),
            ("croup", {"Season": "winter", "Fever": "是"}, 2),
        ]
    ] * 14
    model = train(resources, rows)
    assert model.schema.uses_patient
    assert likeliest(model, findings={"season": "spring"}) == "hay fever"
    assert likeliest(model, findings={"fever": True}, patient={"age": 2}) == "croup"
    assert likeliest(model, note="Febrile since Monday.", patient={"age": 31}) == "flu"


def test_a_column_of_lists_may_have_many_values(resources):
    rows = [
        example(None, side, findings={"site": [f"{side} {n}", f"{side} {n + 1}"]})
        for side in ("left", "right")
        for n in [*range(20)] * 2
    ]
    assert likeliest(train(resources, rows), findings={"site": ["right 7"]}) == "right"


def test_by_source_the_same_words_can_mean_different_diagnoses(resources):
    rows = [
        example(f"{opening} {symptom}.", label).model_copy(update={"source": opening})
        for opening, labels in (("Seen on the ward with", "ab"), ("Rang the surgery about", "ba"))
        for symptom, label in zip(("cough", "rash"), labels, strict=True)
    ] * 12
    model = train(resources, rows, settings={"by_source": True, "epochs": 1, "width": 1})
    for row in rows[:4]:
        assert chances(model, note=row.case.note)[row.diagnoses[0]] > 0.8


def test_given_findings_and_diagnoses_are_used(resources):
    gut = Finding(
        id="gut",
        name="Gut trouble",
        aliases=("E_1",),
        values=tuple(Value(id=name, name=name) for name in ("no", "upper", "lower")),
        reads=(TextRule(concept="diarrhea", values=("lower",)),),
    )
    described = Diagnosis(id="a09.9", name="Gastroenteritis")
    model = train(resources, records(), findings=(gut,), diagnoses=(described,))
    assert Diagnosis(id="A09.9", name="Gastroenteritis", icd10="A09.9") in model.schema.diagnoses
    ids = {finding.id for finding in model.schema.findings}
    assert {"gut", "cough"} <= ids
    assert "diarrhea" not in ids
    assert likeliest(model, findings={"E_1": "lower"}) == "A09.9"


def test_new_priors_move_the_odds_by_bayes_rule(english):
    priors = np.array([0.8, 0.1, 0.1])
    moved = english.with_priors(priors)
    before, after = (m.predict([observe(m, note="Cough and nausea.")])[0] for m in (english, moved))
    expected = before * priors / english.priors
    assert after == pytest.approx(expected / expected.sum())
    assert moved.priors.tolist() == priors.tolist()


def test_progress_is_reported(resources):
    stages = []
    train(resources, records(4), progress=lambda steps, name: stages.append(name) or steps)
    assert {"Reading the cases", "Training the network", "Fitting the linear term"} <= set(stages)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([example("Cough.", "cold")] * 3, "at least two diagnoses"),
        ([example("Cough.", "ab"[n % 2], findings={"bed": f"b{n}"}) for n in range(40)], "has 40"),
    ],
)
def test_data_that_cannot_be_learnt_is_refused(resources, rows, message):
    with pytest.raises(DataError, match=message):
        train(resources, rows)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"epochs": 0}, "epochs"),
        ({"ages": {"Croup": [0, 12]}}, "'Croup'"),
        ({"ages": {"J18.9": [12, 0]}}, "youngest"),
        ({"formal_copies": {"ward": 1}}, "Chinese"),
    ],
)
def test_wrong_settings_are_refused(resources, settings, message):
    with pytest.raises(InputError, match=message):
        train(resources, records(2), settings=settings)
