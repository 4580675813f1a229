# Each port's copy of the tables and messages in data/.

.PHONY: generate
generate: pip-check ## rewrite each port's copy of data/
	"$(VENV_PYTHON)" -m tools.generate

TESTS += test-generated

test-generated: pip-check
	"$(VENV_PYTHON)" -m tools.generate --check
