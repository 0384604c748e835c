"""FHIR R4: from a Bundle to a case, and from an assessment to a RiskAssessment."""
