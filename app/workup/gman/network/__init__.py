"""The torch modules. Shapes use B cases, N units, F findings, L diagnoses and E for the width."""
