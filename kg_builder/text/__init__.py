"""Folding, tokens and sentences, all with offsets into the text as written."""
