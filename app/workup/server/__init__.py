"""The whole HTTP server: the app with every adapter, and the processes that run it."""

from workup.server.app import create_app

__all__ = ["create_app"]
