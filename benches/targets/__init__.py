"""The sections of the benchmark that `run.py` prints, and what they share."""
