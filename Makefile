PYTHON ?= python3
JOBS ?= 2
BIN := .venv/bin
INSTALL := $(BIN)/pip install --constraint requirements.lock

.PHONY: run test lint check-wheel check-deploy lock

run: .venv/.installed ## Serve on http://127.0.0.1:8000; pass options as ARGS="--port 8080"
	$(BIN)/workup serve $(ARGS)

# Files stay in order, so that a package's tests share its server. Its processes share bytecode.
test: .venv/.installed-dev ## Run the tests in JOBS processes; pass pytest's options as ARGS
	OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= \
		$(BIN)/pytest --numprocesses=$(JOBS) --dist=loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.installed-dev ## Check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check-wheel: .venv/.installed-dev ## Install a built wheel outside the checkout, and ask it for a diagnosis
	.ci/check-install

check-deploy: .venv/.installed-dev ## Try the deployment files on their own programs, from conda-forge
	.ci/check-deploy

lock: ## Pin the newest releases that pyproject.toml allows
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install '.[dev]'
	build/lock/bin/pip freeze --exclude workup | grep -Ev '^(nvidia|cuda|triton)' \
		| sed 's/+cpu$$//' > requirements.lock

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/.installed-dev: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/.installed
