"""Recording which answers became alerts, and what clinicians did with them."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from workup.errors import NotFoundError
from workup.service.auth.caller import Caller
from workup.service.records.hashing import Hasher
from workup.store import cards, claims, records, tallies
from workup.store.cards import CardOutcome
from workup.store.database import Database

_REMEMBERED = timedelta(days=90)


def is_card_new(database: Database, hasher: Hasher, card: str, occasion: object) -> bool:
    """Tell whether a card is the first for its occasion on any replica, or a retry of that one.

    Only a keyed hash of the occasion is kept.
    """
    digest = hasher.of_json("card", occasion)
    with database.write() as connection:
        is_first = claims.claim_token(connection, digest, datetime.now(UTC) + _REMEMBERED)
        return is_first or cards.assessment_of(connection, card) is not None


def record_cards(database: Database, assessment_id: str, ids: Sequence[str], shown: bool) -> None:
    """Store the cards of an answer. Storing one again, as a retry does, changes nothing."""
    with database.write() as connection:
        record = records.find(connection, assessment_id)
        if record is None:
            raise NotFoundError("There is no such assessment.")
        tallies.lock(connection)
        added = sum(cards.add(connection, card, assessment_id, shown=shown) for card in ids)
        tallies.add(connection, record.bucket, {"card:shown" if shown else "card:withheld": added})


def record_outcomes(database: Database, outcomes: Sequence[CardOutcome], caller: Caller) -> None:
    """Store all of the outcomes, or none if one is not of a card that the caller was shown."""
    with database.write() as connection:
        tallies.lock(connection)
        for index, outcome in enumerate(outcomes):
            assessment_id = cards.assessment_of(connection, outcome.card)
            record = records.find(connection, assessment_id) if assessment_id else None
            if record is None or not caller.may_see(record.caller):
                raise NotFoundError(
                    "There is no such card among those that you were shown.",
                    field=f"feedback.{index}.card",
                )
            earlier = cards.last_outcome(connection, outcome.card)
            change = [{f"card:{outcome.outcome}": 1}, {f"card:{earlier}": -1} if earlier else {}]
            cards.add_outcome(connection, outcome)
            tallies.add(connection, record.bucket, tallies.total(change))
