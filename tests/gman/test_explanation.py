import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.gman.records import chances, observe, records, train
from workup.gman.inputs.document import make_document

NOTE = "For 3 days she has had cough and fever, also nausea. No rash."


@pytest.fixture(scope="module")
def well_read(resources):
    return train(resources, records(100), settings={"epochs": 1})


def explained(model, **case):
    return model.assess(observe(model, **case), explain=True)


def logit(probability):
    return math.log(probability / (1 - probability))


def test_an_effect_is_the_log_odds_lost_without_the_finding(english):
    evidence = {item.finding: item for item in explained(english, note=NOTE).evidence["J18.9"]}
    whole = logit(chances(english, note=NOTE)["J18.9"])
    for finding in ("cough", "nausea"):
        rest = logit(chances(english, note=NOTE.replace(finding, ""))["J18.9"])
        assert evidence[finding].effect == pytest.approx(whole - rest, abs=1e-3)
    assert evidence["cough"].effect > 0 > evidence["nausea"].effect
    assert (evidence["cough"].value, evidence["cough"].source) == ("yes", "note")


def test_a_tabular_finding_is_evidence_too(english):
    (item,) = explained(english, note="Since Monday.", findings={"rash": True}).evidence["L30.9"]
    assert (item.finding, item.source) == ("rash", "findings")
    with_it = chances(english, note="Since Monday.", findings={"rash": True})["L30.9"]
    without = chances(english, note="Since Monday.")["L30.9"]
    assert item.effect == pytest.approx(logit(with_it) - logit(without), abs=1e-3)


def test_highlights_and_attention_fall_on_the_findings(english):
    prediction = explained(english, note=NOTE)
    strongest = max(prediction.highlights, key=lambda highlight: highlight.weight)
    assert strongest.text in ("cough", "fever")
    assert "nausea" not in {highlight.text for highlight in prediction.highlights}
    assert {mention.text for mention in prediction.attention} == {"cough", "fever", "nausea"}
    assert sum(prediction.attention.values()) == pytest.approx(1, abs=1e-5)


def test_an_unexplained_answer_has_the_same_probabilities_and_no_reasons(english):
    plain = english.assess(observe(english, note=NOTE), explain=False)
    assert plain.probabilities.tolist() == explained(english, note=NOTE).probabilities.tolist()
    assert (plain.evidence, plain.highlights, plain.next_findings) == ({}, [], [])


def test_the_linear_terms_votes_add_up_to_its_logits(english):
    document = make_document(observe(english, note=NOTE), english.observer, extended=True)
    linear = english.scorer.linear
    votes = linear.votes(document, np.eye(3, dtype=np.float32))
    assert votes.sum(0) == pytest.approx(linear.logits(document) - linear.bias, abs=1e-4)


def test_a_conflict_is_reported_and_the_table_wins(shipped):
    answer = shipped.assess({"note": "宝宝腹泻两天，流鼻涕", "findings": {"腹泻": False}})
    assert "conflict" in {warning.code for warning in answer.warnings}
    assert answer.diagnoses[0].id != "小儿腹泻"


@pytest.mark.parametrize(
    ("note", "strange"),
    [
        ("For 3 days she has had cough and fever.", False),
        ("Cough.", False),
        ("For 3 days she has had a fracture.", True),
        ("For 3 days she has had cough and fever, and no fracture.", False),
        ("Whisk the eggs, fold in the flour and bake for an hour.", True),
    ],
)
def test_strange_findings_or_words_are_out_of_scope(well_read, note, strange):
    codes = [warning.code for warning in explained(well_read, note=note).warnings]
    assert codes == ["out_of_scope"] * strange


def test_a_disease_is_not_suggested_as_a_finding(shipped):
    suggested = shipped.assess({"note": "患儿咳嗽，有痰，发热3天。"}).next_findings
    assert suggested
    assert {"肺炎", "感冒", "支气管炎"}.isdisjoint(finding.name for finding in suggested)


def test_only_unknown_findings_are_suggested(english):
    suggested = explained(english, note="Cough and nausea. No fever.").next_findings
    assert suggested
    assert {"cough", "nausea", "fever"}.isdisjoint(finding.id for finding in suggested)


pieces = st.sampled_from(
    [*"😀\n ，。无İﬁ㎎３", "咳嗽", "不发烧", "主诉：", "诊断：", "T 39.4℃", "rash"]
)


@settings(max_examples=60)
@given(st.lists(pieces, max_size=12).map("".join), st.lists(pieces, max_size=6).map("".join))
def test_highlights_point_into_the_text_as_it_was_sent(shipped, note, complaint):
    sent = {"note": note, "chief_complaint": f"{complaint}。"}
    answer = shipped.assess(
        {
            "note": note,
            "sections": {"chief_complaint": sent["chief_complaint"]},
            "findings": {"腹泻": 1},
        }
    )
    assert sum(diagnosis.probability for diagnosis in answer.diagnoses) == pytest.approx(1)
    for highlight in answer.highlights:
        assert sent[highlight.section][highlight.start : highlight.end] == highlight.text
        assert 0 < highlight.weight <= 1
