"""A log of any size, in which no two orders have the same text, so that no cache flatters it."""

import csv
import random
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from kg_builder.training.augmenting import with_substitutions
from kg_builder.training.corpora import read_corpus
from kg_builder.training.markup import read_markup

_CORPUS = Path(__file__).parent.parent / "recipes" / "corpus"
_FIRST_DAY = datetime(2005, 1, 1)
_YEARS = 20
_ASSETS = 2000


def distinct_texts(seed: int = 1) -> Iterator[str]:
    """The corpus's work orders, with their mentions swapped at random."""
    chance = random.Random(seed)
    paths = sorted(_CORPUS.glob("*-orders-*.txt"))
    examples = [example for path in paths for example in read_corpus(path, read_markup)]
    seen: set[str] = set()
    while True:
        chance.shuffle(examples)
        for example in with_substitutions(examples, examples, {}, chance):
            if example.text not in seen:
                seen.add(example.text)
                yield example.text


def write_log(path: Path, count: int) -> None:
    chance = random.Random(1)
    step = timedelta(days=365 * _YEARS) / count
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["工单号", "设备编号", "报修时间", "故障描述", "费用", "停机时间(小时)"])
        for number, text in enumerate(islice(distinct_texts(), count)):
            rows.writerow(
                [
                    f"W{number:07}",
                    f"M-{chance.randrange(_ASSETS):04}",
                    f"{_FIRST_DAY + number * step:%Y-%m-%d %H:%M}",
                    text,
                    chance.randrange(50, 9000),
                    chance.randrange(1, 80) / 4,
                ]
            )
