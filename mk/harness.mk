# The conformance harness, and the tests that drive the launchers.

PYTEST = "$(VENV_PYTHON)" -m pytest -q

$(CONFORM): Makefile mk/harness.mk | pip-check
	$(call launcher,CONFORM_LAUNCHER=$$0 CONFORM_SUITE=$${CONFORM_SUITE:-$$root} \
		exec "$$root/.tools/venv/bin/python" -P -m conform)

TESTS += test-project test-harness

test-project: ports pip-test
	$(PYTEST) tests

test-harness: $(CONFORM) pip-test tool-valgrind tool-sanitizer-cc tool-awks tool-locales tool-faketime
	$(PYTEST) harness/tests

# Unless PORTS asks for fewer, a port that conform.toml registers must have been checked.
ifeq ($(origin PORTS),undefined)
TESTS += test-all-ports
endif

test-all-ports: $(CONFORM)
	$(CONFORM) ports --covered-by "$(ROWS)"
