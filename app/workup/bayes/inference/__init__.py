"""Counting the tables of a network, and exact inference on it. Nothing here knows of text."""
