"""Clinical decision support from findings and text."""
