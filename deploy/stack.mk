.PHONY: stack stack-stop

WORKERS ?= 2

stack: $(VENV_READY)
	@$(BIN)/python -m deploy.stack start --workers $(WORKERS)

stack-stop: $(VENV_READY)
	@$(BIN)/python -m deploy.stack stop
