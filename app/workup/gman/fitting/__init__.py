"""Training. Serving imports none of it, and so needs neither SciPy nor ICD-10."""
