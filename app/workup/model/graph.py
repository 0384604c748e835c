"""A model's structure, in a form that its card can draw."""

from typing import Literal

from pydantic import BaseModel


class GraphNode(BaseModel):
    """A variable of a network, or a disease or finding of a causal graph."""

    id: str
    name: str
    role: Literal["background", "diagnosis", "symptom", "text"]


class GraphEdge(BaseModel):
    """An arc from cause to effect."""

    source: str
    target: str
    weight: float | None = None


class Graph(BaseModel):
    """A directed graph. Empty for a model that has none."""

    nodes: list[GraphNode] = []
    edges: list[GraphEdge] = []
