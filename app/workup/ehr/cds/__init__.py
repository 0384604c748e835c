"""CDS Hooks 2.0: from a `patient-view` call to a card."""
