"""Writes what was counted or fitted into `models/knowledge/fitted/`."""

from collections.abc import Mapping

import yaml

from workup.knowledge import SHIPPED


def write_fitted(name: str, header: str, content: object) -> None:
    """Write one file, under a comment that says where it came from."""
    comment = "".join(f"# {line}\n" for line in header.splitlines())
    body = yaml.safe_dump(content or {}, sort_keys=False, width=1000, allow_unicode=True)
    (SHIPPED / "fitted").mkdir(exist_ok=True)
    (SHIPPED / "fitted" / f"{name}.yaml").write_text(comment + body, encoding="utf-8")


def write_regression(name: str, data: str, coefficients: Mapping[str, float], module: str) -> None:
    """Write one entry of `regressions`."""
    rounded = {term: float(f"{weight:.4g}") for term, weight in coefficients.items()}
    content = {"regressions": {name: {"data": data, "coefficients": rounded}}}
    write_fitted(name, f"Written by `python -m {module}`.", content)
