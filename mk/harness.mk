# The conformance harness, and the tests that drive the launchers.

PYTEST = "$(VENV_PYTHON)" -m pytest -q

# The bytecode is written here, or every start would compile where Python is told to keep none.
$(CONFORM): Makefile mk/harness.mk | pip-check
	@"$(VENV_PYTHON)" -m compileall -q harness/src
	@$(call launcher,CONFORM_LAUNCHER=$$0 CONFORM_SUITE=$${CONFORM_SUITE:-$$root} \
		exec "$$root/.tools/venv/bin/python" -P -m conform)

TESTS += test-project test-harness

test-project: ports pip-test pip-site
	$(PYTEST) tests

HARNESS_TOOLS := tool-valgrind tool-sanitizer-cc tool-gcc tool-gawk tool-locales tool-node

test-harness: ports $(BIN)/cosmos-c pip-test $(HARNESS_TOOLS)
	$(PYTEST) harness/tests

# Unless PORTS asks for fewer, a port that conform.toml registers must have been checked.
ifeq ($(origin PORTS),undefined)
TESTS += test-all-ports
endif

test-all-ports: $(CONFORM)
	$(CONFORM) ports --covered-by "$(ROWS)"

FUZZ_PORTS = $(CONFORM) fuzz $(patsubst %,--port %,$(filter-out c,$(ROWS))) --out $(BUILD)/differential

.PHONY: differential
differential: ports build-c ## fresh games against the reference; DIFFERENTIAL_FLAGS="--seconds 600"
	$(FUZZ_PORTS) $(DIFFERENTIAL_FLAGS)

# Four rounds take in every language and fog mode. The kinds that start a port many times get one.
KINDS_OF_FEW_RUNS := battle checksum doctrine editions play saves simulate wrapping
TESTS += test-differential

test-differential: ports build-c
	$(FUZZ_PORTS) --seed 1 --rounds 1
	$(FUZZ_PORTS) --seed 1 --start 1 --rounds 3 $(KINDS_OF_FEW_RUNS:%=--kind %)
