"""Dev F1 by epoch, for runs that `kg-builder train` has left.

python benchmarks/tagging/plot.py OUT.svg LABEL=RUN...    Runs may share a label.
"""

import sys
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from kg_builder.training.history import HISTORY_FILE, History


def main(output: str, *runs: str) -> None:
    figure = Figure((6, 3.4), layout="constrained")
    axes = figure.subplots()
    labels: list[str] = []
    for label, folder in (run.split("=", 1) for run in runs):
        history = History.model_validate_json(Path(folder, HISTORY_FILE).read_bytes())
        legend = None if label in labels else label
        labels += [label] if legend else []
        points = [(epoch, 100 * f1) for epoch, f1 in enumerate(history.dev_f1, 1)]
        axes.plot(*zip(*points, strict=True), f"C{labels.index(label)}.-", label=legend)
    axes.set(xlabel="epoch", ylabel="dev F1")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(alpha=0.3)
    axes.legend()
    with mpl.rc_context({"svg.fonttype": "none"}):
        figure.savefig(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
