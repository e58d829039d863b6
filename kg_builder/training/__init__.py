"""Corpus readers, the trainer and its metrics."""
