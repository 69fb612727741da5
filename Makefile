PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
NODE_TOOLS := node_modules/.package-lock.json
CONTRACT_TYPES := node_modules/.cache/contract.d.ts
FUZZ_SECONDS ?= 60
TEST_WORKERS ?= auto
IN_PARALLEL := --numprocesses $(TEST_WORKERS) --maxprocesses 4

# The tests start many Python processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.DEFAULT_GOAL := help
.PHONY: help run models test test-slow test-lowest test-newest lint format contract examples fuzz bench constraints clean

help: ## List these targets
	@grep -E '^[a-z-]+:.*## ' Makefile | awk -F':.*## ' '{printf "  make %-12s %s\n", $$1, $$2}'

run: $(VENV)/.service $(if $(filter-out 0,$(PHOTOS)),models) ## Serve on port 8000, or PORT; with PHOTOS=1, read photos too
	exec $(BIN)/scorepad serve

models: $(VENV)/.photos ## Install what reads photos, and fetch the models unless they are there
	$(BIN)/scorepad models

test: $(VENV)/.dev ## Run the tests
	$(BIN)/pytest $(IN_PARALLEL)

# These are handed out one at a time, or one worker would be left with several of the longest.
test-slow: $(VENV)/.dev $(VENV)/.clients $(NODE_TOOLS) ## Run the wider tests, the page, load and installs (see CONTRIBUTING.md)
	$(BIN)/pytest $(IN_PARALLEL) -m slow --maxschedchunk 1

test-lowest: $(VENV)/.dev ## Run the tests on the lowest versions that pyproject.toml allows
	$(BIN)/python -m tests.tools.other_versions lowest $(IN_PARALLEL)

test-newest: $(VENV)/.dev ## Run the tests on the newest Python that is to be had, with the newest versions
	$(BIN)/python -m tests.tools.other_versions newest $(IN_PARALLEL)

lint: $(VENV)/.dev $(CONTRACT_TYPES) ## Check the style and types of Python and JavaScript, imports and the Dockerfile
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	[ "$$(uname)" != Linux ] || $(BIN)/hadolint Dockerfile
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc

format: $(VENV)/.dev $(NODE_TOOLS) ## Format the code
	$(BIN)/ruff check --fix --select I .
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write --linter-enabled=false

contract: $(VENV)/.dev ## Run schemathesis against real gunicorn, or against URL
	$(BIN)/python -m tests.tools.contract $(URL)

examples: $(VENV)/.dev ## Write the service's real answers into the contract, as its examples
	$(BIN)/python -m tests.tools.examples

fuzz: $(VENV)/.dev ## Fuzz the sheet reader and the definition resolver for FUZZ_SECONDS each
	$(BIN)/python -m tests.tools.fuzz --seconds $(FUZZ_SECONDS)

bench: $(VENV)/.dev $(VENV)/.bench ## Measure speed and memory beside the baselines (needs wrk for the HTTP rows)
	$(BIN)/python -m benchmarks $(ONLY)

constraints: ## Pin the newest version of every dependency
	rm -rf $(VENV) && $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[photos,dev,bench,clients]'
	$(BIN)/pip list --format=freeze --exclude scorepad --exclude pip --exclude setuptools > constraints.txt

clean: ## Remove what the other targets installed
	rm -rf $(VENV) node_modules

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed; set PYTHON.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.service: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.photos

$(VENV)/.photos $(VENV)/.dev $(VENV)/.bench $(VENV)/.clients: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$*]'
	@touch $@ $(VENV)/.service

$(NODE_TOOLS): package.json package-lock.json
	@command -v npm >/dev/null || { echo "The page's checks need Node.js 18 or later, with npm." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(CONTRACT_TYPES): openapi.yaml $(NODE_TOOLS)
	$(NODE_BIN)/openapi-typescript $< --output $@ --root-types --root-types-no-schema-prefix --default-non-nullable=false
