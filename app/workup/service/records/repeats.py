"""Telling a card that someone has already been shown from a new one, on every replica."""

from datetime import UTC, datetime, timedelta

from workup.service.records.hashing import Hasher
from workup.store import cards, claims
from workup.store.database import Database

REMEMBERED = timedelta(days=90)


def is_card_new(database: Database, hasher: Hasher, card: str, occasion: object) -> bool:
    """Use up an occasion, of which only a keyed hash is kept. A retry gets its card again."""
    digest = hasher.of_json("card", occasion)
    with database.write() as connection:
        is_first = claims.claim_token(connection, digest, datetime.now(UTC) + REMEMBERED)
        return is_first or cards.assessment_of(connection, card) is not None
