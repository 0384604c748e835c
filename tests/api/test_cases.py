"""A visit is one case, however often it is assessed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.calls import CASE, LIGHT, answer, bearer, problem
from tests.servers import serve
from workup.client import Client
from workup.service.records.export import confirmed_cases

ANY_PATIENT = {"model": "general", "findings": {"cough": True, "fever": True}}


def assess(server, case=CASE, **fields):
    return answer(server.client.post("/diagnose", json=case | fields))["id"]


def confirm(server, assessment, *diagnoses):
    path = f"/assessments/{assessment}/feedback"
    return answer(server.client.post(path, json={"diagnoses": diagnoses}))


def report(server, name):
    models = answer(server.client.get("/monitoring"))["models"]
    return next((model for model in models if model["name"] == name), None)


def counted(server):
    models = answer(server.client.get("/monitoring"))["models"]
    return sum(m["assessments"] for m in models), sum(m["confirmed"]["cases"] for m in models)


def test_reassessments_count_once_and_share_one_final_diagnosis(each_server):
    server, (cases, confirmed) = each_server, counted(each_server)
    first = assess(server)
    confirm(server, first, "inf")
    second = assess(server, revises=first)
    assert answer(server.client.get(f"/assessments/{second}"))["feedback"]["diagnoses"] == ["inf"]

    third = assess(server, revises=second)
    final = confirm(server, first, "pneu")

    assert counted(server) == (cases + 1, confirmed + 1)
    records = [answer(server.client.get(f"/assessments/{each}")) for each in (first, second, third)]
    assert [record["revises"] for record in records] == [None, first, second]
    for record in records:
        assert (record["case_id"], record["latest_id"], record["feedback"]) == (first, third, final)
    newest = answer(server.client.get("/assessments"))["cases"][0]
    assert (newest["id"], newest["assessments"]) == (third, 3)
    assert [each["name"] for each in newest["confirmed"]] == ["Pneumonia"]
    with server.database() as database:
        exported = {case.row["id"] for case in confirmed_cases(database, None, "test")}
    assert exported & {first, second, third} == {third}


def test_revisions_of_one_assessment_at_once_or_in_a_batch_leave_one_standing(each_server):
    server, (cases, confirmed) = each_server, counted(each_server)
    first = assess(server)
    confirm(server, first, "pneu")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: assess(server, revises=first), range(8)))
    batch = {"cases": [CASE | {"revises": first}] * 2}
    last = answer(server.client.post("/diagnose/batch", json=batch))["results"][-1]["id"]

    assert counted(server) == (cases + 1, confirmed + 1)
    listed = answer(server.client.get("/assessments"))["cases"]
    assert [case["id"] for case in listed if case["case_id"] == first] == [last]


def test_a_case_takes_its_final_diagnosis_to_another_model(server):
    first = assess(server)
    confirm(server, first, "pneu")
    before = counted(server)

    second = assess(server, ANY_PATIENT, revises=first)

    assert counted(server) == before
    (label,) = answer(server.client.get(f"/assessments/{second}"))["feedback"]["diagnoses"]
    assert label == "J18.9" or "pneumonia" in label


@pytest.mark.parametrize("fields", [{"revises": "gone"}, {"revises": {"a": 1}}, {"revise": "x"}])
def test_an_unusable_revises_is_a_warning(server, fields):
    warnings = answer(server.client.post("/diagnose", json=CASE | fields))["warnings"]

    assert [each["code"] for each in warnings if "revise" in each["message"]] == ["input_ignored"]


def test_any_icd10_code_is_feedback_and_monitoring_shows_those_that_the_model_lacks(server):
    assert confirm(server, assess(server), "i639", "J18.91")["diagnoses"] == ["I63.9", "pneu"]
    assert confirm(server, assess(server), "I63.9", "J18")["diagnoses"] == ["I63.9", "J18"]

    (lacking,) = report(server, "respiratory-bn")["confirmed"]["lacking"]
    assert (lacking["icd10"], lacking["cases"]) == ("I63.9", 2)
    assert lacking["name"]


def test_a_caller_lists_and_revises_only_its_own_cases_page_by_page(tmp_path):
    with serve(tmp_path, **LIGHT) as server:
        ward, clinic = server.create_key("ward"), server.create_key("clinic")
        with Client(server.url, api_key=ward) as own, Client(server.url, api_key=clinic) as other:
            ids = [each.id for each in own.diagnose_batch([CASE] * 53)][::-1]
            own.confirm(ids[1], ["pneu"])
            foreign = other.diagnose(CASE | {"revises": ids[0]})

            assert [case["id"] for case in own.cases()] == ids
            assert [case["id"] for case in own.cases(confirmed=True)] == [ids[1]]
            assert len(list(own.cases(confirmed=False))) == 52
            assert [case["case_id"] for case in other.cases()] == [foreign.id]
            assert "revises" in foreign.warnings[-1].message
        problem(server.client.get(f"/assessments?after={ids[0]}", headers=bearer(clinic)), 422)
        assert server.query("SELECT caller FROM reads WHERE action = 'list' LIMIT 1") == [("ward",)]


def test_the_age_and_sex_of_patient_count_in_drift(server):
    model = "acute-care-gman"
    patients = [{"age": 30, "sex": "male"}, {"age": 70, "sex": "female"}, {}]
    cases = [{"model": model, "patient": each, "note": "Cough."} for each in patients]
    answer(server.client.post("/diagnose/batch", json={"cases": cases}))

    shifts = {each["id"]: each for each in report(server, model)["drift"]["findings"]}

    assert shifts["sex=male"]["expected"] == pytest.approx(0.5, abs=0.1)
    assert 0 < shifts["sex=male"]["observed"] < 1
    for finding in ("age=", "sex="):
        shares = [each["observed"] for id_, each in shifts.items() if id_.startswith(finding)]
        assert sum(shares) == pytest.approx(1)
