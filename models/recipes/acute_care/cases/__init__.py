"""Model-written prose cases.

The wordings were widened on the `practice` cases, and `acute-care-gman` trains on them. Settings
are chosen on `dev`. Nothing is chosen on `held-out`.
"""

from pathlib import Path
from typing import Literal

import yaml

from models.recipes.acute_care.records import Record

_FOLDER = Path(__file__).parent


def prose_cases(split: Literal["practice", "dev", "held-out"]) -> list[Record]:
    """Read the cases of a split. A case's `source` is its style."""
    return [
        {"diagnoses": [diagnosis], "source": style}
        | ({"note": case} if isinstance(case, str) else case)
        for path in sorted(_FOLDER.glob(f"{split}*.yaml"))
        for diagnosis, cases in yaml.safe_load(path.read_bytes()).items()
        for style, case in cases.items()
    ]


def unrelated_texts() -> dict[str, list[str]]:
    """Return, by kind, notes that are about none of the conditions."""
    texts: dict[str, list[str]] = yaml.safe_load((_FOLDER / "unrelated.yaml").read_bytes())
    return texts
