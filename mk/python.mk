# The Python port. It runs from its sources, on the interpreter of .tools/venv.

ALL_PORTS += python
TESTS_python := test-python
LINTS_python := lint-python-ruff lint-python-mypy
CLEAN += python/dist $(wildcard python/cosmos/__pycache__ python/cosmos/*/__pycache__)

build-python: $(BIN)/cosmos-python

# Bytecode written now, and no `site` (-S), keep each start short. -P ignores the working directory.
# By default Python would trust bytecode whose source has the same time and size.
# Importing makes many objects and no garbage, so the collector is told to wait longer.
PYTHON_START := import gc, sys; gc.set_threshold(20000); sys.path.insert(0, sys.argv.pop(1)); import cosmos.__main__
PYTHON_BUILD = $(call check_generated,python) \
	.tools/venv/bin/python -m compileall -q -f --invalidation-mode checked-hash python/cosmos && \
	$(call launcher,exec "$$root/.tools/venv/bin/python" -S -P -c "$(PYTHON_START)" "$$root/python")

$(BIN)/cosmos-python: FORCE | pip-check
	$(call by_content,python/cosmos mk/python.mk $(DATA),,$(PYTHON_BUILD))

test-python: pip-check pip-test
	cd python && "$(VENV_PYTHON)" -m pytest -q

lint-python-ruff: pip-lint
	cd python && "$(VENV_PYTHON)" -m ruff format --check cosmos tests && "$(VENV_PYTHON)" -m ruff check cosmos tests

lint-python-mypy: pip-lint
	cd python && "$(VENV_PYTHON)" -m mypy
