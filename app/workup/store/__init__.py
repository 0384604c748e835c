"""The tables and every query, for SQLite and PostgreSQL alike.

A query is a function of an open `Connection`, so the caller decides what is one transaction.
"""
