"""Rebuild Tables 1 and A3-A6 of Rabaey et al. (arXiv 2403.09481), and score the shipped models.

python -m benchmarks.bn_text --data DIR
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchmarks.bn_text import tables
from benchmarks.bn_text.cache import RememberingEncoders
from benchmarks.bn_text.contenders import ABLATIONS, CHOICES, PAPER, SHIPPED, Contender
from benchmarks.bn_text.trials import Bench, cross_validate, is_complete, read_split, score
from models.recipes.console import parser
from workup.bundled import bundled
from workup.case import Example
from workup.catalog.checkpoint import read_model
from workup.model.options import Resources
from workup.settings import Settings
from workup.text.encoder import DEFAULT_ENCODER

PARTS = ("paper", "shipped", "choices")


def main() -> None:
    """Print the tables that the command line asks for."""
    arguments = parser(__doc__)
    arguments.add_argument("--seeds", type=int, default=5, help="runs where training is random")
    arguments.add_argument("--encoder", default=DEFAULT_ENCODER)
    arguments.add_argument(
        "--parts",
        nargs="+",
        choices=PARTS,
        default=PARTS[:2],
        help="`choices` cross-validates settings on the training split, and is left out by default",
    )
    given = arguments.parse_args()
    settings = Settings()
    resources = replace(Resources.from_settings(settings), encoders=RememberingEncoders(settings))
    bench = Bench(resources, given.encoder)
    train, test = read_split(given.data, "train"), read_split(given.data, "test")

    def run(contenders: Sequence[Contender]) -> tables.Results:
        results = []
        for contender in contenders:
            print(f"Training {contender.name}", file=sys.stderr)
            seeds = range(given.seeds if contender.seeded else 1)
            results.append((contender, [bench.trial(contender, train, test, s) for s in seeds]))
        return results

    if "paper" in given.parts:
        _paper(run, test)
    if "shipped" in given.parts:
        models = ((each, read_model(bundled("models") / each.name, resources)) for each in SHIPPED)
        shipped = [(each, [score(model, test)]) for each, model in models]
        _show("Shipped models: pneumonia", tables.precision(shipped, test, "pneu"))
        _show("Shipped models: infection", tables.precision(shipped, test, "inf"))
        _show("Shipped models: closeness", tables.closeness(shipped, test))
    if "choices" in given.parts:
        folds = [(choice, cross_validate(bench, choice, train)) for choice in CHOICES]
        _show("Cross-validation", tables.choices(folds, list(filter(is_complete, train))))


def _paper(run: Callable[[Sequence[Contender]], tables.Results], test: list[Example]) -> None:
    whole, ablated = run(PAPER), run(ABLATIONS)
    _show("Table 1: pneumonia", tables.precision(whole, test, "pneu"))
    _show("Table A3: infection", tables.precision(whole, test, "inf"))
    _show("Table A4: ablations, pneumonia", tables.precision(ablated, test, "pneu"))
    _show("Table A5: ablations, infection", tables.precision(ablated, test, "inf"))
    _show("Table A6: KL divergence", tables.closeness([*whole, *ablated], test))


def _show(title: str, table: str) -> None:
    print(f"### {title}\n\n{table}\n", flush=True)


if __name__ == "__main__":
    main()
