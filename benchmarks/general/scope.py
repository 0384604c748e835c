"""Count `out_of_scope` warnings on each default model's own cases, and on those outside its list.

python -m benchmarks.general.scope --data DIR [--split train|test]
"""

from collections.abc import Sequence
from pathlib import Path

from models.recipes.console import markdown_table, parser
from models.recipes.general import cases
from models.recipes.general.scope import DEFAULTS, own_examples
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.settings import Settings


def outside_cases(model: LoadedModel, data: Path, split: str) -> list[Case]:
    """Return the general cases in a model's language whose code is in none of its categories."""
    categories = {str(diagnosis.icd10)[:3] for diagnosis in model.model.schema.diagnoses}
    return [
        each.case
        for each in cases.prose(data, split, [DEFAULTS[model.name]])
        if categories.isdisjoint(prefix[:3] for prefix in each.prefixes)
    ]


def warned(model: LoadedModel, asked: Sequence[Case]) -> str:
    """Give the share of cases whose answer says `out_of_scope`."""
    answers = (model.assess(case.model_copy(update={"explain": False})) for case in asked)
    count = sum(any(each.code == "out_of_scope" for each in answer.warnings) for answer in answers)
    return f"{count / len(asked):.1%} of {len(asked)}"


def main() -> None:
    """Print the table of docs/results.md."""
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=("train", "test"), default="test")
    given, catalog = arguments.parse_args(), Catalog(Settings())
    rows = [
        [
            model.name,
            warned(model, outside_cases(model, given.data, given.split)),
            warned(model, [each.case for each in own_examples(model, given.data, given.split)]),
        ]
        for model in map(catalog.load, DEFAULTS)
    ]
    print(markdown_table(["Model", "Cases outside its list", "Its own cases"], rows))


if __name__ == "__main__":
    main()
