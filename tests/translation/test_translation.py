"""Choosing a language, and putting words into it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

import workup
from workup.errors import WorkupError
from workup.model.scope import out_of_scope
from workup.translation import Translator, preferred_language
from workup.translation.sources import written_pairs

PLACEHOLDER = re.compile(r"\{\*?\w+\}")
CHINESE = re.compile("[一-鿿]")
ENGLISH_PROSE = re.compile("[a-z]+ [a-z]+ [a-z]+")


@pytest.fixture(scope="module")
def translator(catalog):
    return Translator(catalog)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh"),
        ("en-GB, zh", "en"),
        ("en;q=0.3, ZH-Hant-TW; q=0.5", "zh"),
        ("fr, zh;q=0.1", "zh"),
        ("zh;q=0", None),
        ("fr, *", None),
        ("zh;q=much,,;", None),
    ],
)
def test_the_best_liked_language_is_chosen(header, language):
    assert preferred_language(header) == language


def test_a_translation_has_the_placeholders_of_its_original():
    for english, chinese in written_pairs():
        assert sorted(PLACEHOLDER.findall(english)) == sorted(PLACEHOLDER.findall(chinese))


def test_every_warning_that_is_written_out_in_the_code_is_translated(translator):
    calls = defaultdict(list)
    for path in Path(workup.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                calls[getattr(node.func, "id", "")].append(node)
    values = (w.value for call in calls["Caution"] for w in call.keywords if w.arg == "message")
    written = [value.value for value in values if isinstance(value, ast.Constant)]
    reasons = [
        call.args[0].value for call in calls["out_of_scope"] if hasattr(call.args[0], "value")
    ]
    messages = written + [out_of_scope(reason).message for reason in reasons]

    assert written
    assert reasons
    assert [each for each in messages if ENGLISH_PROSE.search(translator.text(each, "zh"))] == []


@pytest.mark.parametrize(
    "case",
    [
        {"findings": {"season": "tepid"}},
        {"findings": {"cough": ["yes", "no"]}},
        {"findings": {"gills": True}},
        {"findings": {"glucose": 30}},
        {"findings": {"heart_rate": 9000}},
        {"patient": {"age": 200}, "note": "Cough."},
        {"patient": {"height": 2}},
        {"notes": "Cough."},
        {"note": 5},
        {"note": "Plan: rest."},
    ],
)
def test_an_error_is_put_into_chinese(catalog, translator, case):
    with pytest.raises(WorkupError) as refusal:
        catalog.load("respiratory-bn").assess(case)

    assert CHINESE.search(translated := translator.text(refusal.value.message, "zh"))
    assert not ENGLISH_PROSE.search(translated)


def test_an_answer_is_put_into_chinese_but_for_its_codes_and_the_cases_own_text(
    catalog, translator
):
    case = {
        "note": "Man, 70. Crushing chest pain and sweating. Cough. Pulse 130. Plan: aspirin.",
        "findings": {"cough": False, "temperature": 500},
        "setting": "ward 4",
        "scores": ["curb65", "apgar"],
        "bed": 4,
    }
    english = catalog.load("respiratory-bn").assess(case)

    chinese = translator.document(english, "zh")

    shown = [
        *(each.message for each in (*chinese.warnings, *chinese.triage.reasons)),
        *(each.name for each in (*chinese.diagnoses, *chinese.also_consider)),
        *(each.name for each in chinese.measurements),
        *(score.band for score in chinese.scores if score.band),
    ]
    assert [text for text in shown if not CHINESE.search(text) or ENGLISH_PROSE.search(text)] == []
    assert (chinese.model, chinese.mentions) == (english.model, english.mentions)
    assert [each.code for each in chinese.warnings] == [each.code for each in english.warnings]
    assert translator.document(english, "en") == english == translator.document(english, None)


def test_a_chinese_cases_triage_is_put_into_english(catalog, translator):
    answer = catalog.load("primary-care-zh").assess({"note": "男，62岁。突发胸痛2小时，伴大汗。"})

    english = translator.document(answer, "en")

    assert not CHINESE.search(english.triage.model_dump_json())
    assert english.diagnoses == answer.diagnoses
