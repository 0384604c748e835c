"""The shipped respiratory models, on notes as clinicians write them."""

import math
import random

import pytest

from tests.bayes.notes import CLINICAL, HISTORY, NOT_CLINICAL, SAME_FACTS
from workup.case import Case

WORDS = {
    "dysp": ["shortness of breath", "SOB", "dyspnoea"],
    "cough": ["cough", "coughing"],
    "nasal": ["nasal congestion", "runny nose", "sneezing"],
    "fever": ["fever", "pyrexia"],
    "pain": ["chest pain", "CP"],
}
DENIALS = [
    "No {}.",
    "Denies {}.",
    "Negative for {}.",
    "Nil {}.",
    "{}: no",
    "She has not had any {}.",
]


@pytest.fixture(scope="module", params=["fused", "discr", "gen"])
def model(request, catalog):
    return catalog.load(f"respiratory-{request.param}")


@pytest.fixture(scope="module")
def fused(catalog):
    return catalog.load("respiratory-fused")


def assess(model, note=None, explain=False, **findings):
    return model.assess(
        {"note": note, "findings": {"season": "cold", **findings}, "explain": explain}
    )


def chances(answer):
    """The probability of each diagnosis, and of having each symptom."""
    absent = {s.id: s.probabilities.get("no", s.probabilities.get("none")) for s in answer.symptoms}
    return {d.id: d.probability for d in answer.diagnoses} | {k: 1 - p for k, p in absent.items()}


def codes(answer):
    return [warning.code for warning in answer.warnings]


def test_the_note_tells_pneumonia_from_a_cold(model):
    ill, cold = (chances(assess(model, pair[0])) for pair in SAME_FACTS[:2])
    assert ill["pneu"] > 0.5
    assert cold["pneu"] < 0.01
    assert cold["inf"] > 0.9


@pytest.mark.parametrize(("prose", "terse"), SAME_FACTS)
def test_abbreviations_give_the_same_posterior(model, prose, terse):
    expected = chances(assess(model, prose))
    assert chances(assess(model, terse)) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("layout", ["{history} {note}", "{note}\n{history}"])
@pytest.mark.parametrize("note", [SAME_FACTS[0][0], SAME_FACTS[1][1]])
def test_300_words_of_unrelated_history_change_nothing(model, layout, note):
    padded = assess(model, layout.format(history=HISTORY, note=note))
    assert chances(padded) == pytest.approx(chances(assess(model, note)), abs=0.02)
    assert codes(padded) == []


@pytest.mark.parametrize("seed", range(15))
def test_denying_a_symptom_never_raises_it(model, seed):
    draw = random.Random(seed)
    denied, *others = draw.sample(sorted(WORDS), 5)
    said = [f"Has {draw.choice(WORDS[other])}." for other in others[: draw.randrange(4)]]
    note = " ".join(["Unwell for two days.", *said])
    findings = {others[-1]: draw.random() < 0.5} if others[-1] in ("dysp", "cough", "nasal") else {}
    word = draw.choice(WORDS[denied])
    with_denial, silent, affirmed = (
        chances(assess(model, f"{note}\n{ending}", **findings))
        for ending in (draw.choice(DENIALS).format(word), "", f"Has {word}.")
    )
    # Two of the models have no node for fever or pain, which show there as a risk of pneumonia.
    shown = denied if denied in silent else "pneu"
    assert with_denial[shown] <= silent[shown] < affirmed[shown]


@pytest.mark.parametrize(
    "aside",
    [
        "Her husband has a high fever and chest pain.",
        "Return if she gets a high fever or becomes short of breath.",
        "Had pneumonia with a high fever in 2019.",
        "Chest feels fine. Nose: normal turbinates. Lungs clear to auscultation.",
        "Rheumatic fever as a child. Glandular fever at university.",
        "O/E: nasal mucosa pink and moist. Pulm: good air movement b/l, symmetric chest rise.",
        "Skin warm, dry.",
        "Chest X-ray ordered. Uses a nasal spray in spring. Sharp pain in the left shoulder.",
    ],
)
def test_words_that_affirm_nothing_of_the_patient_today_change_nothing(model, aside):
    expected = chances(assess(model, "Dry cough."))
    assert chances(assess(model, f"Dry cough. {aside}")) == pytest.approx(expected, abs=0.02)


def test_the_embedding_finds_a_wording_that_the_reader_does_not_know(fused):
    note = "She rates her pain at 4/10 in intensity in her chest."
    answer = assess(fused, note, explain=True)
    assert not fused.observe(Case(note=note)).statements
    assert chances(answer)["pain"] > 3 * chances(assess(fused, "Her knee is swollen."))["pain"]
    assert [highlight.text for highlight in answer.highlights] == [note[:-1]]


@pytest.mark.parametrize(
    "text",
    [
        {"note": "---"},
        {"note": "Le patient se sent mal depuis trois jours et reste au lit."},
        {"sections": {"past_history": "Hypertension. Appendectomy in 2004."}},
    ],
)
def test_text_that_does_not_describe_the_visit_leaves_symptoms_unknown(model, text):
    case = {"findings": {"cough": True, "dysp": True}}
    assert chances(model.assess(case | text)) == pytest.approx(chances(model.assess(case)))


def test_a_long_note_is_read_to_its_end(model):
    note = SAME_FACTS[0][0]
    history = " ".join([HISTORY] * 60)
    assert len(history) > 100_000
    answer = assess(model, f"{history} {note}", explain=True)
    assert chances(answer) == pytest.approx(chances(assess(model, note)), abs=0.02)
    assert answer.highlights[0].start > len(history)
    assert codes(answer) == []


@pytest.mark.parametrize(
    ("note", "findings"),
    [
        ("No cough. Fever of 39.4.", {"cough": True}),
        ("Bad cough. Fever of 39.4.", {"cough": False}),
    ],
)
def test_in_a_conflict_the_table_wins(model, note, findings):
    answer = assess(model, note, explain=True, **findings)
    assert codes(answer) == ["conflict"]
    assert chances(answer) == pytest.approx(chances(assess(model, "Fever of 39.4.", **findings)))
    assert all(math.isfinite(e.effect) for d in answer.diagnoses for e in d.evidence)


@pytest.mark.parametrize("name", ["respiratory-fused", "respiratory-gen"])
def test_a_symptom_in_both_table_and_note_counts_once(catalog, name):
    once, twice = (
        assess(catalog.load(name), note, cough=True) for note in ("Fever.", "Fever. Cough.")
    )
    assert chances(twice) == pytest.approx(chances(once))
    assert codes(twice) == []


@pytest.mark.parametrize(
    "note", [*NOT_CLINICAL, "???", "Toux grasse et fièvre depuis trois jours."]
)
def test_text_that_is_no_english_note_is_out_of_scope(model, note):
    assert "out_of_scope" in codes(assess(model, note))


@pytest.mark.parametrize("note", CLINICAL, ids=lambda note: note[-30:])
def test_a_clinical_note_is_in_scope(fused, note):
    assert codes(assess(fused, note)) == []


def test_each_classifier_reports_its_own_output(catalog):
    def given(name):
        answer = assess(catalog.load(name), "Dry cough.", cough=False)
        (cough,) = (symptom for symptom in answer.symptoms if symptom.id == "cough")
        assert (cough.observed, cough.probabilities) == ("no", {"no": 1, "yes": 0})
        assert all(sum(c.probabilities.values()) == pytest.approx(1) for c in cough.classifiers)
        return [classifier.given for classifier in cough.classifiers]

    both = ("no", "yes")
    assert given("respiratory-discr") == [{"pneu": a, "inf": b} for a in both for b in both]
    assert given("respiratory-fused") == [{}]
    assert given("respiratory-bn") == []
