import pytest

from workup.case import Case


def split(reader, **fields):
    case = Case(**fields)
    reading = reader.read(case)
    for passage in (*reading.passages, *reading.skipped):
        assert case.texts[passage.field].startswith(passage.text, passage.start)
    return [(p.section, p.text) for p in reading.passages], [p.text for p in reading.skipped]


@pytest.mark.parametrize(
    "note",
    [
        "HPI: cough\nAssessment: flu\nExam: wheeze",
        "HPI: cough Assessment: flu Exam: wheeze",
        "history of present illness: cough\r\nimpression: flu\r\nphysical exam: wheeze",
        "## History\ncough\n## Assessment and Plan\nflu\n**Physical exam:** wheeze",
        "HISTORY\n\ncough\n\nA/P\nflu\n\nEXAMINATION\nwheeze",
        "1. Subjective: cough\n2. Diagnosis: flu\n3. Objective: wheeze",
        "HPI - cough\nDx - flu\nO/E - wheeze",
        "S: cough\nA: flu\nO: wheeze",
        "ＨＰＩ：cough\nＰｌａｎ：flu\nＥｘａｍ：wheeze",
        "现病史：cough 初步诊断：flu 查体：wheeze",
        "【现病史】cough【诊断】flu【体格检查】wheeze",
    ],
)
def test_an_assessment_is_skipped_and_evidence_after_it_is_read(reader, note):
    evidence = [("present_illness", "cough"), ("physical_exam", "wheeze")]
    assert split(reader, note=note) == (evidence, ["flu"])


@pytest.mark.parametrize(
    "note",
    [
        "We discussed the plan: she has a cough.",
        "Assessment of the chest showed wheezing.",
        "Coughing, and has no clear\nplan.\nAlso a fever.",
        "Q: any cough? A: yes",
        "T 38.5 P: 90, cough",
        "Problems\n- Allergies\n- Asthma",
        "外院诊断：肺炎，仍咳嗽",
    ],
)
def test_prose_is_not_a_heading(reader, note):
    assert split(reader, note=note) == ([(None, note)], [])


def test_an_assessment_inside_a_field_ends_with_that_field(reader):
    sections = {"present_illness": "cough. Diagnosis: pneumonia", "physical_exam": "fever"}
    evidence = [("present_illness", "cough."), ("physical_exam", "fever")]
    assert split(reader, sections=sections) == (evidence, ["pneumonia"])
    mentions = reader.read(Case(sections=sections)).mentions
    assert [(m.section, m.concept) for m in mentions] == [
        ("present_illness", "cough"),
        ("physical_exam", "fever"),
    ]


def test_an_opening_diagnosis_does_not_swallow_the_story(reader):
    note = "Admitting diagnosis: asthma\n\nCough for a week."
    assert split(reader, note=note) == ([(None, "Cough for a week.")], ["asthma"])


def test_prescriptions_stay_in_the_plan(reader):
    note = "Plan:\nMedications: amoxicillin for pneumonia"
    assert split(reader, note=note) == ([], ["Medications: amoxicillin for pneumonia"])


def test_the_past_history_field_is_historical(reader):
    case = Case(sections={"past_history": "Asthma. No diabetes. Cough since yesterday."})
    statuses = [(m.concept, m.status, m.cue) for m in reader.read(case).mentions]
    assert statuses == [
        ("asthma", "historical", "past_history"),
        ("diabetes", "absent", "No"),
        ("cough", "present", None),
    ]
