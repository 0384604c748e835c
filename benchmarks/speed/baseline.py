"""The obvious stack: FastAPI, `SentenceTransformer.encode` and a pgmpy query for each request.

It does the work that a text-augmented network needs, but no more: it trains no classifier on the
embedding, explains nothing and records nothing.

    python -m benchmarks.speed.baseline TRAIN_CSV ENCODER_FOLDER PORT
"""

import sys
from pathlib import Path
from typing import Any

import pandas as pd
import uvicorn
from fastapi import FastAPI
from pgmpy.inference import VariableElimination
from pgmpy.models import DiscreteBayesianNetwork
from pydantic import BaseModel
from sentence_transformers import SentenceTransformer

DIAGNOSES = ["pneu", "inf"]
ARCS = [
    *(("season", diagnosis) for diagnosis in DIAGNOSES),
    *(("pneu", symptom) for symptom in ("dysp", "cough", "fever", "pain")),
    *(("inf", symptom) for symptom in ("nasal", "cough", "fever", "pain")),
]


class Request(BaseModel):
    """A note and its tabular findings."""

    note: str
    findings: dict[str, str]


def fit_network(train: Path) -> VariableElimination:
    """Fit the respiratory network on the complete rows."""
    rows = pd.read_csv(train, dtype="category").drop(columns="note").dropna()
    return VariableElimination(DiscreteBayesianNetwork(ARCS).fit(rows))


def create_app(train: Path, encoder_folder: str) -> FastAPI:
    """Load the encoder and the network, and serve them."""
    encoder = SentenceTransformer(encoder_folder)
    network = fit_network(train)
    app = FastAPI()

    @app.get("/health/ready")
    def ready() -> dict[str, str]:
        return {"status": "ready"}

    @app.post("/diagnose")
    def diagnose(request: Request) -> dict[str, Any]:
        embedding = encoder.encode(request.note, show_progress_bar=False)
        joint = network.query(DIAGNOSES, request.findings, show_progress=False)
        return {"joint": joint.values.tolist(), "dimensions": len(embedding)}

    return app


if __name__ == "__main__":
    train, encoder_folder, port = sys.argv[1:]
    uvicorn.run(create_app(Path(train), encoder_folder), port=int(port), log_level="warning")
