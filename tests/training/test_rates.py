"""Which findings a case counts for, in training and in monitoring."""

from workup.case import Case
from workup.metrics.rates import affirmed


def counted(catalog, name, **case):
    model = catalog.load(name).model
    return set(affirmed(model.observer.observe(Case.parse(case)), model.schema))


def test_a_model_that_reads_no_text_counts_no_words(catalog):
    case = {"findings": {"cough": "yes"}, "note": "Short of breath."}
    assert counted(catalog, "respiratory-bn", **case) == {"cough"}
    assert counted(catalog, "respiratory-fused", **case) == {"cough", "dysp"}


def test_the_patients_sex_counts_in_place_of_the_texts(catalog):
    found = counted(catalog, "acute-care-gman", patient={"sex": "male"}, note="A woman with cough.")
    assert {name for name in found if name.startswith("sex=")} == {"sex=male"}
