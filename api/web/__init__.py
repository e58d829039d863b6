"""The workbench: the pages at `/`. The application factory registers `blueprint`."""

from api.web import (
    assets,
    concepts,
    exports,
    finding,
    graph,
    jobs,
    overview,
    reports,
    review,
    session,
    uploads,
)
from api.web.frame import blueprint

# Importing a module adds its routes to the blueprint.
__all__ = [
    "assets",
    "blueprint",
    "concepts",
    "exports",
    "finding",
    "graph",
    "jobs",
    "overview",
    "reports",
    "review",
    "session",
    "uploads",
]
