PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-slow lint

run: $(VENV)/.installed
	$(BIN)/ossbench $(ARGS)

test: $(VENV)/.installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

# The tests that take seconds, start a process, or need a browser, real data or a simulation.
test-slow: $(VENV)/.installed-dev
	$(PYTEST) -m slow $(ARGS)

# mypy finds a package by its folder's name, so plugins/ gets a link under the installed one.
lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	mkdir -p build/mypy && ln -sfn ../../plugins build/mypy/ossbench_plugins
	MYPYPATH=build/mypy $(BIN)/mypy -p ossbench -p ossbench_plugins

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.installed
