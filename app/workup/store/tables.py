"""The tables. A change here needs a revision in `migrations/`, and a test holds the two equal."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
)


class Instant(TypeDecorator[datetime]):
    """A moment that goes in and comes out in UTC, also on SQLite, which keeps no time zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        """Convert to UTC."""
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        """Say that it is UTC."""
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


_Serial = BigInteger().with_variant(Integer, "sqlite")


def _assessment_id() -> Column[str]:
    owner = ForeignKey("assessments.id", ondelete="CASCADE")
    return Column("assessment_id", Text, owner, nullable=False, index=True)


metadata = MetaData(
    naming_convention={
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

assessments = Table(
    "assessments",
    metadata,
    Column("seq", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("created_at", Instant, nullable=False, index=True),
    Column("caller", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("patient_hash", Text),
    Column("age", Double),
    Column("sex", Text),
    Column("text_length", Integer, nullable=False),
    Column("counts", JSON, nullable=False),
    Column("findings", JSON, nullable=False),
    Column("text_findings", JSON, nullable=False),
    Column("answer", Text, nullable=False),
    Column("texts", JSON(none_as_null=True)),
    Column("revises", Text),
    Column("first_id", Text, index=True),
    Column("superseded", Boolean, nullable=False, server_default=false()),
    Index("ix_assessments_caller", "caller", "seq"),
    sqlite_autoincrement=True,
)
"""One row for each answer. `texts` is null unless clinical text is stored.

A revision names the assessment that began its case in `first_id`. That may expire before it.
"""

feedback = Table(
    "feedback",
    metadata,
    Column("seq", _Serial, primary_key=True),
    _assessment_id(),
    Column("created_at", Instant, nullable=False),
    Column("caller", Text, nullable=False),
    Column("diagnoses", JSON, nullable=False),
    Column("counts", JSON, nullable=False),
)
"""Confirmed diagnoses. A correction is a new row, and the last one counts."""

reads = Table(
    "reads",
    metadata,
    Column("seq", _Serial, primary_key=True),
    Column("assessment_id", Text, nullable=False, index=True),
    Column("created_at", Instant, nullable=False, index=True),
    Column("caller", Text, nullable=False),
    Column("action", Text, nullable=False),
)
"""Who saw a record, or was refused it. A row may outlive its record."""

cards = Table(
    "cards",
    metadata,
    Column("id", Text, primary_key=True),
    _assessment_id(),
    Column("shown", Boolean, nullable=False),
)
"""The alerts that an answer led to, whether shown or withheld."""

card_outcomes = Table(
    "card_outcomes",
    metadata,
    Column("seq", _Serial, primary_key=True),
    Column("card_id", Text, ForeignKey("cards.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Instant, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("outcome_at", Instant, nullable=False),
    Column("reason", Text),
    Column("comment", Text),
)
"""What a clinician did with a card. The last row counts."""

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("created_at", Instant, nullable=False, index=True),
    Column("fingerprint", Text, nullable=False),
    Column("assessment_ids", JSON, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("revoked_at", Instant),
)
"""Rows are never deleted: a name means one key for good, and any row at all closes access."""

used_tokens = Table(
    "used_tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", Instant, nullable=False, index=True),
)

tallies = Table(
    "tallies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("model", Text, primary_key=True),
    Column("version", Text, primary_key=True),
    Column("counts", JSON, nullable=False),
)
"""Each day's sums of the `counts` of assessments and feedback."""

installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("hash_secret", Text, nullable=False),
    Column("tallied_through", BigInteger, nullable=False),
)
"""One row that all replicas share. `tallied_through` is the last `assessments.seq` in `tallies`."""
