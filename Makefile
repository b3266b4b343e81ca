# Each target installs what it needs into .venv.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: play test check firefox gallery pictures

play: .venv/play
	@$(BIN)/quickbones serve $(if $(filter-out 0,$(LAN)),--lan) $(ARGS)

test: .venv/test chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

# Needs Node.js, nginx and git.
check: .venv/check node_modules chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.protocol --check
	npx tsc
	npx eslint src
	node --test tests/web/*.test.js
	npx biome ci --error-on-warnings .
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "sweep or nginx or axe or install"

# Needs Firefox, and either geckodriver or micromamba to fetch it.
firefox: .venv/check
	command -v geckodriver || test -x .venv/gecko/bin/geckodriver || \
		micromamba create --yes --quiet --prefix "$(CURDIR)/.venv/gecko" --channel conda-forge geckodriver
	PATH="$$PATH:$(CURDIR)/.venv/gecko/bin" $(BIN)/pytest -m firefox

gallery: .venv/test chromium
	$(BIN)/python -m scripts.gallery $(ARGS)

pictures: .venv/check chromium
	$(BIN)/python -m scripts.pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Quickbones needs Python 3.11 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Quickbones into .venv. This happens only once."
	@$(INSTALL) --editable .
	@touch $@

.venv/test: .venv/play
	$(INSTALL) --upgrade pip
	$(INSTALL) --editable ".[lab,cluster,rl]" --group test
	@touch $@

.venv/check: .venv/test
	$(INSTALL) --group check
	@touch $@

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

.PHONY: chromium
chromium: .venv/test
	@if command -v chromium || command -v chromium-browser || command -v google-chrome; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get; then apt-get update -qq && apt-get install -y -qq chromium; \
	else $(BIN)/playwright install chromium; fi >/dev/null
