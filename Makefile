PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test soak lowest lint screenshots

run: .venv/.demo
	$(BIN)/python bot.py run --or-demo

demo: .venv/.demo
	$(BIN)/python bot.py demo

# The tests start many processes, and each would compile the bot anew.
unexport PYTHONDONTWRITEBYTECODE
# NumPy's threads spin while they wait for each other, which is long when every core has a test.
export OPENBLAS_NUM_THREADS = 1

# Two workers more than there are cores, since some tests wait.
test: .venv/.test
	$(BIN)/python -m pytest --dist worksteal -n $$($(BIN)/python -c 'import os; print(os.cpu_count() + 2)')

# More workers than cores, since the slow tests mostly wait.
soak: .venv/.test lowest
	$(BIN)/python -m pytest -m slow --dist worksteal -n 6

# The tests, on the oldest version of each dependency that requirements.txt and pyproject.toml allow.
lowest: .venv-lowest/.test
	.venv-lowest/bin/python -m pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/.dev
	$(BIN)/python -m docs.screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Hollywood needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# One marker for each extra, so that an environment is installed again only when its list changes.
.venv/.demo .venv/.test .venv/.dev: .venv/.%: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

# Made afresh, since uv keeps an installed version that is allowed, even if it is not the lowest.
.venv-lowest/.test: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check 'uv>=0.8'
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable '.[test]'
	@touch $@
