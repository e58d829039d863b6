"""Maintenance logs in, a graph of faults out."""
