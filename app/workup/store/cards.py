"""Queries on alert cards, and on what clinicians did with them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, insert, select

from workup.store.claims import insert_if_new
from workup.store.tables import card_outcomes, cards


@dataclass(frozen=True)
class CardOutcome:
    """What a clinician did with a card."""

    card: str
    outcome: Literal["accepted", "overridden"]
    at: datetime
    reason: str | None = None
    """The code of the reason for overriding it."""
    comment: str | None = None
    """Clinical text."""


def add(connection: Connection, card: str, assessment_id: str, *, shown: bool) -> bool:
    """Store a card that an answer led to, and tell whether it is new."""
    return insert_if_new(connection, cards, id=card, assessment_id=assessment_id, shown=shown)


def assessment_of(connection: Connection, card: str) -> str | None:
    """Return the id of the answer behind a card that was shown."""
    query = select(cards.c.assessment_id).where(cards.c.id == card, cards.c.shown)
    return connection.scalars(query).first()


def last_outcome(connection: Connection, card: str) -> str | None:
    """Return a card's latest outcome."""
    query = select(card_outcomes.c.outcome).where(card_outcomes.c.card_id == card)
    return connection.scalars(query.order_by(card_outcomes.c.seq.desc()).limit(1)).first()


def add_outcome(connection: Connection, outcome: CardOutcome) -> None:
    """Add an outcome, which replaces any before it."""
    statement = insert(card_outcomes).values(
        card_id=outcome.card,
        created_at=datetime.now(UTC),
        outcome=outcome.outcome,
        outcome_at=outcome.at,
        reason=outcome.reason,
        comment=outcome.comment,
    )
    connection.execute(statement)
