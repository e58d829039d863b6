PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --disable-pip-version-check --constraint requirements.lock --editable
# Each of these files records an install into .venv. Only the full one has torch.
LIGHT := .venv/.light
FULL := .venv/.full

# Some images set this. Each program that the tests start would then compile every library anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-neo4j lint lock floors gpu-check model linking

demo: $(LIGHT)
	KG_BUILDER_DATA=.demo $(BIN)/kg-builder demo

test: $(FULL)
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# The tests that use Neo4j, on a current release with Cypher 25. That needs Java 21 or later.
NEO4J ?= 2026.08.1
test-neo4j: $(FULL)
	KG_BUILDER_TEST_REQUIRE_SERVERS=1 KG_BUILDER_TEST_NEO4J_VERSION=$(NEO4J) \
		$(BIN)/pytest -m neo4j

lint: $(FULL)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins what pyproject.toml has gained. `make lock UPGRADE=--upgrade` moves every pin to the newest.
lock:
	PATH="$$PATH:$(BIN)" uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 $(UPGRADE) \
		--no-header --no-annotate --quiet --output-file requirements.lock

# Tests a plain install with the lowest version of each dependency that pyproject.toml allows.
floors: $(FULL)
	PATH="$(CURDIR)/$(BIN):$$PATH" .ci/floors

# Installs only if there is no full .venv yet, and otherwise needs no network.
DEVICE ?= cuda
gpu-check: | $(FULL)
	$(BIN)/python -m benchmarks.gpu_check --device $(DEVICE)

# These two rebuild the shipped models. CORPORA is the folder of public data that the recipes name.
# Relations come first, since the roles are fitted to what they give.
TRAIN := OMP_NUM_THREADS=1 $(BIN)/kg-builder train --corpora "$(CORPORA)" --device cpu
model: $(FULL)
	$(TRAIN) recipes/default.yaml --part relations
	cp runs/default/pair_weights.json kg_builder/relations/
	$(TRAIN) recipes/default.yaml
	cp runs/default/model/* kg_builder/tagging/default_model/

linking: $(FULL)
	$(TRAIN) recipes/linking.yaml --part abbreviations
	cp runs/linking/abbreviations.yaml kg_builder/linking/
	$(TRAIN) recipes/linking.yaml --part senses
	cp runs/linking/sense_weights.json kg_builder/linking/
	$(TRAIN) recipes/linking.yaml --part linking
	cp runs/linking/model/* kg_builder/linking/neural/default_model/

$(LIGHT): pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) . >&2
	@touch $@

$(FULL): pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) '.[dev]' >&2
	@touch $@ $(LIGHT)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

-include deploy/stack.mk
