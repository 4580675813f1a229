# The conformance harness, and the tests that drive the launchers.

PYTEST = "$(VENV_PYTHON)" -m pytest -q

$(CONFORM): Makefile mk/harness.mk | pip-check
	$(call launcher,CONFORM_LAUNCHER=$$0 CONFORM_SUITE=$${CONFORM_SUITE:-$$root} \
		exec "$$root/.tools/venv/bin/python" -P -m conform)

TESTS += test-project test-harness

test-project: ports pip-test
	$(PYTEST) tests

HARNESS_TOOLS := tool-valgrind tool-sanitizer-cc tool-awks tool-locales tool-faketime

test-harness: ports $(BIN)/cosmos-c pip-test $(HARNESS_TOOLS)
	$(PYTEST) harness/tests

# Unless PORTS asks for fewer, a port that conform.toml registers must have been checked.
ifeq ($(origin PORTS),undefined)
TESTS += test-all-ports
endif

test-all-ports: $(CONFORM)
	$(CONFORM) ports --covered-by "$(ROWS)"

SHAKE = $(CONFORM) shake $(ROWS:%=--port %)

.PHONY: shake
shake: ports tool-locales tool-faketime ## every case under varied locales, clocks, heaps and more
	$(SHAKE) $(SHAKE_FLAGS)

# The whole suite takes minutes to shake; these two cases use text, numbers, input and files.
TESTS += test-shake

test-shake: ports tool-locales tool-faketime
	$(SHAKE) play/playthrough.bg simulate/simulate
