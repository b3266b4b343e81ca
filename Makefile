# Each target installs what it needs into .venv.

PYTHON ?= python3
BIN := .venv/bin
NODE := $(BIN)/node
NPX := PATH="$(CURDIR)/$(BIN):$$PATH" npx --no-install
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal
# All the npm packages, where building the pages fetches only two.
PACKAGES := node_modules/.complete
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CONDA := micromamba create --yes --quiet --override-channels --channel conda-forge --prefix
# Installs Debian's packages when run as root, and otherwise stops and names them.
APT = if [ "$$(id -u)" = 0 ] && command -v apt-get; then apt-get update -qq && apt-get install -y -qq $(1); \
	else echo "Install these first, by Debian's names: $(1)" >&2; exit 1; fi >/dev/null
LOWEST_TESTS := $(patsubst %,tests/%.py, \
	cli/test_main cli/test_manual languages/test_wording lab/test_envs lab/test_experiment \
	server/sockets/test_framing server/sockets/test_guards server/http/test_http server/http/test_owner server/sharing/test_proxies server/test_serve)

.PHONY: play watch test check lowest browsers webkit firefox gallery pictures site

play: .venv/play
	@$(BIN)/python -m scripts.client
	@$(BIN)/quickbones serve $(if $(filter-out 0,$(LAN)),--lan) $(ARGS)

# Rebuilds the pages as their sources change. Run `make play` beside it, and reload.
watch: .venv/play
	@$(BIN)/python -m scripts.client --watch

# With COVERAGE=1 it also says how much of the source the tests ran.
test: .venv/test $(PACKAGES) chromium
	$(if $(COVERAGE),$(NPX) c8) $(NODE) --test --test-concurrency=2 --test-reporter=dot "tests/web/**/*.test.js"
	$(PYTEST) $(if $(COVERAGE),--cov --cov-report=term:skip-covered) $(ARGS)

# Needs git, nginx, Caddy, systemd-analyze, and either actionlint or micromamba to fetch it.
check: .venv/check $(PACKAGES) chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.protocol --check
	$(BIN)/python -m scripts.translations --check
	$(NPX) tsc
	$(NPX) eslint src
	$(NPX) biome ci --error-on-warnings .
	command -v actionlint || test -x .venv/actionlint/bin/actionlint || $(CONDA) "$(CURDIR)/.venv/actionlint" actionlint
	PATH="$$PATH:$(CURDIR)/.venv/actionlint/bin" actionlint
	$(PYTEST) -m "sweep or deploy or axe or install or site"
	$(MAKE) lowest

# The tests that lean most on the dependencies, with the lowest version of each that pyproject.toml allows.
lowest: .venv/lowest/pins.txt
	.venv/lowest/bin/python -m pytest --numprocesses 2 --dist worksteal $(or $(ARGS),$(LOWEST_TESTS))

# WebKitGTK and Firefox 115. Needs Linux and micromamba.
browsers: .venv/check webkit-driver .venv/firefox-115/bin/firefox
	@.venv/firefox-115/bin/firefox --version || $(call APT,libdbus-glib-1-2 libasound2)
	PATH="$(CURDIR)/.venv/firefox-115/bin:$$PATH" $(BIN)/pytest -m "webkit or firefox" $(ARGS)

webkit: .venv/check webkit-driver
	$(BIN)/pytest -m webkit $(ARGS)

# Needs Firefox, and either geckodriver or micromamba to fetch it.
firefox: .venv/check
	command -v geckodriver || test -x .venv/gecko/bin/geckodriver || $(CONDA) "$(CURDIR)/.venv/gecko" geckodriver
	PATH="$$PATH:$(CURDIR)/.venv/gecko/bin" $(BIN)/pytest -m firefox $(ARGS)

gallery: .venv/test chromium
	$(BIN)/python -m scripts.gallery $(ARGS)

pictures: .venv/check chromium
	$(BIN)/python -m scripts.pictures

site: .venv/play $(PACKAGES)
	$(BIN)/python -m scripts.site $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Quickbones needs Python 3.11 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Quickbones into .venv. This happens only once."
	@$(INSTALL) --upgrade pip
	@$(INSTALL) --group client
	@$(BIN)/python -m scripts.client
	@$(INSTALL) --editable .
	@touch $@

.venv/test: .venv/play
	$(INSTALL) --editable ".[lab,cluster,rl]" --group test
	@touch $@

.venv/check: .venv/test
	$(INSTALL) --group check
	@touch $@

.venv/lowest/pins.txt: .venv/test
	$(BIN)/python -m venv --clear --without-pip $(@D)
	sed -n '/^requires =/d; s/.*"\([a-z-]\{1,\}\)[][a-z]*>=\([0-9.]*\)".*/\1==\2/p' pyproject.toml >$@.part
	$(BIN)/python -m pip --python $(@D) install --quiet --constraint $@.part --editable ".[lab,cluster,rl]" --group test
	@mv $@.part $@

$(PACKAGES): package.json package-lock.json | .venv/play
	PATH="$(CURDIR)/$(BIN):$$PATH" npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

.PHONY: chromium
chromium: .venv/test
	@if command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get; then apt-get update -qq && apt-get install -y -qq chromium-headless-shell; \
	else $(BIN)/playwright install chromium; fi >/dev/null

.PHONY: webkit-driver
webkit-driver:
	@{ command -v WebKitWebDriver && command -v Xvfb; } >/dev/null || $(call APT,webkit2gtk-driver xvfb)

.venv/firefox-115/bin/firefox: | $(BIN)/pip
	$(CONDA) "$(CURDIR)/.venv/firefox-115" firefox=115.14.0esr geckodriver=0.35
