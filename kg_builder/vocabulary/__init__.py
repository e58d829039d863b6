"""Concepts, their aliases and hierarchy, and the built-in motor vocabulary."""
