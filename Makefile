PYTHON ?= python3
BIN := .venv/bin
TYPESCRIPT := 7.1.2
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test check bench soak constraints

run: .venv/run
	$(BIN)/whitecell serve $(ARGS)

test: .venv/dev
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(ARGS)

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" npx --yes --package typescript@$(TYPESCRIPT) tsc --project bot/web/jsconfig.json
	$(BIN)/hadolint Dockerfile

bench: .venv/dev
	$(PIP) --editable '.[bench]'
	$(BIN)/python -m benchmarks $(ARGS)

# The long tests, and the long runs of the endurance tests: half an hour or more.
soak: .venv/dev
	$(BIN)/pytest -q -rs -n auto --dist worksteal -m long
	$(BIN)/python -m benchmarks --soak $(ARGS)

# Pins every dependency to its newest release, for each supported Python and platform.
constraints: .venv/run
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "White Cell needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev]'
	@touch $@ .venv/run
