"""A query as Cypher that selects records `r`, their failures `p` and their mentions `m` of `c`.

The Cypher is put together from fixed pieces. All that a user typed is a parameter.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from kg_builder.store.neo4j import search_tokens
from kg_builder.store.neo4j.jobs import job_number
from kg_builder.store.neo4j.nodes import cells, node_id
from kg_builder.store.rows import BLANK, location_text, time_text
from kg_builder_schemas.query import (
    LOCATION_SEPARATOR,
    PLANNED_CLASSES,
    FailurePattern,
    MentionPattern,
    Query,
    Term,
)

_BREAKDOWN = "(r._failures > 0 AND r.work_class <> 'preventive')"

# One text serves every plain search, so Neo4j plans it once. A term's concepts come as maps, which
# Cypher looks up by hash.
_MATCHES = """CASE
    WHEN r.asset IN term.assets THEN true
    WHEN any(id IN r._concepts WHERE term.concepts[id]) THEN true
    WHEN $ruled_out AND any(id IN r._negated WHERE term.concepts[id]) THEN true
    WHEN term.literal <> '' AND reduce(
        text = CASE WHEN $ruled_out THEN coalesce(r._full_text, r._text) ELSE r._text END,
        word IN term.ignoring | replace(text, word, $blank)
    ) CONTAINS term.literal THEN true
    WHEN NOT coalesce(any(id IN r._concepts WHERE term.parts[id]), false) THEN false
    WHEN $ruled_out AND any(id IN r._negated WHERE term.faults[id]) THEN true
    ELSE EXISTS {
        (r)-[:REPORTS]->(f)
        WHERE term.faults[f.fault]
            AND any(id IN f.within + [f.component, f.parameter] WHERE term.parts[id])
    }
END"""


class CypherConditions:
    def __init__(self, query: Query) -> None:
        self._query = query
        self.parameters: dict[str, object] = {}

    def records(self) -> str:
        query = self._query
        tests = list(self._on_fields())
        if query.terms:
            self.parameters |= {"ruled_out": query.ruled_out, "blank": BLANK}
            tests.append(self._on_terms(query.terms))
        if query.failure is not None:
            failed = _where(
                [*self._on_failure(query.failure), *self._among({"p.role": query.roles})]
            )
            tests.append(f"EXISTS {{ (r)-[:REPORTS]->(p) {failed} }}")
        if query.mention is not None:
            named = _where(self._on_mention(query.mention))
            tests.append(f"EXISTS {{ (r)-[m:MENTIONS]->(c) {named} }}")
        return f"{self._candidates()} WITH r {_where(tests)}"

    def _on_terms(self, terms: Sequence[Term]) -> str:
        plain = [_term(term) for term in terms if not (term.alternatives or term.absent)]
        tests = [f"all(term IN {self._bind(plain)} WHERE {_MATCHES})"] if plain else []
        for term in terms:
            if term.alternatives or term.absent:
                own = term.model_copy(update={"alternatives": (), "absent": False})
                ways = " OR ".join(map(self._on_terms, ([own], *term.alternatives)))
                tests.append(f"NOT ({ways})" if term.absent else f"({ways})")
        return f"({' AND '.join(tests)})"

    def _candidates(self) -> str:
        query = self._query
        if query.ids:
            return f"MATCH (r:Record) WHERE r.id IN {self._bind(list(query.ids))}"
        if query.assets and all(query.assets):
            assets = self._bind([node_id(asset or "") for asset in query.assets])
            return f"MATCH (a:Asset)<-[:ON_ASSET]-(r) WHERE a.id IN {assets}"
        if wanted := search_tokens.candidates_for(query, cells(query.columns)):
            search = f"db.index.fulltext.queryNodes('record_tokens', {self._bind(wanted)})"
            return f"CALL {search} YIELD node AS r"
        return "MATCH (r:Record)"

    def _on_fields(self) -> Iterator[str]:
        query = self._query
        yield from self._among(
            {
                "r.asset": query.assets,
                "r.asset_type": query.asset_types,
                "r.work_class": query.work_classes,
                "r.status": query.statuses,
                "r.model": query.models,
            }
        )
        yield from (f"NOT {test}" for test in self._among({"r.asset": query.exclude_assets}))
        if query.location:
            path = self._bind(location_text(query.location) + LOCATION_SEPARATOR)
            ending = self._bind(2 * LOCATION_SEPARATOR)
            yield f"coalesce(r._location, '') + {ending} STARTS WITH {path}"
        if query.since:
            yield f"r._time >= {self._bind(time_text(query.since))}"
        if query.before:
            yield f"'' < r._time < {self._bind(time_text(query.before))}"
        if query.job is not None:
            yield f"{self._bind(job_number(query.job))} IN r._jobs"
        if query.columns:
            yield f"all(cell IN {self._bind(cells(query.columns))} WHERE cell IN r.columns)"
        for test, wanted in (
            ("r._time <> ''", query.dated),
            ("r._failures > 0", query.has_failure),
            ("r._failures > 0", True if query.failure and query.roles else None),
            (_BREAKDOWN, query.breakdown),
            (f"r.work_class IN {list(PLANNED_CLASSES)} AND NOT {_BREAKDOWN}", query.planned),
        ):
            if wanted is not None:
                yield test if wanted else f"NOT ({test})"

    def _on_failure(self, pattern: FailurePattern) -> Iterator[str]:
        yield from self._among(
            {
                "p.fault": pattern.faults,
                "p.component": pattern.components,
                "p.parameter": pattern.parameters,
                "p.position": pattern.positions,
            }
        )
        if pattern.parts:
            parts = self._bind(list(pattern.parts))
            yield f"any(id IN p.within + [p.component, p.parameter] WHERE id IN {parts})"
        for field, wanted in (
            ("p.within", pattern.within),
            ("p.actions", pattern.actions),
            ("coalesce(p._fixes, p.actions)", pattern.fixes),
        ):
            if wanted:
                yield f"any(id IN {field} WHERE id IN {self._bind(list(wanted))})"
        if cause := self._among(
            {
                "cause.component": pattern.cause_components,
                "cause.parameter": pattern.cause_parameters,
                "cause.fault": pattern.cause_faults,
            }
        ):
            yield f"EXISTS {{ (p)-[:CAUSED_BY]->(cause) {_where(cause)} }}"

    def _on_mention(self, pattern: MentionPattern) -> Iterator[str]:
        concepts = list(map(node_id, pattern.concepts))
        yield from self._among(
            {"c.id": concepts, "coalesce(m._text, m.text)": pattern.texts, "m.basis": pattern.bases}
        )
        if pattern.confidence_below is not None:
            yield f"m.confidence < {self._bind(pattern.confidence_below)}"

    def _among(self, wanted: Mapping[str, Sequence[str | None]]) -> list[str]:
        return [
            f"coalesce({field}, '') IN {self._bind([value or '' for value in values])}"
            for field, values in wanted.items()
            if values
        ]

    def _bind(self, value: object) -> str:
        name = f"v{len(self.parameters)}"
        self.parameters[name] = value
        return f"${name}"


def _term(term: Term) -> dict[str, object]:
    return {
        "concepts": dict.fromkeys(term.concepts, True),
        "parts": dict.fromkeys(term.parts, True),
        "faults": dict.fromkeys(term.faults, True),
        "literal": term.literal,
        "assets": list(term.assets),
        "ignoring": list(filter(None, term.ignoring)),
    }


def _where(tests: Iterable[str]) -> str:
    all_of = " AND ".join(tests)
    return all_of and f"WHERE {all_of}"
