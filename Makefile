PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

SOURCE = setup.py tools/hot.py pyproject.toml $(shell find src/palehorse -type f -not -name '*.pyc')
BENCHMARKS := environments simulate random_walk levels calculator terminal
COMPILED := PYTHONPATH="$(CURDIR)/.venv/compiled"

# The game in .venv runs from the source, so it is never compiled.
unexport PALEHORSE_COMPILE

.PHONY: play test test-compiled wheel check bench compare soak format migrate fields

play: .venv/game
	@$(BIN)/palehorse play $(ARGS)

migrate: .venv/game
	@$(BIN)/python tools/migrate.py $(FILES)

test: .venv/tools
	$(BIN)/pytest -n auto $(ARGS)

test-compiled: .venv/tools .venv/compiled
	test "$$($(COMPILED) $(BIN)/palehorse --version | cut -d ' ' -f 2)" = compiled
	$(COMPILED) $(BIN)/pytest -n auto $(ARGS)

wheel: .venv/game
	@echo "Compiling, which takes several minutes ..."
	rm -f dist/palehorse-*.whl
	PALEHORSE_COMPILE=1 $(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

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

bench: .venv/tools .venv/compiled
	@$(BIN)/python -m compileall -q src
	@$(PIP) --constraint requirements-dev.txt nle==1.3.0 || echo "nle would not install, so there is nothing to compare with."
	@echo "Plain Python"
	@for name in $(BENCHMARKS) long_game browser; do $(BIN)/python benchmarks/$$name.py || exit; done
	@echo "Compiled"
	@for name in $(BENCHMARKS); do $(COMPILED) $(BIN)/python benchmarks/$$name.py || exit; done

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

.venv/compiled: $(SOURCE)
	@$(MAKE) --no-print-directory wheel
	@rm -rf $@
	@$(PIP) --no-deps --target $@ dist/palehorse-*.whl

.venv/tools: .venv/game
	@$(PIP) --requirement requirements-dev.txt
	@touch $@
