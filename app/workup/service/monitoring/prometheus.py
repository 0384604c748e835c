"""Prometheus metrics. No label takes its value from a request's content."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Where workers pool their figures. prometheus_client reads it when it is imported."""

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2.5, 10, 60)

REQUESTS = Counter("workup_requests", "HTTP requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "workup_request_duration_seconds", "Time to answer a request.", ["route"], buckets=_SECONDS
)
QUEUE_SECONDS = Histogram(
    "workup_queue_wait_seconds", "Time that work waited for a thread.", ["lane"], buckets=_SECONDS
)
ASSESSMENTS = Counter("workup_assessments", "Answers recorded.", ["model", "channel"])
TRIAGE = Counter("workup_triage", "Recorded answers at each triage level.", ["model", "level"])
WARNINGS = Counter("workup_warnings", "Warnings in recorded answers.", ["model", "code"])
DATABASE_WRITABLE = Gauge(
    "workup_database_writable",
    "Whether the last readiness check could write.",
    multiprocess_mode="mostrecent",
)
UNAVAILABLE_MODELS = Gauge(
    "workup_unavailable_models",
    "Models that could not be used, at the last readiness check.",
    multiprocess_mode="mostrecent",
)


def exposition() -> bytes:
    """Render the metrics of all of this server's workers in Prometheus's text format."""
    if SHARED_FOLDER_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    pooled = CollectorRegistry()
    MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
    return generate_latest(pooled)
