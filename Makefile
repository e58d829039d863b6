PYTHON ?= python3
BIN := .venv/bin
VENV_READY := .venv/.ready

.PHONY: demo test lint model linking

demo: $(VENV_READY)
	KG_BUILDER_DATA=.demo $(BIN)/kg-builder demo

test: $(VENV_READY)
	$(BIN)/pytest

lint: $(VENV_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

LINKING := $(BIN)/python -m kg_builder.linking.training recipes/linking.yaml --corpora "$(CORPORA)"
linking: $(VENV_READY)
	$(LINKING) --abbreviations kg_builder/linking/abbreviations.yaml
	$(LINKING) --output kg_builder/linking/default_model

$(VENV_READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --disable-pip-version-check --editable '.[dev]' >&2
	@touch $@

-include deploy/stack.mk
