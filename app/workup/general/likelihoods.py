"""What each finding tells of each condition.

A finding f that is present supports condition d by the log-likelihood ratio

    log(1 + P(f | d) / leak(f)),

where the leak is how often f is mentioned for any other reason: its mean frequency over the
conditions, plus its rate in real notes. So a finding that a condition does not list is unexplained,
and never impossible. A narrow finding adds only what it tells beyond its ancestors, so that one
fact is counted once.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from workup.general.network import COURSES, KINDS, Integers, Network
from workup.model.arrays import Floats32, Ints

_LEAST_LEAK = 0.001
_FAMILY_LEAK = 0.05
_DENIAL_RELIABILITY = 0.9
_CAUSE_PERCENT = 85
_CAUSE_MENTION_RATE = 0.02


class Likelihoods:
    """The links as dense tables. Each method returns a vector over the D conditions.

    Attributes:
        lineages: Each finding followed by its ancestors.
        support: (F, D), the log-likelihood ratios.
        expected: (len(KINDS), D), the sum of `typical` over each kind of finding.
        counted_total: (D,), how many findings its counted emergency patients complained of.
        is_complaint: (F,), whether a finding can be why a patient came: a symptom, a sign, a
            result, or the rare event behind an acute condition, such as a bite.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        self.lineages = [[finding] for finding in range(len(network.kinds))]
        for finding, ancestor in network.broader.tolist():
            self.lineages[finding].append(ancestor)
        self._listed = self._table(network.links)
        self._percent = self._inherited(self._listed)
        self._family = self._inherited(self._table(network.family_links))
        self._counted = self._table(network.counted_links)
        self.counted_total: Floats32 = self._counted.sum(0, np.float32) / 100
        self._against: dict[int, list[int]] = defaultdict(list)
        for finding, condition in network.against.tolist():
            self._against[finding].append(condition)
        self._leak = _LEAST_LEAK + self._percent.mean(1) / 100 + network.mention_rates
        self.support: Floats32 = np.log1p(self._percent / (100 * self._leak[:, None]).astype("f"))
        by_depth = sorted(self.lineages, key=len, reverse=True)
        for finding, *ancestors in (lineage for lineage in by_depth if len(lineage) > 1):
            beyond = self.support[finding] - self.support[ancestors].max(0)
            self.support[finding] = np.maximum(beyond, 0)
        findings, conditions, percent = network.links.T
        self.expected = np.zeros((len(KINDS), len(network.urgencies)), np.float32)
        np.add.at(self.expected, (network.kinds[findings], conditions), (percent / 100) ** 2)
        self._lent = np.zeros((len(network.urgencies),) * 2, np.float32)
        np.put_along_axis(self._lent.T, network.neighbours, network.likeness, axis=1)
        acute = ~network.courses[COURSES.index("chronic")]
        is_cause = self._listed[:, acute].max(1, initial=0) >= _CAUSE_PERCENT
        is_cause &= network.mention_rates < _CAUSE_MENTION_RATE
        self.is_complaint: list[bool] = (
            is_cause | (network.kinds != KINDS.index("history"))
        ).tolist()

    def linked(self, finding: int) -> Floats32:
        """Return 1 for the conditions that list a finding or a narrower one, and else 0."""
        return np.asarray(self._percent[finding] > 0, np.float32)

    def borrowed(self, finding: int) -> Floats32:
        """Return, for the conditions that lack a link, the mean support of their neighbours."""
        support = self.support[finding]
        lenders = np.flatnonzero(support)
        return np.asarray(support[lenders] @ self._lent[lenders] * (self._percent[finding] == 0))

    def typical(self, finding: int) -> Floats32:
        """Return P(f | d)², which is near 1 only for a hallmark."""
        return np.asarray(np.square(self._listed[finding] * np.float32(0.01)))

    def counted(self, finding: int) -> Floats32:
        """Return the log-likelihood ratio of an emergency patient's complaining of a finding."""
        return np.asarray(np.log1p(self._counted[finding] / np.float32(100 * self._leak[finding])))

    def denied(self, finding: int) -> Floats32:
        """Return the log-likelihood of a finding's being denied."""
        return np.asarray(np.log1p(self._percent[finding] * np.float32(-_DENIAL_RELIABILITY / 100)))

    def in_family(self, finding: int) -> Floats32:
        """Return the log-likelihood ratio of a relative's having a finding."""
        return np.asarray(np.log1p(self._family[finding] / np.float32(100 * _FAMILY_LEAK)))

    def against(self, finding: int) -> Sequence[int]:
        """Return the conditions that a finding tells against."""
        return self._against.get(finding, ())

    def explains(self, condition: int, finding: int) -> bool:
        """Tell whether a condition has a link to a finding, or to a broader or narrower one."""
        listed = (self._listed[each, condition] for each in self.lineages[finding])
        return bool(self._percent[finding, condition]) or any(listed)

    def findings_of(self, conditions: NDArray[np.intp]) -> list[int]:
        """Return the findings that any of some conditions lists."""
        links = self._network.links
        return list(np.unique(links[np.isin(links[:, 1], conditions), 0]).tolist())

    def probabilities(self, findings: Sequence[int], conditions: Ints) -> Floats32:
        """Return P(f | d) with the leak, as (findings, conditions)."""
        linked = self._percent[np.ix_(np.array(findings, int), conditions)] / 100
        return np.asarray(
            1 - (1 - 0.99 * linked) * (1 - self._leak[findings, None].clip(0, 0.5)), "f"
        )

    def _table(self, links: Integers) -> NDArray[np.uint8]:
        table = np.zeros((len(self.lineages), len(self._network.urgencies)), np.uint8)
        table[links[:, 0], links[:, 1]] = links[:, 2]
        return table

    def _inherited(self, table: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Make each finding at least as frequent as any narrower one."""
        inherited = table.copy()
        for finding, ancestor in self._network.broader.tolist():
            np.maximum(inherited[ancestor], table[finding], out=inherited[ancestor])
        return inherited
