"""The REST routes. They hold no logic: each has the service run its work."""
