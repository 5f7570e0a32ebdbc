PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test check bench compare soak format migrate fields

play: .venv/game
	@$(BIN)/palehorse play $(ARGS)

migrate: .venv/game
	@$(BIN)/python tools/migrate.py $(FILES)

test: .venv/tools
	$(BIN)/pytest -n auto $(ARGS)

soak: .venv/tools
	$(BIN)/pytest -n auto -m soak $(ARGS)

check: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/tools
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .

fields: .venv/game
	$(BIN)/python tools/fields.py

bench: .venv/tools
	@$(BIN)/python benchmarks/random_walk.py
	@$(BIN)/python benchmarks/levels.py
	@$(BIN)/python benchmarks/calculator.py
	@$(BIN)/python benchmarks/long_game.py
	@$(BIN)/python benchmarks/terminal.py
	@$(BIN)/python benchmarks/browser.py
	@$(PIP) --constraint requirements-dev.txt nle==1.3.0 || echo "nle would not install, so there is nothing to compare with."
	@$(BIN)/python benchmarks/environments.py

compare: .venv/tools
	@$(PIP) --constraint requirements-dev.txt nle==1.3.0
	@cd benchmarks && ../$(BIN)/python -m oracle $(ARGS)

# Playing installs the game's libraries alone; the development tools come with the first test.
.venv/game: pyproject.toml requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit("palehorse needs Python 3.11 or later; try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@echo "Setting up palehorse in .venv ..."
	@$(PYTHON) -m venv .venv
	@$(PIP) --constraint requirements-dev.txt --editable .
	@touch $@

.venv/tools: .venv/game
	@$(PIP) --requirement requirements-dev.txt
	@touch $@
