"""Values in notes. The notes are model-written."""

import pytest


def values(reading):
    return {m.id: m.value for m in reading.measurements if m.used}


def shown(reading):
    return {finding for m in reading.measurements for finding in m.findings}


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (
            "Pressure 88/54, pulse 124, resps 28, sats 65% on air.",
            "systolic_bp 88 diastolic_bp 54 heart_rate 124 respiratory_rate 28 "
            "oxygen_saturation 65",
        ),
        (
            "WBC 18.2, Hb 6.8 g/dL, Cr 2.0 mg/dL, K+ 5.9",
            "white_cells 18.2 hemoglobin 68 creatinine 176.8 potassium 5.9",
        ),
        ("Na 140 K 4.0 Cl 100 BUN 30", "sodium 140 potassium 4 chloride 100 urea 10.71"),
        ("Weight 7 lb 4 oz", "weight 3.289"),
        ("Weight 3 kg 4 oz", "weight 3.113"),
        ("Feels weak. K 6.8", "potassium 6.8"),
        ("Platelets 45K, LDH 1 000 U/L", "platelets 45 ldh 1000"),
        ("T 98.6F, RR 14, O2 100%", "temperature 37 respiratory_rate 14 oxygen_saturation 100"),
        ("AST and ALT were 45 and 60 U/L.", "ast 45 alt 60"),
        ("Hb dropped from 13 to 8.2.", "hemoglobin 82"),
        ("My pulse was racing at 150", "heart_rate 150"),
        ("He is 5 ft 10 in tall and weighs 180 lb.", "height 177.8 weight 81.65"),
        ("Pain 8/10, GCS 13/15, power 4/5", "pain_score 8 gcs 13"),
        (
            "Time  HR  BP     RR\n08:00 128 84/50  30\n09:00 118 96/60  24",
            "heart_rate 128 systolic_bp 84 diastolic_bp 50 respiratory_rate 30",
        ),
        (
            "Leukocyte count 12,000/mm3\nSerum\nNa+ 128 mEq/L\nGlucose 90 mg/dL\n"
            "Urine\nBlood 2+\nGlucose negative\nWBC 20-30/hpf",
            "white_cells 12 sodium 128 glucose 5 urine_blood 2 urine_glucose 0 "
            "urine_white_cells 30",
        ),
        (
            "Cerebrospinal fluid analysis shows:\nOpening pressure 250 mm H2O\nGlucose 30 mg/dL\n"
            "Leukocyte count 1,200/mm3\nSerum\nGlucose 100 mg/dL",
            "csf_pressure 25 csf_glucose 1.665 csf_white_cells 1200 glucose 5.55",
        ),
        ("Urinalysis shows 3+ protein and 50 WBC/hpf.", "urine_protein 3 urine_white_cells 50"),
        (
            "Synovial fluid shows a leukocyte count of 75,000/mm3 with 90% neutrophils.",
            "joint_white_cells 75000",
        ),
        (
            "At 32 weeks' gestation. Fetal heart rate 96/min.",
            "gestational_age 32 fetal_heart_rate 96",
        ),
        (
            "T39.2℃，P126次/分，R30次/分，BP82/50mmHg，体重130斤",
            "temperature 39.2 heart_rate 126 respiratory_rate 30 systolic_bp 82 diastolic_bp 50 "
            "weight 65",
        ),
        (
            "血常规：WBC 15.2×10⁹/L，N 0.85，Hb 95g/L。尿常规：蛋白（++），RBC 20～30/HP。",
            "white_cells 15.2 neutrophil_percent 85 hemoglobin 95 urine_protein 2 "
            "urine_red_cells 30",
        ),
        ("脑脊液：白细胞800×10⁶/L，糖1.2mmol/L", "csf_white_cells 800 csf_glucose 1.2"),
        ("停经38周，BP:160/110/mmhg", "gestational_age 38 systolic_bp 160 diastolic_bp 110"),
        ("低密度脂蛋白 - 胆固醇 :3.5mmol/l", "ldl 3.5"),
    ],
)
def test_values_are_read_and_converted(read, note, expected):
    words = expected.split()
    wanted = dict(zip(words[::2], map(float, words[1::2]), strict=True))
    assert values(read(note)) == pytest.approx(wanted, rel=0.005)


@pytest.mark.parametrize(
    "note",
    [
        "Cough 3/7, murmur 2/6, acuity 20/40, seen on 12/10.",
        "Return if temperature is over 39 or pulse over 120.",
        "Has lost 8 kg of weight. Takes potassium 20 mEq daily.",
        "Her mother's blood pressure is 180/100. Target BP 130/80.",
        "Calcium 500 mg twice daily, vitamin D 1000 IU, glucose 5% infusion.",
        "Given sodium chloride 0.9% and O2 28% by mask.",
        "Tender over L 4 and T 12.",
        "停经6周，口服氯化钾1g。",
        "男，38岁。反复发作肉眼血尿，内可见絮状弱回声，范围约39×23mm。",
    ],
)
def test_other_numbers_are_not_measurements(read, note):
    reading = read(note)
    assert (reading.measurements, reading.warnings) == ((), ())


@pytest.mark.parametrize(
    ("note", "patient", "expected"),
    [
        ("Pulse 130.", {"age": 40}, {"tachycardia"}),
        ("Pulse 130.", {"age": 0.01}, set()),
        ("A 3-day-old boy. Pulse 130.", {}, set()),
        ("My child has a pulse of 130.", {}, set()),
        ("Hb 12.5 g/dL", {"sex": "male"}, {"anemia"}),
        ("Hb 12.5 g/dL", {"sex": "female"}, set()),
        ("Potassium 5.4 mmol/L", {}, {"hyperkalemia"}),
        ("Potassium 5.4 mmol/L (3.5-5.5)", {}, set()),
        ("Troponin <0.05 ng/mL", {}, set()),
        ("Troponin >0.05 ng/mL", {}, {"raised_troponin"}),
        ("Delivered at 34 weeks.", {"age": 0.1}, {"premature_birth"}),
        ("Delivered at 34 weeks.", {"age": 30}, set()),
    ],
)
def test_a_value_is_judged_for_the_patient(read, note, patient, expected):
    reading = read(note, **patient)
    assert reading.measurements
    assert shown(reading) == expected


@pytest.mark.parametrize("note", ["HR 913", "sodium 1413", "BP 113/190 mmHg", "glucose 31"])
def test_an_impossible_or_unclear_value_is_named_and_not_quoted(read, note):
    reading = read(note)
    (warning,) = reading.warnings
    assert (reading.measurements, warning.code) == ((), "input_ignored")
    assert note.split()[1] not in warning.message


def test_the_presenting_value_is_used_and_the_others_are_listed(read):
    reading = read("Baseline creatinine 1.0 mg/dL. Pulse 90. Later his pulse was 140.")
    assert [(m.id, m.used, m.past) for m in reading.measurements] == [
        ("creatinine", False, True),
        ("heart_rate", True, False),
        ("heart_rate", False, False),
    ]


@pytest.mark.parametrize(
    ("note", "cue"),
    [
        ("Her baseline creatinine is 2.0 mg/dL.", "baseline"),
        ("History of creatinine 2.0 mg/dL.", "History of"),
        ("PMH: creatinine 2.0 mg/dL.", "past_history"),
    ],
)
def test_an_old_value_shows_a_past_finding_and_says_why(read, note, cue):
    found = [(m.status, m.cue) for m in read(note).mentions if m.concept == "high_creatinine"]
    assert found == [("historical", cue)]


def test_another_value_near_38_is_no_fever(read):
    reading = read("总蛋白 70.6g/L，白蛋白 38.5g/L，球蛋白 32.1g/L")
    assert values(reading) == {"total_protein": 70.6, "albumin": 38.5}
    assert "fever" not in {mention.concept for mention in reading.mentions}


def test_a_temperature_is_one_measurement_and_keeps_celsius_on_its_mention(read):
    reading = read("Fever to 103 F.")
    assert [(m.id, m.value) for m in reading.measurements] == [("temperature", 39.4)]
    assert {m.celsius for m in reading.mentions if m.concept == "fever"} == {39.4}
