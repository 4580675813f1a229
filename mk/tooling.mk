# Linters for the harness, tools, tests, site, examples and scripts. The Python port has its own.

PYTHON_TOOLING := $(wildcard harness tools tests site examples)

LINTS += lint-mypy lint-ruff lint-shell

lint-ruff: pip-lint
	"$(VENV_PYTHON)" -m ruff format --check $(PYTHON_TOOLING)
	"$(VENV_PYTHON)" -m ruff check $(PYTHON_TOOLING)

# The type checker reads the packages that the source imports.
lint-mypy: pip-conda pip-lint pip-check pip-test pip-site pip-measure
	"$(VENV_PYTHON)" -m mypy $(filter-out tests,$(PYTHON_TOOLING))

SHELL_SCRIPTS += .ci/run $(wildcard mk/*.sh tools/*.sh)

lint-shell: pip-lint
	"$(TOOLS)/venv/bin/shellcheck" $(SHELL_SCRIPTS)
