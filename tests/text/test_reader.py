from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workup.case import Case
from workup.errors import InputError, TooLargeError
from workup.text.matching import automaton
from workup.text.reader import Reader

WORDS = (
    "no|denies|not|fever|cough|chest|pain|in the|or|and|but|if|mother|my son|history of|resolved|"
    "mild|yes|today|likely|T|39.4|°C|HPI|Plan|Ｆｅｖｅｒ|🤒|İ|ß|é|无|发热|咳嗽|不|吗|主诉|度|\r\n"
)
PIECES = [*WORDS.split("|"), *"、，。（）【】:,.;?-+/()[]*#\ufe0f\n\t    "]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map(
    lambda pieces: "".join(pieces).replace("\0", "")
)


@settings(max_examples=500)
@given(texts, texts)
def test_offsets_hold_in_any_text(reader, note, history):
    case = Case(note=note, sections={"past_history": history})
    reading = reader.read(case)
    for mention in reading.mentions:
        assert case.texts[mention.section][mention.start : mention.end] == mention.text != ""
        assert mention.cue or mention.status == "present"
        assert any(
            p.field == mention.section and p.start <= mention.start < p.start + len(p.text)
            for p in reading.passages
        )


@settings(max_examples=300)
@given(texts.filter(bool), st.data())
def test_judge_answers_for_exactly_the_spans_given(reader, note, data):
    offset = st.integers(0, len(note))
    span = st.lists(offset, min_size=2, max_size=2, unique=True).map(sorted)
    spans = data.draw(st.lists(span, max_size=5))
    assert [[m.start, m.end] for m in reader.judge(note, spans)] == spans


def test_offsets_count_code_points(reader):
    [mention] = reader.read(Case(note="👩‍⚕️🤒 ＣＯＵＧＨ")).mentions
    assert (mention.start, mention.text, mention.concept) == (6, "ＣＯＵＧＨ", "cough")


def test_judge_reads_context_for_words_that_the_lexicon_lacks(reader):
    note = "Afebrile. No flurble or wibble, but a cough. Plan: return if snerg"
    terms = ["cough", "wibble", "snerg", "Afebrile"]
    spans = [(note.index(term), note.index(term) + len(term)) for term in terms]
    assert [(m.concept, m.status) for m in reader.judge(note, spans)] == [
        ("cough", "present"),
        ("unknown", "absent"),
        ("unknown", "hypothetical"),
        ("unknown", "present"),
    ]


@pytest.mark.parametrize("span", [(-1, 2), (2, 2), (3, 1), (0, 99)])
def test_judge_refuses_a_span_outside_the_note(reader, span):
    with pytest.raises(InputError) as refusal:
        reader.judge("cough", [(0, 5), span])
    assert refusal.value.field == "spans.1"


def test_judge_refuses_spans_that_repeat_a_long_note_many_times(reader):
    with pytest.raises(TooLargeError):
        reader.judge("cough " * 10_000, [(start, 60_000) for start in range(100)])


def test_with_terms_teaches_a_copy(reader):
    taught = reader.with_terms({"sign_x": ["Sign (X)", ""]})
    [mention] = taught.read(Case(note="no sign (x)")).mentions
    assert (mention.concept, mention.status) == ("sign_x", "absent")
    assert reader.concept("Sign (X)") is None


def test_broader_gives_every_ancestor(reader):
    assert reader.broader("sneezing") == ("nasal_symptom", "respiratory_symptom")
    assert reader.broader("nonesuch") == ()


def test_diseases_are_told_from_symptoms(reader):
    assert [c for c in ("pneumonia", "cough", "nonesuch") if reader.is_disease(c)] == ["pneumonia"]


def test_a_long_note_is_read_to_its_end(reader):
    mentions = reader.read(Case(note="No fever. Coughing. " * 10_000)).mentions
    assert [mention.status for mention in mentions] == ["absent", "present"] * 10_000


def test_threads_agree_while_the_automaton_keeps_starting_afresh(reader, monkeypatch):
    cases = [
        Case(note=f"Day {day}: sharp pain in the left chest, no fever. 咳嗽{day}天，无发热")
        for day in range(200)
    ]
    expected = [reader.read(case) for case in cases]
    monkeypatch.setattr(automaton, "_MAX_CACHED", 2_000)
    monkeypatch.setattr(automaton, "_MAX_WORDS", 50)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Reader().read, cases)) == expected
