"""The report's three plots. They hold no names, which are set in HTML, where Chinese has a font."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from workup.metrics.accuracy import Ranking, Scores, Truth, reliability, wilson

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00")
"""From Okabe and Ito's palette, which colour-blind readers can tell apart."""

_GUIDE: dict[str, Any] = {"color": "#7b8794", "linewidth": 0.9, "linestyle": (0, (4, 3))}
_STYLE: dict[Any, Any] = {"font.size": 10, "svg.hashsalt": "workup", "axes.edgecolor": "#7b8794"}


@dataclass(frozen=True)
class Series:
    """One line. A faint one is context, and has no entry in the legend."""

    name: str
    truth: Truth
    scores: Scores
    colour: str
    faint: bool = False

    @property
    def has_both_classes(self) -> bool:
        """Whether there is anything to rank."""
        return bool(0 < self.truth.sum() < len(self.truth))


def precision_recall(series: Sequence[Series]) -> str:
    """Draw PPV against sensitivity. The dashed level of each line is its prevalence."""
    with matplotlib.rc_context(_STYLE):
        axes = _axes("Sensitivity (recall)", "PPV (precision)")
        for line in series:
            true, false = Ranking(line.truth, line.scores).counts()
            precision = true / (true + false)
            recall = np.r_[0, true / true[-1]]
            _draw(axes, line, recall, np.r_[precision[0], precision], "steps-pre")
            if not line.faint:
                axes.axhline(line.truth.mean(), **{**_GUIDE, "color": line.colour})
        return _data_uri(axes)


def roc(series: Sequence[Series]) -> str:
    """Draw sensitivity against the false-alert rate."""
    with matplotlib.rc_context(_STYLE):
        axes = _axes("False alerts (1 − specificity)", "Sensitivity")
        axes.plot([0, 1], [0, 1], **_GUIDE)
        for line in series:
            true, false = Ranking(line.truth, line.scores).counts()
            _draw(axes, line, np.r_[0, false / false[-1]], np.r_[0, true / true[-1]], "default")
        return _data_uri(axes)


def calibration(series: Sequence[Series]) -> str:
    """Draw how often a diagnosis was true against the probability given, with 95% intervals."""
    with matplotlib.rc_context(_STYLE):
        axes = _axes("Probability given", "Share that had the diagnosis")
        axes.plot([0, 1], [0, 1], **_GUIDE)
        for line in series:
            bins = reliability(line.truth, line.scores)
            given = [mean for mean, _, _ in bins]
            intervals = np.array([wilson(true, cases) for _, true, cases in bins]).reshape(-1, 2)
            axes.vlines(given, *intervals.T, color=line.colour, alpha=0.3, linewidth=1.5)
            shares = [true / cases for _, true, cases in bins]
            sizes = [6 + 22 * np.log10(cases) for _, _, cases in bins]
            axes.scatter(given, shares, sizes, color=line.colour, clip_on=False, zorder=3)
        return _data_uri(axes)


def _axes(x_label: str, y_label: str) -> Axes:
    axes = Figure(figsize=(3.4, 3.3), layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label, xlim=(-0.01, 1.01), ylim=(-0.01, 1.01))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
        axis.set_ticks(np.linspace(0, 1, 5))
    axes.grid(color="#e9edf1", linewidth=0.7)
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _draw(axes: Axes, line: Series, x: Scores, y: Scores, style: str) -> None:
    width, alpha = (0.7, 0.45) if line.faint else (2.0, 1.0)
    axes.plot(x, y, color=line.colour, linewidth=width, alpha=alpha, drawstyle=style)


def _data_uri(axes: Axes) -> str:
    image = io.BytesIO()
    axes.figure.figure.savefig(image, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"
