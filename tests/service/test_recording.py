import asyncio
import hmac
import shutil
import threading

import pytest

from tests.service.calls import diagnose
from workup.assessment import Caution
from workup.bundled import bundled
from workup.case import Case
from workup.errors import ConflictError, InputError, NotFoundError
from workup.service import Caller
from workup.service.records.export import confirmed_cases
from workup.service.records.feedback import Feedback

WARD, ADMIN = Caller("ward"), Caller("root", "admin")
CASE = Case(
    model="respiratory-bn",
    patient={"id": "MRN-1", "age": 54, "sex": "female"},
    findings={"Season": "COLD"},
    note="A dry cough since Monday. Denies dyspnea.",
    sections={"physical_exam": "Nasal congestion."},
)


def recorded(service, run, case=CASE, **options):
    answer = run(diagnose(service, case, WARD, **options))
    return run(service.assessment(answer.id, WARD))


def test_a_patient_id_hashes_alike_on_every_replica(new_service, run):
    hashes = {recorded(new_service(), run).patient.id_hash for _replica in range(2)}
    assert len(hashes) == 1

    secret = "a secret that the operator keeps"
    expected = hmac.digest(secret.encode(), b"MRN-1", "sha256").hex()
    assert recorded(new_service(hash_secret=secret), run).patient.id_hash == expected
    assert expected not in hashes


def test_text_is_kept_when_the_operator_asks(new_service, run, database):
    service = new_service(store_text=True)
    record = recorded(service, run)
    run(service.confirm(record.id, Feedback(diagnoses=["inf"]), WARD))

    assert (record.note, record.sections) == (CASE.note, CASE.sections)
    assert ("dyspnea", "Denies") in {(mention.text, mention.cue) for mention in record.mentions}
    (exported,) = confirmed_cases(database, None, "analyst")
    assert exported.row == {
        "id": record.id,
        "patient": {"age": 54, "sex": "female"},
        "findings": {"season": "cold"},
        "note": CASE.note,
        "sections": {"physical_exam": "Nasal congestion."},
        "diagnoses": ["inf"],
    }


def test_an_adapters_warnings_are_recorded(service, run):
    warning = Caution(code="truncated", message="One attachment could not be read.")

    assert warning in recorded(service, run, warnings=[warning]).warnings


def test_retries_that_race_on_two_replicas_get_one_answer(new_service, run):
    replicas = [new_service(), new_service()]

    async def race():
        retries = (diagnose(replica, CASE, WARD, idempotency_key="k") for replica in replicas * 4)
        return await asyncio.gather(*retries)

    first, *others = run(race())

    assert all(other == first for other in others)
    assert run(replicas[0].monitoring(ADMIN)).models[0].assessments == 1


def test_an_idempotency_key_belongs_to_one_caller_and_one_request(service, run):
    first = run(diagnose(service, CASE, WARD, idempotency_key="k"))

    assert run(diagnose(service, CASE, Caller("clinic"), idempotency_key="k")).id != first.id
    with pytest.raises(ConflictError):
        run(diagnose(service, CASE.model_copy(update={"note": "Well."}), WARD, idempotency_key="k"))


def test_a_keyed_case_is_not_serialised_on_the_event_loop(service, run):
    threads = []

    class Watched(Case):
        def model_dump(self, **options):
            threads.append(threading.current_thread())
            return super().model_dump(**options)

    run(diagnose(service, Watched(**dict(CASE)), WARD, idempotency_key="k"))

    assert threads
    assert threading.current_thread() not in threads


def test_a_refused_request_does_not_use_up_its_key(service, run):
    with pytest.raises(InputError, match="so 'respiratory-bn' was chosen"):
        run(diagnose(service, Case(findings={"coughh": True}), WARD, idempotency_key="k"))

    assert recorded(service, run, idempotency_key="k").caller == "ward"


def test_a_retry_needs_its_model_and_keeps_its_key_meanwhile(new_service, run, catalog, tmp_path):
    version, folder = catalog.entry("respiratory-bn").manifest.version, tmp_path / "models" / "own"
    shutil.copytree(bundled("models") / "respiratory-bn", folder / version)
    (folder / "current").write_text(version)
    case = CASE.model_copy(update={"model": "own"})
    first = run(diagnose(new_service(), case, WARD, idempotency_key="k"))

    removed = folder.rename(tmp_path / "removed")
    replica = new_service()
    with pytest.raises(NotFoundError):
        run(diagnose(replica, case, WARD, idempotency_key="k"))
    removed.rename(folder)

    assert run(diagnose(replica, case, WARD, idempotency_key="k")) == first
