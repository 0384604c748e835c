"""What the kinds share in warning that a case is out of their scope."""

from collections.abc import Iterable

from workup.assessment import Caution, Mention
from workup.model.clauses import Clauses


def out_of_scope(reason: str) -> Caution:
    """Make the warning. `reason` is a sentence without its full stop."""
    return Caution(code="out_of_scope", message=f"{reason}. Do not rely on the probabilities.")


def clinical_share(clauses: Clauses, mentions: Iterable[Mention]) -> float:
    """Return the share of a text's clauses that mention some finding, or 1 if it has no clause."""
    return len(set(map(clauses.holding, mentions))) / len(clauses.texts) if clauses.texts else 1
