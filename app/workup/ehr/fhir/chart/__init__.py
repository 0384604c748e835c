"""One patient's resources: parsing them, resolving references and choosing the visit."""
