import pytest

from tests.api.calls import CASE, answer, problem
from workup.case import MAX_TEXT_LENGTH


def test_the_answer_is_the_models_own(server, catalog):
    case = {**CASE, "note": "🤒 Blocked nose. Denies dyspnea."}
    served = answer(server.client.post("/diagnose", json=case))

    direct = catalog.load("respiratory-bn").assess(case).model_dump(mode="json")
    assert served == direct | {"id": served["id"]}


@pytest.mark.parametrize(
    ("case", "default"),
    [
        ({"note": "Cough and fever."}, "en"),
        ({"note": "咳嗽，发热三天。"}, "zh"),
        ({"sections": {"chief_complaint": "Chest pain and a cough."}}, "sections"),
    ],
)
def test_a_case_without_a_model_goes_to_the_listed_default(server, case, default):
    listed = answer(server.client.get("/models"))

    served = answer(server.client.post("/diagnose", json=case))

    assert served["model"]["name"] == listed["defaults"][default]


def test_a_note_of_the_stated_length_is_read_to_its_end(server):
    note = "Seen at home today. ".ljust(40) * (MAX_TEXT_LENGTH // 40 - 1) + "Cough.".rjust(40)

    served = answer(server.client.post("/diagnose", json={**CASE, "note": note}))

    assert served["mentions"][-1]["end"] == MAX_TEXT_LENGTH - 1


def test_a_batch_keeps_its_order_and_a_bad_case_spoils_no_other(each_server):
    cases = [CASE, {"findings": {"cough": "maybe"}}, 7, {**CASE, "model": "nope"}, {}, CASE]

    results = answer(each_server.client.post("/diagnose/batch", json={"cases": cases}))["results"]

    statuses = [result["error"]["status"] if "error" in result else 200 for result in results]
    assert statuses == [200, 422, 422, 404, 422, 200]
    assert results[1]["error"]["field"] == "findings.cough"
    assert "JSON object" in results[2]["error"]["detail"]
    alone = answer(each_server.client.post("/diagnose", json=CASE))
    for result in (results[0], results[-1]):
        assert result["diagnoses"] == alone["diagnoses"]
        answer(each_server.client.get(f"/assessments/{result['id']}"))


def test_a_field_in_the_query_is_refused_before_the_body_is_read(server):
    refusal = server.client.post("/diagnose?model=general", content="note=Cough")

    assert problem(refusal, 422)["field"] == "model"


def test_every_listed_model_has_a_card(server):
    listed = answer(server.client.get("/models"))

    assert listed["unavailable"] == []
    for model in listed["models"]:
        card = answer(server.client.get(f"/models/{model['name']}@{model['version']}"))
        assert card.items() >= model.items()
    assert "respiratory-bn" in problem(server.client.get("/models/nope"), 404)["detail"]
