import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workup.text.clauses import clauses, sentences
from workup.text.language import detect_language
from workup.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Fever and a cough for three days.", "en"),
        ("65M CP SOB x2d, HTN DM2, ASA, LA enlarged, EF 35", "en"),
        ("cough", "en"),
        ("Ｆｅｖｅｒ", "en"),
        ("Sjögren syndrome, café-au-lait spots and Ménière disease, with a fever", "en"),
        ("Cough and fever for two days, took 板蓝根 with no relief", "en"),
        ("咳嗽", "zh"),
        ("WBC 12.5, CRP 40 mg/L, ALT AST GGT ALP PCT ESR 升高", "zh"),
        ("Toux et fièvre depuis trois jours, sans douleur thoracique.", "other"),
        ("Le patient a de la fievre et une toux.", "other"),
        ("Paciente con tos y fiebre.", "other"),
        ("Husten und Fieber seit 3 Tagen.", "other"),
        ("Il paziente ha febbre e tosse da tre giorni.", "other"),
        ("三日前から咳と発熱があります。", "other"),
        ("기침과 열이 있습니다", "other"),
        ("Кашель и температура", "other"),
        ("39.4 🤒", None),
        ("", None),
    ],
)
def test_language(text, language):
    assert detect_language(text) == language


def test_tokens_of_mixed_scripts():
    tokens = tokenize("患儿咳嗽三天，ＣＲＰ 12.5, can't sleep")
    expected = ["患儿", "咳嗽", "三天", ",", "crp", "12.5", ",", "can't", "sleep"]
    assert [token.text for token in tokens] == expected


@given(st.text(st.sampled_from("发热咳嗽 aİ1.，_\n🤒'")))
def test_tokens_cover_all_but_white_space_in_order(text):
    assert "".join(text[t.start : t.end] for t in tokenize(text)) == "".join(text.split())


def test_jieba_is_quiet_writes_nothing_and_leaves_its_shared_tokenizer_alone(tmp_path):
    script = (
        "import sys; from workup.text.tokens import tokenize; tokenize('cough');"
        "assert 'jieba' not in sys.modules; assert len(tokenize('患儿咳嗽')) == 2;"
        "assert not sys.modules['jieba'].dt.initialized"
    )
    environment = {**os.environ, "TMPDIR": str(tmp_path), "HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, check=True
    )
    assert (done.stdout, done.stderr, list(tmp_path.iterdir())) == (b"", b"", [])


def test_sentences_and_clauses():
    text = "Dr. Wu saw T 39.4, or 39,4; no cough but tired.\n咳嗽，发热。"
    assert [text[start:end] for start, end in sentences(text)] == [
        "Dr. Wu saw T 39.4, or 39,4; no cough but tired",
        "咳嗽，发热",
    ]
    assert [text[start:end] for start, end in clauses(text)] == [
        "Dr. Wu saw T 39.4",
        "or 39,4",
        "no cough",
        "but tired",
        "咳嗽",
        "发热",
    ]
