"""Reliability reports. Each takes a scope and options, and gives a Table."""
