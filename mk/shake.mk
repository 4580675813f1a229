# Looking for nondeterminism; docs/determinism.md describes these.

SHAKE = $(CONFORM) shake $(ROWS:%=--port %)

.PHONY: shake dependences
shake: ports tool-locales ## every case on every port, twice with everything varied
	$(SHAKE) $(SHAKE_FLAGS)

dependences: pip-check tool-locales tool-node tool-java ## how many planted dependences shake names
	@"$(VENV_PYTHON)" -m tools.dependences --jobs $(JOBS) $(DEPENDENCES_FLAGS)

TESTS += test-shake

test-shake: ports tool-locales
	$(SHAKE) --rounds 1 $(SHAKE_FLAGS)

test-project: tool-locales

SHAKE_C := $(wildcard harness/src/conform/shake/native/*/*.[ch])
LINTS += lint-shake-c lint-workflows

lint-shake-c: pip-lint
	@echo clang-format and clang-tidy harness/
	@"$(TOOLS)/venv/bin/clang-format" --dry-run --Werror $(SHAKE_C)
	@"$(TOOLS)/venv/bin/clang-tidy" --quiet $(filter %.c,$(SHAKE_C)) -- -std=gnu11 -D_GNU_SOURCE

lint-workflows: tool-actionlint pip-lint
	actionlint -shellcheck "$(TOOLS)/venv/bin/shellcheck" .github/workflows/*.yml
