"""The shipped Chinese model, on model-written cases."""

from pathlib import Path

import pytest
import yaml

import benchmarks.gman

PROBES = yaml.safe_load(Path(benchmarks.gman.__file__).with_name("probes.yaml").read_bytes())
SKIN = {"皮炎", "过敏性皮炎", "脂溢性皮炎"}
GUT = {"胃炎", "急性胃肠炎", "肠炎", "食管炎"}


def first(model, **case):
    return model.assess(case).diagnoses[0].id


def flagged(model, **case):
    return "out_of_scope" in {warning.code for warning in model.assess(case).warnings}


def for_children(answer):
    return sum(d.probability for d in answer.diagnoses if d.id.startswith(("小儿", "新生儿")))


@pytest.mark.parametrize("sections", PROBES["formal_adults"])
def test_an_adults_rash_or_stomach_pain_in_formal_sections_is_no_childs_illness(shipped, sections):
    assert first(shipped, sections=sections) in SKIN | GUT


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("医生你好，宝宝出生十天，脸和眼睛都很黄，黄疸一直不退怎么办？", "新生儿黄疸"),
        ("孩子四天没拉大便了，大便很干很硬，是便秘吗", "小儿便秘"),
    ],
)
def test_a_diagnosis_known_only_from_formal_records_is_found_in_lay_words(shipped, note, expected):
    assert first(shipped, note=note) == expected


def test_an_adults_age_given_or_stated_rules_out_the_childrens_diagnoses(shipped):
    complaint = "主诉：腹泻3天。现病史：{}每日稀水样便5次，伴呕吐。"
    child = shipped.assess({"note": complaint.format(""), "patient": {"age": 1}})
    given = shipped.assess({"note": complaint.format(""), "patient": {"age": 40}})
    stated = shipped.assess({"note": complaint.format("患者，女，40岁，")})
    assert for_children(child) > 0.5
    assert max(for_children(given), for_children(stated)) < 0.05


def test_a_note_with_headings_scores_as_its_sections_do(shipped):
    sections = {"chief_complaint": "咳嗽3天。", "present_illness": "患儿咳嗽有痰，无发热。"}
    note = "主诉：{chief_complaint}\n现病史：{present_illness}".format(**sections)
    answers = [shipped.assess(case).diagnoses for case in ({"sections": sections}, {"note": note})]
    assert [d.probability for d in answers[0]] == pytest.approx([d.probability for d in answers[1]])


@pytest.mark.parametrize("other", ["没有腹泻", "他爸爸有腹泻"])
def test_a_denied_symptom_or_a_relatives_does_not_act_like_the_patients(shipped, other):
    def diarrhoea(words):
        answer = shipped.assess({"note": f"宝宝一岁，今天有点发烧，{words}"})
        return next(d.probability for d in answer.diagnoses if d.id == "小儿腹泻")

    assert diarrhoea(other) < diarrhoea("有腹泻") / 3


@pytest.mark.parametrize("note", [*PROBES["unrelated"][:10], *PROBES["unrelated"][18:20]])
def test_recipes_small_talk_and_fractures_are_out_of_scope(shipped, note):
    assert flagged(shipped, note=note)


@pytest.mark.parametrize("note", PROBES["terse"])
def test_a_known_complaint_in_a_few_words_is_in_scope(shipped, note):
    assert not flagged(shipped, note=note)


def test_its_own_examples_and_findings_alone_are_in_scope(shipped):
    for case in shipped.manifest.provenance.description.examples.values():
        assert not flagged(shipped, **case)
    assert not flagged(shipped, findings={"咳嗽": True, "fever": True})
