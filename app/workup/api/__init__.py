"""The REST routes, and what the other HTTP adapters share with them."""
