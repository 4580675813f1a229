# The Python port. It runs from its sources, on the interpreter of .tools/venv.

ALL_PORTS += python
TESTS_python := test-python
LINTS_python := lint-python-ruff lint-python-mypy
CLEAN += python/dist $(wildcard python/cosmos/__pycache__ python/cosmos/*/__pycache__)

build-python: $(BIN)/cosmos-python

# Bytecode written now, and no `site` (-S), keep each start short. -P ignores the working directory.
$(BIN)/cosmos-python: $(wildcard python/cosmos/*.py python/cosmos/*/*.py) mk/python.mk | pip-check
	"$(VENV_PYTHON)" -m compileall -q python/cosmos
	$(call launcher,PYTHONPATH=$$root/python exec "$$root/.tools/venv/bin/python" -S -P -m cosmos)

test-python: pip-check pip-test
	cd python && "$(VENV_PYTHON)" -m pytest -q

lint-python-ruff: pip-lint
	cd python && "$(VENV_PYTHON)" -m ruff format --check && "$(VENV_PYTHON)" -m ruff check

lint-python-mypy: pip-lint
	cd python && "$(VENV_PYTHON)" -m mypy
