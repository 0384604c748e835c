"""Measure what `general` costs, in one process. Run it on an otherwise idle machine.

python -m benchmarks.general.cost --data DIR
"""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from sentence_transformers import SentenceTransformer

from benchmarks.speed.cases import respiratory
from models.recipes.console import markdown_table, parser
from models.recipes.general import cases
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.settings import Settings
from workup.text.encoder import DEFAULT_ENCODER

_WARM_UP, _TIMED = 60, 120


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """Time one call."""
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def exam_cases(general: LoadedModel, data: Path) -> Iterator[tuple[str, str]]:
    """Time explained answers to exam cases that were not seen before, beside a bare encoder."""
    asked = [each.case for each in cases.prose(data, "train", ["en"]) if each.source == "medqa"]
    asked = asked[: _WARM_UP + _TIMED]
    own = median([milliseconds(general.assess, case) for case in asked][_WARM_UP:])
    encoder = SentenceTransformer(DEFAULT_ENCODER, device="cpu")
    bare = median([milliseconds(encoder.encode, case.note) for case in asked][_WARM_UP:])
    sizes = [len(general.assess(case).model_dump_json().encode()) / 1000 for case in asked]
    yield "An explained exam case", f"{own:.0f} ms, {own / bare:.1f} times a bare encode"
    yield "Its answer", f"{median(sizes):.0f} kB, and {max(sizes):.0f} kB at most"


def added_time(model: LoadedModel, data: Path) -> tuple[str, str]:
    """Time the safety net's check at short notes, beside the rest of the answer."""
    notes = list(map(Case.parse, respiratory(data, "train")))
    alone = LoadedModel(model.name, model.manifest, model.model)
    checks, rests = [], []
    for case in notes[: _WARM_UP + _TIMED]:
        rests.append(milliseconds(alone.assess, case))
        checks.append(milliseconds(model.check, model.observe(case)))
    check, rest = median(checks[_WARM_UP:]), median(rests[_WARM_UP:])
    return f"Added to `{model.name}`, for a short note", f"{check:.1f} ms on {rest:.1f} ms"


def main() -> None:
    """Print the medians."""
    data, catalog = parser(__doc__).parse_args().data, Catalog(Settings())
    added = added_time(catalog.load("respiratory-fused"), data)
    print(
        markdown_table(["Measure", "Result"], [*exam_cases(catalog.load("general"), data), added])
    )


if __name__ == "__main__":
    main()
