"""The application layer, which every transport calls and which knows no HTTP.

service.py       `Service`, which puts the parts together and runs their work on thread pools
inference/       the one path from a case to its answer: read, route, triage, assess
models/          loading, listing and describing models
records/         writing answers, feedback and cards, and reading them back
auth/            callers, API keys and the rate limit
monitoring/      drift, accuracy, Prometheus metrics and readiness
"""

from workup.service.auth.caller import Caller
from workup.service.service import Service
from workup.service.settings import ServiceSettings
from workup.store.cards import CardOutcome

__all__ = ["Caller", "CardOutcome", "Service", "ServiceSettings"]
