"""Translating codes and names to findings: the knowledge base's, and one model's."""
