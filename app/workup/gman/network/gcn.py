"""Finding embeddings, plain or encoded by the paper's two GCN layers (section 3.2)."""

import torch
from torch import Tensor, nn

from workup.gman.network.graphs import Graphs

INITIAL_SCALE = 0.1


class FindingEmbeddings(nn.Module):
    """One vector a finding node, after a row for padding."""

    def __init__(self, graphs: Graphs, width: int) -> None:
        super().__init__()
        self.findings = nn.Parameter(INITIAL_SCALE * torch.randn(len(graphs.nodes) + 1, width))

    def forward(self) -> Tensor:
        """Return (nodes + 1, E)."""
        return self.findings


class GraphEmbeddings(FindingEmbeddings):
    """A disease-disease layer on the ICD-10 tree, then a disease-finding one on the causal graph.

        d'_i = ReLU(W1 d_i + mean_p W2 d_p + mean_c W3 d_c + b1)    Eq. 3
        f'_j = ReLU(W4 f_j + mean_i A_ij W5 d'_i + b2)              Eq. 4

    p and c run over the parents and children of disease i. In Eq. 4, i runs over the causes of
    finding j, and A is the pruned matrix of `graphs.mine_causes`. W1 to W5 are `own_disease`,
    `from_parents`, `from_children`, `own_finding` and `from_causes`.
    """

    def __init__(self, graphs: Graphs, width: int, diagnoses: int) -> None:
        super().__init__(graphs, width)
        diseases = max([diagnoses, *(parent + 1 for _, parent in graphs.hierarchy)])
        self.diseases = nn.Parameter(INITIAL_SCALE * torch.randn(diseases, width))
        self.own_disease = nn.Linear(width, width)
        self.from_parents = _Neighbours([(p, c, 1.0) for c, p in graphs.hierarchy], diseases, width)
        self.from_children = _Neighbours(
            [(c, p, 1.0) for c, p in graphs.hierarchy], diseases, width
        )
        self.own_finding = nn.Linear(width, width)
        self.from_causes = _Neighbours(graphs.causes, len(self.findings), width)

    def forward(self) -> Tensor:
        """Return (nodes + 1, E)."""
        raw = self.diseases
        diseases = torch.relu(
            self.own_disease(raw) + self.from_parents(raw) + self.from_children(raw)
        )
        return torch.relu(self.own_finding(self.findings) + self.from_causes(diseases))


class _Neighbours(nn.Module):
    """For each target, the mean of weight · W · source over its (source, target, weight) edges."""

    sources: Tensor
    targets: Tensor
    weights: Tensor

    def __init__(self, edges: list[tuple[int, int, float]], size: int, width: int) -> None:
        super().__init__()
        self.size = size
        self.project = nn.Linear(width, width, bias=False)
        sources, targets, weights = torch.tensor(edges).view(-1, 3).unbind(1)
        degrees = torch.bincount(targets.long(), minlength=size)[targets.long()]
        self.register_buffer("sources", sources.long(), persistent=False)
        self.register_buffer("targets", targets.long(), persistent=False)
        self.register_buffer("weights", (weights / degrees)[:, None], persistent=False)

    def forward(self, vectors: Tensor) -> Tensor:
        """Map (sources, E) to (`size`, E). A target with no edge gets zeros."""
        messages = self.weights * self.project(vectors).index_select(0, self.sources)
        return vectors.new_zeros(self.size, vectors.shape[1]).index_add(0, self.targets, messages)
