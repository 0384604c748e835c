"""Measure how often `general`, compiled from the knowledge as it stands, names the diagnosis.

python -m benchmarks.general.accuracy --data DIR [--split dev|test]
"""

from models.recipes.console import parser
from models.recipes.general.accuracy import case_sets, results, table
from workup.general.model import General
from workup.model.options import Resources
from workup.settings import Settings


def main() -> None:
    """Print the results by source."""
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=("dev", "test"), default="dev")
    given, model = arguments.parse_args(), General.compile(Resources.from_settings(Settings()))
    print(table(results(model, case_sets(model, given.data, given.split))))


if __name__ == "__main__":
    main()
