"""Print the training cases that `general` gets wrong, with what it read of each.

python -m benchmarks.general.errors --data DIR

The dev cases are left out, so that they stay fit for measuring a revision.
"""

from collections.abc import Iterator

import numpy as np

from models.recipes.console import parser
from models.recipes.general import cases
from models.recipes.general.fit import Seen, see
from workup.general.model import General
from workup.general.scoring import Scorer
from workup.model.options import Resources
from workup.model.schema import Schema
from workup.settings import Settings

_MARKS = {"present": "", "uncertain": "?", "past": "past:", "family": "family:", "absent": "-"}


def describe(scorer: Scorer, schema: Schema, each: Seen) -> Iterator[str]:
    """Yield the lines about a case, or none if its diagnosis leads."""
    scored = scorer.score(each.presentation)
    order = np.argsort(-scored.logits).tolist()
    ranks = np.flatnonzero(each.right[order])
    if ranks[:1].tolist() == [0]:
        return
    labelled, matches = each.labelled, each.presentation.matches
    names = [named.id for named in (*schema.findings, *schema.diagnoses)]
    yield f"## {labelled.id}: {labelled.row.get('diagnosis')} {' '.join(labelled.prefixes)}"
    yield " ".join(str(labelled.case.note).split())
    listed = (
        _MARKS[match.state] + names[match.target] for match in matches if match.route == "listed"
    )
    yield f"read: {' '.join(dict.fromkeys(listed))}"
    for rank in (0, 1, *ranks[:1][ranks[:1] > 1]):
        condition = order[rank]
        effects = scored.contributions[:, condition]
        strongest = (n for n in np.argsort(-abs(effects))[:7] if abs(effects[n]) >= 0.3)
        reasons = (
            f"{'~' * (matches[n].route != 'listed')}{names[matches[n].target]} {effects[n]:.1f}"
            for n in strongest
        )
        verdict = "RIGHT " * bool(each.right[condition])
        yield f"{verdict}#{rank + 1} {schema.diagnoses[condition].id}: {', '.join(reasons)}"
    if not ranks.size:
        yield "UNLISTED"


def main() -> None:
    """Judge the knowledge as it now stands."""
    data = parser(__doc__).parse_args().data
    model = General.compile(Resources.from_settings(Settings()))
    for each in see(model, (case for case in cases.prose(data, "train") if not case.is_dev)):
        for line in describe(model.scorer, model.schema, each):
            print(line)


if __name__ == "__main__":
    main()
