"""Which candidates are findings, and in what role, by a logistic model over their evidence."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from kg_builder.tagging.bundle import DEFAULT_MODEL, damaged
from kg_builder_schemas.annotation import FindingRole

ROLES_FILE = "roles.json"
OUTCOMES: tuple[FindingRole | None, ...] = (None, "main", "effect", "cause")
NO_FINDING = (1.0, 0.0, 0.0, 0.0)

Chances = Sequence[float]
"""Of each of the outcomes."""
RoleWeights = Mapping[str, tuple[float, float, float, float]]
"""What each piece of evidence adds to the score of each outcome."""

_WEIGHTS: TypeAdapter[RoleWeights] = TypeAdapter(RoleWeights)
MAIN = OUTCOMES.index("main")
# This was chosen on labelled records that were held out of training.
_SURE_OF_SECOND_MAIN = 0.65


class RoleModel:
    def __init__(self, weights: RoleWeights) -> None:
        # Row 0 is for evidence that the model has never seen.
        self._rows = {trait: row for row, trait in enumerate(weights, 1)}
        self._table: NDArray[np.float64] = np.array([(0, 0, 0, 0), *weights.values()], float)

    def chances(self, evidence: Iterable[Iterable[str]]) -> list[Chances]:
        """For each candidate's evidence. The same piece counts once."""
        rows: list[int] = []
        starts = []
        for traits in evidence:
            starts.append(len(rows))
            rows += [0, *sorted(set(filter(None, map(self._rows.get, traits))))]
        scores = np.add.reduceat(self._table[rows], starts)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        chances: list[Chances] = (odds / odds.sum(1, keepdims=True)).tolist()
        return chances


def roles_file(bundle: Path | None) -> Path:
    """A bundle that learned no roles uses the shipped ones."""
    return (
        bundle / ROLES_FILE
        if bundle and (bundle / ROLES_FILE).is_file()
        else DEFAULT_MODEL / ROLES_FILE
    )


def read_role_weights(path: Path) -> RoleWeights:
    try:
        return _WEIGHTS.validate_json(path.read_bytes())
    except (OSError, ValueError) as error:
        raise damaged(path.parent, f"{ROLES_FILE}: {error}") from None


def load_role_model(bundle: Path | None) -> RoleModel:
    path = roles_file(bundle)
    return _loaded(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _loaded(path: Path, _modified: int) -> RoleModel:
    return RoleModel(read_role_weights(path))


def doubted(chances: Chances) -> Chances:
    """A fault word that the vocabulary lacks gives way to one that it knows."""
    none, main, effect, cause = chances
    return none, main / 2, effect + main / 2, cause


def choose_roles(chances: Sequence[Chances]) -> list[FindingRole | None]:
    """A record with any finding has a main one. A second needs better evidence than the first."""
    roles = list(map(_likeliest, chances))
    if any(roles):
        roles[max(range(len(roles)), key=lambda at: chances[at][MAIN])] = "main"
    return roles


def _likeliest(chances: Chances) -> FindingRole | None:
    none, main, effect, cause = chances
    if none > 0.5:
        return None
    return "main" if main > _SURE_OF_SECOND_MAIN else "effect" if effect >= cause else "cause"
