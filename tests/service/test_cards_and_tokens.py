import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from tests.service.calls import diagnose
from workup.case import Case
from workup.errors import NotFoundError
from workup.service import Caller, CardOutcome
from workup.store.tables import card_outcomes

EHR, ADMIN = Caller("cds:ehr"), Caller("root", "admin")
CASE = Case(findings={"cough": True})
NOW = datetime.now(UTC)


def test_cards_are_counted_once_by_their_last_outcome(service, run, database):
    answer = run(diagnose(service, CASE, EHR, channel="cds-hooks"))
    for _retry in range(2):
        run(service.record_cards(answer.id, ["seen"], shown=True))
    run(service.record_cards(answer.id, ["silent"], shown=False))
    run(service.record_card_outcomes([CardOutcome("seen", "accepted", NOW)], EHR))
    override = CardOutcome("seen", "overridden", NOW, "known", comment="Seen by Dr Lee")
    run(service.record_card_outcomes([override], EHR))

    (report,) = run(service.monitoring(ADMIN)).models
    assert vars(report.cards) == {"shown": 1, "withheld": 1, "accepted": 0, "overridden": 1}
    assert report.channels == {"cds-hooks": 1}
    with database.read() as connection:
        assert connection.scalars(select(card_outcomes.c.comment)).all() == [None, None]


def test_one_foreign_card_refuses_all_of_the_outcomes(service, run):
    for caller, card in ((EHR, "own"), (Caller("cds:other"), "foreign")):
        answer = run(diagnose(service, CASE, caller))
        run(service.record_cards(answer.id, [card], shown=True))
    outcomes = [CardOutcome(card, "accepted", NOW) for card in ("own", "foreign")]

    with pytest.raises(NotFoundError) as refusal:
        run(service.record_card_outcomes(outcomes, EHR))

    assert refusal.value.field == "feedback.1.card"
    assert run(service.monitoring(ADMIN)).models[0].cards.accepted == 0


def test_a_token_is_good_once_across_replicas(new_service, run):
    replicas, expiry = [new_service(), new_service()], NOW + timedelta(minutes=5)

    async def race():
        claims = (replica.claim_token("ehr", "jti", expiry) for replica in replicas * 4)
        return await asyncio.gather(*claims)

    assert sum(run(race())) == 1
    assert run(replicas[0].claim_token("another issuer", "jti", expiry))
