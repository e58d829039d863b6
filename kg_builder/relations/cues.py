from pathlib import Path

from kg_builder.text.wordlists import read_lists

CUES = read_lists(Path(__file__).with_suffix(".yaml"))
