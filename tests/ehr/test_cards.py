"""Discovery, cards and feedback."""

from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt

from tests.ehr.charts import (
    COUGH,
    SERVICE,
    bundle,
    condition,
    document,
    encounter,
    hook_call,
    link,
    patient,
    status,
    temperature,
)
from tests.servers import serve
from workup.ehr.cds.cards import _text

NOTHING = {"conditions": None, "observations": None, "notes": None}


def cards(server, call):
    response = server.client.post(SERVICE, json=call)
    assert response.status_code == 200, response.text
    return response.json()["cards"]


def leaves(node):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [leaf for child in children for leaf in leaves(child)] or [node]


def today():
    return bundle(encounter(start=datetime.now(UTC).isoformat()))


def test_discovery_needs_no_encounter(server):
    (service,) = server.client.get("/cds-services").json()["services"]
    assert (service["hook"], f"/cds-services/{service['id']}") == ("patient-view", SERVICE)
    assert service["prefetch"].keys() == hook_call()["prefetch"].keys()
    assert "encounterId" not in str(service)
    assert all(leaves(service))


def test_a_card_has_the_differential_its_evidence_and_the_model_card(server):
    scan = document("%PDF", "application/pdf", id="n2")
    (card,) = cards(server, hook_call(encounters=today(), notes=bundle(document(), scan)))
    record = server.client.get(f"/assessments/{card['uuid']}").json()
    assert record["channel"] == "cds-hooks"
    assert card["summary"].startswith(f"Possible diagnosis: {record['diagnoses'][0]['name']}")
    assert len(card["summary"]) < 140
    assert "Fever (high)" in card["detail"]
    warnings = [line for line in card["detail"].splitlines() if line.startswith("- ")]
    assert ["A note could not be read" in line for line in warnings] == [True]
    assert "takes no age or sex" in card["detail"]
    assert card["links"][0]["url"] == f"{server.url}/#/models/respiratory-fused"
    assert card["indicator"] == "info"
    assert all(leaves(card))


def test_a_past_visit_is_dated_in_the_summary(server):
    assert cards(server, hook_call())[0]["summary"].startswith("Visit of 2025-01-15. ")


def test_a_dangerous_diagnosis_is_a_warning_and_never_critical(server):
    story = "Crushing chest pain radiating to the jaw and left arm, with sweating and nausea."
    notes = bundle(
        {
            "resourceType": "Composition",
            "section": [
                {
                    "code": status("10164-2"),
                    "text": {"div": f"<div>{story} Diabetes, smoker.</div>"},
                }
            ],
        }
    )
    (card,) = cards(server, hook_call(**NOTHING | {"notes": notes, "encounters": today()}))
    assert (card["indicator"], "(dangerous)" in card["detail"]) == ("warning", True)


def test_a_case_out_of_scope_gets_no_figures(server):
    french = "Le patient se plaint d'une toux et de la fièvre depuis trois jours, sans douleur."
    (card,) = cards(
        server, hook_call(notes=bundle(document(french)), conditions=bundle(condition(COUGH)))
    )
    assert "No differential" in card["summary"]
    assert not any(word in card["summary"] + card["detail"] for word in ("%", "Pneumonia"))


@pytest.mark.parametrize(
    "prefetch",
    [
        {},
        {"observations": bundle(temperature(36.8))},
        {"notes": bundle(document("Plan: rest."))},
        {"notes": bundle(document("Plan: rest.")), "encounters": bundle(encounter(start="2025"))},
        {"conditions": bundle(condition(COUGH, onsetDateTime="2015-01-01")), "encounters": None},
    ],
)
def test_a_patient_with_no_complaint_gets_no_card(server, prefetch):
    assert cards(server, hook_call(**NOTHING | prefetch)) == []


def test_the_encounter_in_the_context_is_the_one_assessed(server):
    visits = bundle(encounter("later", "2025-07-01"), encounter())
    fever = bundle(temperature(39.4, encounter=link("Encounter/v1")))
    (card,) = cards(
        server, hook_call(context={"encounterId": "v1"}, encounters=visits, observations=fever)
    )
    assert "Fever (high)" in card["detail"]


@pytest.mark.parametrize(
    "change",
    [
        {"hook": "order-sign"},
        {"hookInstance": None},
        {"context": {}},
        {"context": {"patientId": ".."}},
        {"context": {"patientId": "p1&_include=*"}},
        {"context": {"patientId": "p2"}},
    ],
)
def test_a_call_that_is_malformed_or_mixes_patients_is_refused(server, change):
    assert (
        server.client.post(SERVICE, json=hook_call(patient=patient()) | change).status_code == 422
    )


def test_labels_stay_text_in_markdown():
    label = "<img src=x> [a](https://a.example) **b** `c` | &amp; \\"
    (_, inline, _) = MarkdownIt().parse(_text(label))
    assert [(token.type, token.content) for token in inline.children] == [("text", label)]


def test_feedback_is_recorded_whole_or_not_at_all(server):
    def send(*entries):
        return server.client.post(f"{SERVICE}/feedback", json={"feedback": entries}).status_code

    def overridden():
        models = server.client.get("/monitoring").json()["models"]
        return sum(model["cards"]["overridden"] for model in models)

    (card,) = cards(server, hook_call())
    entry = {
        "card": card["uuid"],
        "outcome": "overridden",
        "outcomeTimestamp": "2025-01-15T15:00:00.52Z",
        "overrideReason": {"reason": card["overrideReasons"][0], "userComment": "Seen."},
    }
    assert send(entry, entry | {"card": "unknown"}) == 404
    assert send(entry | {"outcome": "ignored"}) == 422
    assert overridden() == 0
    assert send(entry) == 200
    assert overridden() == 1


@pytest.mark.parametrize(
    ("origin", "path", "allowed"),
    [
        ("https://ehr.example", SERVICE, True),
        ("https://other.example", SERVICE, False),
        ("https://ehr.example", "/diagnose", False),
    ],
)
def test_only_listed_origins_may_call_and_only_these_routes(server, origin, path, allowed):
    asking = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    for response in (
        server.client.options(path, headers=asking),
        server.client.post(path, json={}, headers={"Origin": origin}),
    ):
        assert (response.headers.get("access-control-allow-origin") == origin) is allowed


def test_silent_mode_records_what_the_threshold_and_age_limit_would_let_through(catalog, tmp_path):
    def leading(**findings):
        cases = ({"findings": findings | {"season": season}} for season in ("warm", "cold"))
        model = catalog.load("respiratory-bn")
        return [model.assess(case).diagnoses[0].probability for case in cases]

    site = {
        "cds_silent": "true",
        "cds_threshold": (max(leading(dysp=True)) + min(leading(cough=True, nasal=True))) / 2,
        "cds_max_age_days": 2,
        "hemisphere": "south",
    }
    with serve(tmp_path, default_model="respiratory-bn", **site) as server:
        signs = bundle(condition(COUGH), condition("68235000", "c2"))
        strong, weak = (
            hook_call(**NOTHING | {"conditions": c, "encounters": today()})
            for c in (signs, bundle(condition("267036007")))
        )
        assert [cards(server, call) for call in (strong, weak, hook_call())] == [[], [], []]
        (model,) = server.client.get("/monitoring").json()["models"]
        assert (model["assessments"], model["cards"]["withheld"], model["cards"]["shown"]) == (
            2,
            1,
            0,
        )
        january = server.client.post("/fhir/diagnose", json=bundle(encounter(), condition(COUGH)))
        record = server.client.get(f"/assessments/{january.json()['id']}").json()
        assert record["findings"]["season"] == ["warm"]
