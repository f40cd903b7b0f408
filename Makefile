# Every target makes its own environment in .venv, from the versions locked in requirements/.
PYTHON ?= python3
BIN := .venv/bin
JS := tests/node_modules/.bin

.PHONY: site test golden lint bench fuzz catalogues schemas lock

site: .venv/run.stamp
	$(BIN)/rulesc build

test: .venv/dev.stamp tests/node_modules
	$(BIN)/pytest -q -n auto --dist worksteal

# Run it after changing some output on purpose, and then read the diff.
golden: .venv/dev.stamp tests/node_modules
	rm -rf tests/golden
	$(BIN)/pytest -q -n auto --rewrite-golden

lint: .venv/dev.stamp tests/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS)/biome check --error-on-warnings --assist-enabled=false .
	$(JS)/tsc

bench: .venv/dev.stamp
	benchmarks/install.sh
	PYTHONPATH=. $(BIN)/python benchmarks/run.py $(PARTS)

fuzz: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --timeout 0 --hypothesis-profile long \
		tests/test_fuzz.py tests/diff/test_properties.py

# Run it after changing a phrase, and then translate the new entries.
catalogues: .venv/run.stamp
	$(BIN)/python scripts/update_catalogues.py

# Run it after changing the table of the effects or of the play settings, a schema, or the
# types of the SDK's calls.
schemas: .venv/run.stamp tests/node_modules
	$(BIN)/python scripts/update_schemas.py
	scripts/update_sdk_types.sh

# Needs uv. Run it after changing a dependency in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group build -o requirements/run.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements/run.txt -o requirements/dev.txt

# Debian ships venv without the part that installs pip; the system's pip can stand in for it.
$(BIN)/pip:
	$(PYTHON) -m venv .venv >/dev/null 2>&1 || { $(PYTHON) -m venv --without-pip .venv && \
		$(PYTHON) -m pip --python $(BIN)/python install -q pip; } || \
		{ echo "Python's venv module is incomplete. On Debian, install python3-venv." >&2; exit 1; }

.venv/run.stamp: requirements/run.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements/run.txt
	$(BIN)/pip install -q --no-deps --no-build-isolation -e .
	touch $@

.venv/dev.stamp: requirements/dev.txt .venv/run.stamp
	$(BIN)/pip install -q -r requirements/dev.txt
	touch $@

# Without npm, the tests that need these tools are skipped, and `make lint` fails.
tests/node_modules: tests/package-lock.json
	-if command -v npm >/dev/null; then npm ci --silent --prefix tests && touch $@; fi
