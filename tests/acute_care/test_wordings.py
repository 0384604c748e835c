import pytest
import yaml

from models.recipes.acute_care.records import findings
from models.recipes.acute_care.writer import phrase_book
from workup.case import Case
from workup.knowledge import SHIPPED
from workup.knowledge.bundles import bundled_with
from workup.model.statements import StatementReader, settle


@pytest.fixture(scope="module")
def stated(resources):
    """Return the findings that a note affirms, and those that it denies."""
    statements = StatementReader(list(findings().values()), resources.reader)

    def read(note):
        settled = settle(statements.read(resources.reader.read(Case(note=note)).mentions))
        denied = {name for name, said in settled.items() if said[0].denied}
        return set(settled) - denied, denied

    return read


TOO_LOOSE = {
    "I get it three times a day",
    "I have white spots",
    "a heart rate of 185",
    "a negative monospot",
}
"""The models were trained on these, but none of them means its finding in any note."""


def test_each_phrase_of_the_phrase_book_is_read_as_its_concept(resources):
    reader, bundles = resources.reader, bundled_with(resources.reader.knowledge)

    def concepts(phrase):
        mentions = reader.read(Case(note=phrase)).mentions
        named = [mention.concept for mention in mentions if mention.status != "absent"]
        found = {each for concept in named for each in (concept, *reader.broader(concept))}
        return found | {core for core, takes in bundles.items() if found.intersection(takes)}

    assert not [
        (concept, phrase)
        for concept, phrases in phrase_book().items()
        for phrase in phrases.clinical + phrases.lay
        if phrase not in TOO_LOOSE and concept not in concepts(phrase)
    ]


def test_a_bundled_finding_counts_for_a_trained_model_but_not_for_general(catalog):
    def stated(model, note):
        observation = catalog.load(model).observe(Case(note=note))
        return {statement.finding.id for statement in observation.statements}

    assert (
        stated("acute-care-gman", "Tracheal deviation.")
        == stated("acute-care-gman", "Hyperresonant.")
        != set()
    )
    assert "hyperresonance" not in stated("general", "Tracheal deviation.")


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("I've been dragging myself around", "fatigue"),
        ("The weight has fallen off me", "weight_loss"),
        ("I feel nautious", "nausea"),
        ("My nose is like a tap", "nasal_congestion"),
        ("There is a catch in my side when I breathe", "pleuritic_pain"),
        ("I have thrown up blood", "hematemesis"),
        ("It now comes on while I'm watching TV", "chest_pain_at_rest"),
        ("Pulse irreg irreg", "irregular_heartbeat"),
        ("3/7 D&V", "diarrhea"),
        ("Vomited x6", "repeated_vomiting"),
        ("On long term pred", "corticosteroid_use"),
        ("Mother has asthma", "maternal_asthma"),
        ("Father had lung cancer", "familial_lung_cancer"),
    ],
)
def test_lay_and_chart_wordings_affirm_their_finding(stated, note, finding):
    assert finding in stated(note)[0]


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("She does not smoke.", "smoking"),
        ("Denies palpitations or double vision.", "double_vision"),
        ("No cough.", "hemoptysis"),
        ("He is unvaccinated.", "vaccinated"),
    ],
)
def test_a_denial_reaches_its_finding(stated, note, finding):
    assert finding in stated(note)[1]


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("Short of breath even at rest.", "chest_pain_at_rest"),
        ("Chest pain and mild shortness of breath.", "pain_intensity"),
        ("The pain lessens when he sits up.", "worse_on_exertion"),
        ("Father had lung cancer.", "active_cancer"),
        ("History of normal pregnancy.", "pregnancy"),
        ("Oral intake is good.", "poor_feeding"),
        ("A lesion on the floor of the mouth.", "prostration"),
    ],
)
def test_a_lookalike_affirms_nothing(stated, note, finding):
    assert finding not in stated(note)[0]


@pytest.mark.parametrize(
    "path", sorted(SHIPPED.glob("findings/*.yaml")), ids=lambda path: path.stem
)
def test_no_pattern_is_cut_short_by_a_number_sign_that_yaml_takes_for_a_comment(path):
    text = path.read_text(encoding="utf-8")
    ends = (token.end_mark for token in yaml.scan(text) if getattr(token, "plain", False))
    assert not [end.line + 1 for end in ends if text.startswith(" #", end.index)]
