PORT ?= 8000
PYTHON3 ?= python3
# make cannot have a space in a target, so only the app's scripts, which run in pwa/, get the checkout's own path.
BIN := .venv/bin
VENV := $(BIN)/python
export PYTHON := $(CURDIR)/$(VENV)

IN_PARALLEL := --numprocesses=logical --dist=loadgroup

RUNTIME := .venv/.runtime
TOOLS := .venv/.tools
NODE := pwa/node_modules/.package-lock.json
EXAMPLE_NODE := examples/typescript/node_modules/.package-lock.json
EXAMPLE_SOURCES := ../examples/typescript/src/main.ts ../examples/typescript/src/trierarch.ts
CLIENT_TYPES := api/trierarch/client/types.py
APP := api/trierarch/web/built/index.html
# The app carries the engine, so it is rebuilt when either changes.
APP_SOURCES := $(shell find pwa api/trierarch -type f -not -path '*/node_modules/*' -not -path '*/__pycache__/*' \
	-not -path 'pwa/src/generated/*' -not -path 'api/trierarch/web/*' -not -path 'api/trierarch/store/*')

# Its arguments are a Python, and what to do if that will not serve.
check_python = @$(1) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	found=$$($(1) --version 2>&1) || found='not installed'; \
	echo "Trierarch needs Python 3.11 or later, and $(1) is $$found. $(2)" >&2; exit 1; }
check_venv = $(call check_python,$(VENV),Delete the .venv folder and try again.)
check_node = @command -v node >/dev/null && command -v npm >/dev/null || { \
	echo "Building Trierarch's app needs Node and npm, which are not both installed. See nodejs.org." >&2; exit 1; }; \
	node pwa/scripts/checkNode.cjs

print_client_types = $(VENV) -m trierarch.web.client_types openapi.yaml | $(BIN)/ruff format --stdin-filename $(CLIENT_TYPES)

.PHONY: run app quick test lint browser openapi generated bench

run: $(VENV) $(APP)
	$(BIN)/trierarch serve $(if $(HOST),--host $(HOST),--lan) --port $(PORT)

app: $(APP)

quick: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pytest -q $(IN_PARALLEL) tests/engine

test: lint $(APP) browser
	cd pwa && npm test
	$(BIN)/pytest $(IN_PARALLEL)

lint: $(TOOLS) $(NODE) $(EXAMPLE_NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(VENV) -m trierarch.web.openapi | diff -q - openapi.yaml || { echo 'openapi.yaml is stale: run make openapi'; exit 1; }
	$(print_client_types) | diff -q - $(CLIENT_TYPES) || { echo '$(CLIENT_TYPES) is stale: run make openapi'; exit 1; }
	cd pwa && npm run check
	cd pwa && npx biome check --config-path=. --error-on-warnings ../examples/scoreboard $(EXAMPLE_SOURCES)
	cd pwa && npx tsc --noEmit --strict --allowJs --checkJs --target es2023 --skipLibCheck ../examples/scoreboard/scoreboard.js
	cd examples/typescript && npm run build

browser: $(TOOLS)
	@command -v chromium || command -v chromium-browser || command -v google-chrome || $(BIN)/playwright install chromium

openapi: $(TOOLS)
	$(VENV) -m trierarch.web.openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml
	$(print_client_types) > .venv/types.py
	test -s .venv/types.py && mv .venv/types.py $(CLIENT_TYPES)

generated: openapi
	$(VENV) -m trierarch.catalogue.manual docs/rules

bench: $(TOOLS) $(APP) browser
	$(VENV) -m tests.bench $(ONLY)

$(VENV):
	$(call check_python,$(PYTHON3),Install a newer one; if it has another name add PYTHON3=python3.13 or the like.)
	$(PYTHON3) -m venv --clear .venv || { rm -f $@; exit 1; }

$(RUNTIME): pyproject.toml | $(VENV)
	$(check_venv)
	$(VENV) -m pip install --quiet --editable .
	touch $@

$(TOOLS): pyproject.toml | $(VENV)
	$(check_venv)
	$(VENV) -m pip install --quiet --editable '.[dev]'
	touch $@ $(RUNTIME)

$(NODE): pwa/package-lock.json
	$(check_node)
	cd pwa && npm ci --ignore-scripts

$(EXAMPLE_NODE): examples/typescript/package-lock.json
	$(check_node)
	cd examples/typescript && npm ci --ignore-scripts

$(APP): $(APP_SOURCES) openapi.yaml $(NODE) | $(RUNTIME)
	$(check_node)
	cd pwa && npm run build
