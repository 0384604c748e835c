"""The catalog's models as the service loads, lists and describes them."""
