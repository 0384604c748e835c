import re

from models.recipes.acute_care.records import findings, spec


def test_it_has_the_sources_conditions_each_with_a_code_and_a_severity():
    conditions = spec().model_schema(reads_text=True).diagnoses
    assert len(conditions) == 49
    assert all(condition.icd10 and condition.severity for condition in conditions)
    by_id = {condition.id: condition for condition in conditions}
    assert by_id["Anaphylaxis"].severity < by_id["URTI"].severity
    assert by_id["SLE"].icd10.startswith("M32")


def test_each_finding_has_a_readable_id_a_question_and_one_code_of_the_source():
    codes = [alias for finding in findings().values() for alias in finding.aliases]
    assert len(findings()) == len(set(codes)) == 223
    assert all(re.fullmatch(r"E_\d+", code) for code in codes)
    for finding in findings().values():
        assert re.fullmatch("[a-z_]+", finding.id)
        assert finding.question.endswith("?")


def test_each_finding_is_read_from_concepts_that_the_lexicons_have(resources):
    for finding in findings().values():
        assert finding.reads, finding.id
        for rule in finding.reads:
            assert resources.reader.concept(rule.concept) == rule.concept


def test_the_checkpoint_was_trained_on_this_spec(catalog):
    assert catalog.load("acute-care-bn").model.network.structure.spec == spec()
