"""Mentions to concepts."""
