"""The structure of a network as a site writes it: YAML, BIF or GeNIe."""
