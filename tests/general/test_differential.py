"""What `general` concludes. The cases are model-written."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workup.case import Case

EMBOLISM = (
    "58-year-old woman, suddenly short of breath, with pleuritic chest pain after a long flight. "
    "Left calf swollen. No fever. Pulse 118, sats 90%."
)


def codes(answer, first=3):
    return [diagnosis.icd10[:3] for diagnosis in answer.diagnoses[:first]]


@pytest.mark.parametrize(
    ("note", "category"),
    [
        (EMBOLISM, "I26"),
        ("72M. Sudden right arm weakness and slurred speech an hour ago.", "I63"),
        ("27M. 3/7 watery diarrhoea and vomiting. Fever on first day.", "A0"),
        ("I'm 24. It burns when I pee and I need to go all the time. No fever.", "N3"),
        ("19M. Pain began at the navel and moved to the right lower quadrant. Rebound.", "K35"),
        ("Six months of weight loss, heat intolerance, tremor and bulging eyes. TSH 0.01.", "E05"),
        ("Twisted her ankle at netball. Swollen laterally, can bear weight.", "S93"),
        ("Two months of low mood, no pleasure in anything, early waking and guilt.", "F3"),
        ("2-year-old with a barking cough, stridor and a hoarse voice at night.", "J05"),
        ("Painful band of blisters on one side of the chest in a 70-year-old.", "B02"),
        ("男，62岁。突发胸骨后压榨性疼痛2小时，伴大汗、恶心。", "I21"),
        ("女，45岁。进食油腻食物后右上腹痛1天，发热，墨菲征阳性。", "K8"),
    ],
)
def test_a_textbook_case_is_named_in_the_first_three(general, note, category):
    assert any(code.startswith(category) for code in codes(general.assess({"note": note})))


def test_two_vague_symptoms_give_a_flat_differential_of_common_things(general):
    answer = general.assess({"note": "Tired, with a headache.", "setting": "primary_care"})
    median_prior = sorted(general.manifest.priors)[len(general.manifest.priors) // 2]
    assert answer.diagnoses[0].probability < 0.25
    assert all(diagnosis.prior > 5 * median_prior for diagnosis in answer.diagnoses[:3])


@pytest.mark.parametrize("note", ["Patient seen today.", "The quarterly report is due Friday."])
def test_a_note_without_a_complaint_says_so(general, note):
    answer = general.assess({"note": note})
    assert answer.triage.level == "unknown"
    assert any("too little" in warning.message for warning in answer.warnings)
    assert answer.also_consider == []
    assert answer.diagnoses[0].probability < 0.05


def test_a_value_counts_whether_it_is_given_or_written(chance):
    note, ketoacidosis = "Vomiting and thirsty.", "diabetic_ketoacidosis"
    alone = chance(ketoacidosis, note=note)
    assert chance(ketoacidosis, note=note, findings={"glucose": "28 mmol/L"}) > 2 * alone
    assert chance(ketoacidosis, note=f"{note} Glucose 504 mg/dL.") > 2 * alone


@pytest.mark.parametrize("sentence", ["No {}.", "Her brother has {}.", "Return if {}."])
def test_only_the_patients_own_finding_supports_a_condition(chance, sentence):
    meningitis, note = "bacterial_meningitis", "Fever and headache."
    affirmed = chance(meningitis, note=f"{note} She has neck stiffness.")
    assert chance(meningitis, note=f"{note} {sentence.format('neck stiffness')}") < affirmed / 2


def test_a_finding_said_three_ways_counts_once(general):
    def support(note):
        differential = general.check(general.model.observer.observe(Case(note=note))).differential
        listed = [match.route == "listed" for match in differential.presentation.matches]
        return differential.contributions[listed].sum(0).max()

    assert support("Dyspnea. Short of breath. Breathless.") == pytest.approx(
        support("Dyspnea."), rel=0.05
    )


def test_sex_rules_conditions_out(chance):
    note = "Sudden lower abdominal pain, felt faint."
    assert chance("ectopic_pregnancy", note=note, patient={"age": 28, "sex": "male"}) < 1e-8
    assert chance("ectopic_pregnancy", note=note, patient={"age": 28, "sex": "female"}) > 1e-3


def test_the_setting_picks_the_priors(chance):
    def infarction(setting):
        return chance("myocardial_infarction", note="Chest pain.", setting=setting)

    assert infarction("hospital") > 2 * infarction("primary_care")


def test_the_answer_explains_itself_and_stays_small(general):
    answer = general.assess({"note": f"{EMBOLISM} Also has ringing in the ears."})
    leader = answer.diagnoses[0]
    assert len(answer.diagnoses) == 10
    assert len(answer.model_dump_json()) < 40_000
    assert {"pleuritic_pain", "hypoxia"} <= {e.finding for e in leader.evidence if e.effect > 0}
    assert "tinnitus" in {finding.id for finding in leader.unexplained}
    assert any("pleuritic" in highlight.text for highlight in answer.highlights)
    assert answer.next_findings
    assert {each.kind for each in answer.next_findings} <= {"question", "examination", "test"}
    assert not {each.id for each in answer.next_findings} & {
        m.concept for m in answer.mentions if not m.strength
    }


def test_a_soft_match_is_shown_with_its_strength_and_obeys_negation(general):
    def soft(note):
        return [m for m in general.assess({"note": note}).mentions if m.strength]

    words = "lymph nodes in both lung hila that are enlarged"
    affirmed = soft(f"Dry cough. The film shows {words}.")
    assert any("hilar" in mention.concept for mention in affirmed)
    assert all(0 < mention.strength <= 1 for mention in affirmed)
    assert not any("hilar" in m.concept for m in soft(f"Dry cough. The film shows no {words}."))


def test_a_plain_symptom_is_not_embroidered(general):
    answer = general.assess({"note": "Headache."})
    assert [mention.concept for mention in answer.mentions] == ["headache"]


PIECES = (
    *("fever", "no cough", "chest pain for 3/7", "BP 80/40", "mother has diabetes", "itchy rash"),
    *(
        "发热",
        "无腹痛",
        "血钾 6.9 mmol/L",
        "<b>vomiting</b>",
        "feels like a train hit her",
        "\n",
        "?",
    ),
)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.integers(0, 100))
def test_any_answer_is_a_distribution_whose_offsets_fit(general, pieces, age):
    note = ", ".join(["unwell", *pieces])
    answer = general.assess({"note": note, "patient": {"age": age}, "top": 10_000})
    probabilities = [diagnosis.probability for diagnosis in answer.diagnoses]
    assert probabilities == sorted(probabilities, reverse=True)
    assert math.isclose(sum(probabilities) + answer.unlisted, 1, abs_tol=1e-6)
    for span in (*answer.mentions, *answer.highlights):
        assert note[span.start : span.end] == span.text
