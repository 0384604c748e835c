"""How the service and its models are doing."""
