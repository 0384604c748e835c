"""Which patient, visit and notes of a Bundle are assessed."""

import pytest

from tests.ehr.charts import (
    COUGH,
    DYSPNEA,
    LOINC,
    NOTE,
    WINTER,
    binary,
    bundle,
    cda,
    concept,
    condition,
    document,
    encounter,
    link,
    observation,
    patient,
    resource,
    status,
    temperature,
)

SUMMER = "2024-07-01T09:00:00-04:00"
IN_OLD_VISIT = {"encounter": link("Encounter/old")}
HISTORY = (
    encounter("old", SUMMER),
    encounter(),
    encounter("booked", "2025-06-01", status="planned"),
    temperature(39.5, **IN_OLD_VISIT),
    condition(DYSPNEA, **IN_OLD_VISIT),
    document("Chest pain.", id="n0", context={"encounter": [link("Encounter/old")]}),
    document(date="2025-01-15T18:00:00-05:00"),
)


@pytest.mark.parametrize("order", [1, -1])
def test_only_the_latest_visit_is_assessed(assess, order):
    result = assess(*HISTORY[::order])
    assert (result.findings, result.record["note"]) == ({"season": "cold"}, NOTE)
    assert result.basis == {"Encounter/v1", "DocumentReference/n1"}
    assert result.risk["encounter"] == link("Encounter/v1")
    assert result.risk["occurrenceDateTime"] == WINTER
    assert "not part of the visit" in result.said_of("Observation/t1")


def test_an_earlier_visit_can_be_named(assess, post):
    result = assess(*HISTORY, encounter="old")
    assert result.findings == {"season": "warm", "fever": "high", "dysp": "yes"}
    assert result.record["note"] == "Chest pain."
    assert post(bundle(*HISTORY), encounter="absent").status_code == 422


def test_a_later_note_is_a_visit_but_a_later_laboratory_result_is_not(assess):
    old = (encounter("old", SUMMER, status="in-progress"), temperature(39.5, **IN_OLD_VISIT))
    assert assess(*old, document(date=WINTER)).findings == {"season": "cold"}
    result = observation("1", category=[status("laboratory")], effectiveDateTime=WINTER)
    assert assess(*old, result).findings == {"season": "warm", "fever": "high"}


@pytest.mark.parametrize(("kind", "named"), [("IMP", {}), ("AMB", {"encounter": "v1"})])
def test_an_open_stay_holds_what_is_measured_on_its_thirtieth_day(assess, kind, named):
    stay = encounter(status="in-progress") | {"class": {"code": kind}}
    result = assess(stay, temperature(39.5, effectiveDateTime="2025-02-14T09:00:00Z"), **named)
    assert result.basis == {"Encounter/v1", "Observation/t1"}


@pytest.mark.parametrize(("onset", "counts"), [("2026-01", True), ("2025-11", False)])
def test_an_onset_without_a_day_may_be_late_in_its_month(assess, onset, counts):
    visit = encounter(start="2026-01-25T09:00:00Z"), document()
    assert ("dysp" in assess(*visit, condition(DYSPNEA, onsetDateTime=onset)).findings) is counts


def test_without_an_encounter_the_latest_day_is_the_visit(assess):
    old, new = (
        temperature(40, effectiveDateTime=SUMMER),
        temperature(37, id="t2", effectiveDateTime=WINTER),
    )
    assert assess(old, new).findings == {"season": "cold", "fever": "none"}


@pytest.mark.parametrize("time", ["2025-01-15T22:30:00-08:00", "2025-01-15T00:30:00+10:00"])
def test_a_date_without_a_time_is_on_the_calendar_of_the_visit(assess, time):
    for start, taken in ((time, "2025-01-15"), ("2025-01-15", time)):
        result = assess(encounter(start=start), temperature(39.5, effectiveDateTime=taken))
        assert result.basis == {"Encounter/v1", "Observation/t1"}


def test_an_undated_chart_has_no_season(assess):
    assert assess(document(), condition(COUGH, onsetDateTime="2015-01-01")).findings == {}


def test_a_superseded_note_counts_unless_another_takes_its_place(assess):
    draft = document("Fever.", id="n0", status="superseded", type=concept("11506-3", LOINC))
    assert assess(draft).record["note"] == "Fever."
    replaces = [{"code": "replaces", "target": link("DocumentReference/n0")}]
    for final in (document(type=draft["type"]), document(relatesTo=replaces)):
        result = assess(draft, final)
        assert result.record["note"] == NOTE
        assert "replaces it" in result.said_of("DocumentReference/n0")


def test_a_second_note_is_not_taken_for_the_plan_of_the_first(assess):
    first = document("Cough.\nPlan: return if short of breath.", id="n0", date=WINTER)
    second = document("Chest pain since noon.", date="2025-01-15T14:00:00-05:00")
    assert assess(second, first).record["text_findings"] == {"cough": ["yes"], "pain": ["yes"]}


@pytest.mark.parametrize(
    "resources",
    [
        (document(url="Binary/b1"), binary()),
        (document(url="https://ehr.example/r4/Binary/b1/_history/2"), binary()),
        (document(url="#b1", contained=[binary()]),),
        (document(), document(id="n2")),
        (document(f"<p>{NOTE}</p>", "text/html"),),
        (document(rf"{{\rtf1 {NOTE}}}", "text/rtf"),),
        (
            document()
            | {
                "content": [
                    *document("%PDF", "application/pdf")["content"],
                    *document()["content"],
                    *document("<p>Again</p>", "text/html")["content"],
                ]
            },
        ),
    ],
)
def test_a_note_is_found_and_read_once(assess, resources):
    assert assess(*resources).record["note"] == NOTE


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("content_type", "lost"), [("text/plain", True), ("text/rtf", False)])
def test_an_unreadable_page_is_reported_and_another_format_is_not(assess, step, content_type, lost):
    content = document()["content"] + document(b"\xff", content_type)["content"]
    result = assess(document() | {"content": content[::step]})
    assert result.record["note"] == NOTE
    assert bool(result.said_of("Part of a note was lost")) == lost


def test_a_note_that_cannot_be_read_is_reported_and_never_fetched(assess, post, fhir):
    scan, remote = (
        document("%PDF", "application/pdf"),
        document(id="n2", url=f"{fhir.url}/r4/Binary/1"),
    )
    result = assess(condition(COUGH), scan, remote)
    assert "format" in result.said_of("DocumentReference/n1")
    assert "no Binary" in result.said_of("DocumentReference/n2")
    assert "could not be read" in str(result.record["warnings"])
    assert "DocumentReference/n1" not in str(result.record["warnings"])
    assert fhir.paths == []
    alone = post(bundle(encounter(), scan))
    assert (alone.status_code, "could not be read" in alone.text) == (422, True)


def test_coded_sections_become_the_sections_of_the_case(assess):
    sections = [
        ("10154-3", "CC", "Cough"),
        ("29545-1", "Exam", "Wheezing"),
        ("51847-2", "A/P", "Asthma"),
    ]
    composition = resource(
        "Composition",
        "d1",
        section=[
            {"code": concept(code, LOINC), "text": {"div": f"<div>{text}</div>"}}
            for code, _, text in sections
        ],
    )
    for note in (composition, document(cda(*sections), "application/xml")):
        result = assess(note)
        kept = {name: text for name, text in result.record["sections"].items() if text}
        assert kept == {"chief_complaint": "Cough", "physical_exam": "Wheezing"}
        assert result.said_of("conclusions").startswith("section_skipped")


def test_past_the_limit_on_text_the_oldest_note_is_cut_and_reported(assess):
    long = document("Seen. " * 40_000, id="n0", date=WINTER)
    result = assess(
        long, document(date="2025-01-15T14:00:00-05:00"), condition(COUGH), model="respiratory-bn"
    )
    assert result.record["note"].endswith(NOTE)
    assert result.said_of("DocumentReference/n0").startswith("truncated")


def test_a_bundle_with_further_pages_is_flagged(post):
    assert "truncated: " in post(bundle(document(), next_page="Observation?page=2")).text


MRN = {"system": "urn:mrn", "value": "1"}


@pytest.mark.parametrize(
    "other",
    [
        patient("p2"),
        patient(birthDate="1999-09-09"),
        condition(COUGH, subject=link("Patient/p2")),
        condition(COUGH, subject={"identifier": MRN | {"value": "2"}}),
        condition(COUGH, subject=link("Patient?identifier=urn:mrn|2")),
        {"resourceType": "Immunization", "patient": link("Patient/p2")},
        bundle(patient("p2")),
    ],
)
def test_two_patients_are_refused(post, other):
    response = post(bundle(patient(identifier=[MRN]), document(), other))
    assert (response.status_code, "different patient" in response.text) == (422, True)


def test_one_patient_may_be_referred_to_in_many_ways(post):
    references = (
        "urn:uuid:1234",
        "https://ehr.example/Patient/p1",
        "Patient/p1/_history/3",
        "Patient?identifier=urn:mrn|1",
    )
    body = bundle(
        patient(identifier=[MRN]), *(condition(COUGH, subject=link(one)) for one in references)
    )
    body["entry"][0]["fullUrl"] = "urn:uuid:1234"
    assert post(body).json()["subject"] == link("Patient/p1")
