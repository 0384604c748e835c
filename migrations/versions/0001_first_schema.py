"""Create the record, its feedback and sums, and API keys."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    """Create every table."""
    _create_record()
    _create_cards()
    _create_access()
    _create_sums()


def _create_record() -> None:
    op.create_table(
        "assessments",
        sa.Column("seq", _SERIAL, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("created_at", _INSTANT, nullable=False, index=True),
        sa.Column("caller", sa.Text, nullable=False),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("patient_hash", sa.Text),
        sa.Column("age", sa.Double),
        sa.Column("sex", sa.Text),
        sa.Column("text_length", sa.Integer, nullable=False),
        sa.Column("counts", sa.JSON, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.Column("text_findings", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("texts", sa.JSON),
        sa.UniqueConstraint("id", name="uq_assessments_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "feedback",
        sa.Column("seq", _SERIAL, primary_key=True),
        _owner("assessment_id", "assessments.id", "fk_feedback_assessment_id"),
        sa.Column("created_at", _INSTANT, nullable=False),
        sa.Column("caller", sa.Text, nullable=False),
        sa.Column("diagnoses", sa.JSON, nullable=False),
        sa.Column("counts", sa.JSON, nullable=False),
    )
    op.create_table(
        "reads",
        sa.Column("seq", _SERIAL, primary_key=True),
        sa.Column("assessment_id", sa.Text, nullable=False, index=True),
        sa.Column("created_at", _INSTANT, nullable=False, index=True),
        sa.Column("caller", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
    )
    op.create_table(
        "idempotency_keys",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("created_at", _INSTANT, nullable=False, index=True),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("assessment_ids", sa.JSON, nullable=False),
    )


def _create_cards() -> None:
    op.create_table(
        "cards",
        sa.Column("id", sa.Text, primary_key=True),
        _owner("assessment_id", "assessments.id", "fk_cards_assessment_id"),
        sa.Column("shown", sa.Boolean, nullable=False),
    )
    op.create_table(
        "card_outcomes",
        sa.Column("seq", _SERIAL, primary_key=True),
        _owner("card_id", "cards.id", "fk_card_outcomes_card_id"),
        sa.Column("created_at", _INSTANT, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("outcome_at", _INSTANT, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("comment", sa.Text),
    )


def _create_access() -> None:
    op.create_table(
        "api_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("created_at", _INSTANT, nullable=False),
        sa.Column("revoked_at", _INSTANT),
        sa.UniqueConstraint("digest", name="uq_api_keys_digest"),
    )
    op.create_table(
        "used_tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("expires_at", _INSTANT, nullable=False, index=True),
    )


def _create_sums() -> None:
    op.create_table(
        "tallies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("model", sa.Text, primary_key=True),
        sa.Column("version", sa.Text, primary_key=True),
        sa.Column("counts", sa.JSON, nullable=False),
    )
    installation = op.create_table(
        "installation",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("hash_secret", sa.Text, nullable=False),
        sa.Column("tallied_through", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(
        installation, [{"id": 1, "hash_secret": secrets.token_hex(32), "tallied_through": 0}]
    )


def _owner(column: str, target: str, name: str) -> sa.Column[str]:
    key = sa.ForeignKey(target, name=name, ondelete="CASCADE")
    return sa.Column(column, sa.Text, key, nullable=False, index=True)
