"""What the full-text index lists for a record, and how to ask it for candidates.

Neo4j's own analysers miss single Chinese characters, so the tokens are made here. One that is
asked for is a single letter outside ASCII, or is in quotes and holds no quote or backslash. That
keeps users' text out of Lucene's syntax. The index only narrows the candidates, so a collision does
no harm. A change here is a new format.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from kg_builder.store.rows import RecordRow
from kg_builder_schemas.query import Query, Term

_PAIR = r'[^\s"\\\x00-\x1f]{2}'
_WIDE_CHARACTER = r"[^\W\x00-\x7f]"
_PAIRS = re.compile(f"(?=({_PAIR}))")
_WIDE_CHARACTERS = re.compile(_WIDE_CHARACTER)
# A character is asked for as a prefix, so it needs a token only where it starts no pair.
_PIECES = re.compile(f"(?=({_PAIR}|{_WIDE_CHARACTER}))")
_MOST_PAIRS = 8
_MOST_TOKENS = 1000  # Lucene refuses more than 1,024 clauses.
_CELL_TOKENS = 4096
"""Most cells occur once, and Lucene's work grows with the distinct tokens. So cells share these."""


def listed(row: RecordRow, cells: Iterable[str]) -> str:
    text = row.full_text if row.text == row.full_text else f"{row.full_text} {row.text}"
    concepts = map(_hashed, row.concepts + row.negated)
    return " ".join(dict.fromkeys([*_PIECES.findall(text), *concepts, *map(_of_cell, cells)]))


def candidates_for(query: Query, cells: Iterable[str]) -> str:
    """A Lucene expression that every selected record matches, or "" if there is none to give."""
    required, room = [], _MOST_TOKENS
    for clause in filter(None, _requirements(query, cells)):
        size = clause.count('"') // 2 + clause.count("*")
        if size <= room:
            required.append(clause)
            room -= size
    return " AND ".join(required)


def _requirements(query: Query, cells: Iterable[str]) -> Iterator[str]:
    yield from map(_for_term, query.terms)
    yield from (f'"{_of_cell(cell)}"' for cell in cells)
    if query.mention:
        yield _any_of(query.mention.concepts)
    if failure := query.failure:
        yield from map(_any_of, (failure.faults, failure.actions, failure.cause_faults))


def _for_term(term: Term) -> str:
    others = [_joined("AND", map(_for_term, terms)) for terms in term.alternatives]
    if term.absent or term.assets or not all(others):
        return ""
    ways = [_any_of(term.concepts), *others]
    if term.parts and term.faults:
        ways.append(_joined("AND", [_any_of(term.parts), _any_of(term.faults)]))
    if term.literal:
        pieces = [f'"{pair}"' for pair in _PAIRS.findall(term.literal)] or [
            f"{character}*" for character in _WIDE_CHARACTERS.findall(term.literal)
        ]
        if not pieces:
            return ""
        ways.append(_joined("AND", pieces[:_MOST_PAIRS]))
    return _joined("OR", ways)


def _any_of(names: Sequence[str]) -> str:
    return _joined("OR", [f'"{_hashed(name)}"' for name in names])


def _joined(operator: str, clauses: Iterable[str]) -> str:
    inner = f" {operator} ".join(filter(None, clauses))
    return inner and f"({inner})"


def _of_cell(cell: str) -> str:
    return f"{crc32(cell.encode(errors='replace')) % _CELL_TOKENS:03x}"


@lru_cache(maxsize=4096)
def _hashed(name: str) -> str:
    return f"{crc32(name.encode(errors='replace')):08x}"
