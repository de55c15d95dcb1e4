PORT ?= 8000
BIN := $(CURDIR)/.venv/bin
export PYTHON := $(BIN)/python

IN_PARALLEL := --numprocesses=logical --dist=loadgroup

RUNTIME := .venv/.runtime
TOOLS := .venv/.tools
NODE := pwa/node_modules/.package-lock.json
APP := api/trierarch/web/built/index.html
# The app carries the engine, so it is rebuilt when either changes.
APP_SOURCES := $(shell find pwa api/trierarch -type f -not -path '*/node_modules/*' -not -path '*/__pycache__/*' \
	-not -path 'pwa/src/generated/*' -not -path 'api/trierarch/web/*' -not -path 'api/trierarch/store/*')

.PHONY: run app quick test lint browser openapi generated bench

run: $(APP)
	$(BIN)/trierarch serve $(if $(HOST),--host $(HOST),--lan) --port $(PORT)

app: $(APP)

quick: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pytest -q $(IN_PARALLEL) tests/engine

test: lint $(APP) browser
	cd pwa && npm test
	$(BIN)/pytest $(IN_PARALLEL)

lint: $(TOOLS) $(NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(PYTHON) -m trierarch.web.openapi | diff -q - openapi.yaml || { echo 'openapi.yaml is stale: run make openapi'; exit 1; }
	cd pwa && npm run check

browser: $(TOOLS)
	@command -v chromium || command -v chromium-browser || command -v google-chrome || $(BIN)/playwright install chromium

openapi: $(TOOLS)
	$(PYTHON) -m trierarch.web.openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

generated: openapi
	$(PYTHON) -m trierarch.catalogue.manual docs/rules

bench: $(TOOLS) $(APP) browser
	$(PYTHON) -m tests.bench $(ONLY)

$(PYTHON):
	python3 -m venv .venv

$(RUNTIME): pyproject.toml | $(PYTHON)
	$(PYTHON) -m pip install --quiet --editable .
	touch $@

$(TOOLS): pyproject.toml | $(PYTHON)
	$(PYTHON) -m pip install --quiet --editable '.[dev]'
	touch $@ $(RUNTIME)

$(NODE): pwa/package-lock.json
	cd pwa && npm ci --ignore-scripts

$(APP): $(APP_SOURCES) openapi.yaml $(NODE) | $(RUNTIME)
	cd pwa && npm run build
