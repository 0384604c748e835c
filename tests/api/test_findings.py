import pytest

from tests.api.calls import answer, problem


def read(server, **body):
    return server.client.post("/findings", json=body)


def test_mentions_point_into_the_fields_as_they_were_sent(server):
    sent = {"note": "🤒 Cough.\r\nNo fever.", "chief_complaint": "咳嗽三天"}

    found = answer(read(server, note=sent["note"], sections={"chief_complaint": "咳嗽三天"}))

    judged = [(m["section"], m["concept"], m["status"]) for m in found["mentions"]]
    assert judged == [
        ("note", "cough", "present"),
        ("note", "fever", "absent"),
        ("chief_complaint", "cough", "present"),
    ]
    assert all(sent[m["section"]][m["start"] : m["end"]] == m["text"] for m in found["mentions"])


def test_exactly_the_given_spans_are_judged_in_their_order(server):
    note = "Has a cough and zorbitis. Denies flurbage."

    found = answer(read(server, note=note, spans=[[33, 41], [16, 24]]))

    judged = [(mention["text"], mention["status"]) for mention in found["mentions"]]
    assert judged == [("flurbage", "absent"), ("zorbitis", "present")]
    assert answer(read(server, note=note, spans=[]))["mentions"] == []


def test_what_was_not_read_is_reported(server):
    found = answer(read(server, note="HPI: Cough.\nAssessment: Fever.", model="respiratory-bn"))

    assert [mention["concept"] for mention in found["mentions"]] == ["cough"]
    assert {warning["code"] for warning in found["warnings"]} == {
        "input_ignored",
        "section_skipped",
    }


@pytest.mark.parametrize("span", [[0, 7], [-1, 2], [3, 3], [4, 2], [1], [0.5, 2], [0, 10**30]])
def test_a_span_outside_the_note_is_refused(server, span):
    refusal = problem(read(server, note="Cough.", spans=[[0, 5], span]), 422)

    assert refusal["field"].startswith("spans.1")


def test_overlapping_spans_cannot_blow_the_answer_up(server):
    refusal = problem(read(server, note="x" * 100_000, spans=[[0, 100_000]] * 11), 422)

    assert refusal["field"] == "spans"


def test_there_must_be_text(server):
    assert problem(read(server, note=" "), 422)["field"] == "note"
    refusal = read(server, sections={"chief_complaint": "Cough."}, spans=[[0, 5]])
    assert problem(refusal, 422)["field"] == "note"
