"""Builds the shipped models and fitted knowledge. Run each as `python -m models.recipes.<name>`."""
