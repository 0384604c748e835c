"""Drift and accuracy reports, Prometheus metrics and the readiness check."""
