# The shared frame. Each port and feature adds its own lines in a fragment under mk/;
# docs/building.md describes what a fragment may use.

ROOT := $(CURDIR)
BUILD := build
BIN := $(BUILD)/bin
TOOLS := $(ROOT)/.tools
PYTHON ?= python3
VENV_PYTHON := $(TOOLS)/venv/bin/python
CONFORM := $(BIN)/conform
JOBS ?= 2

export PATH := $(TOOLS)/bin:$(PATH)
# The tests start Python hundreds of times, so let it keep its bytecode.
unexport PYTHONDONTWRITEBYTECODE
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

# Options for a make that runs independent steps side by side and keeps each one's output together.
PARALLEL = -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)

# $(call launcher,COMMAND) writes the target as a script that runs COMMAND from any directory.
# In COMMAND, $$root is the checkout.
define launcher
@mkdir -p $(@D)
@printf '%s\n' '#!/bin/sh' 'self=$$0' '[ -L "$$self" ] && self=$$(readlink -f "$$self")' \
	'root=$${self%/*}/../..' '$(1) "$$@"' > $@.$$$$ && chmod +x $@.$$$$ && mv $@.$$$$ $@
endef

ALL_PORTS :=
BUILDS :=
LINTS :=
TESTS :=
include $(sort $(wildcard mk/*.mk))

PORTS ?= $(ALL_PORTS)
export PORTS
ifeq ($(strip $(PORTS)),)
$(error PORTS is empty; choose from: $(ALL_PORTS))
endif
ifneq ($(filter-out $(ALL_PORTS),$(PORTS)),)
$(error no fragment in mk/ builds $(filter-out $(ALL_PORTS),$(PORTS)); choose from: $(ALL_PORTS))
endif

ROWS := $(foreach port,$(PORTS),$(or $(ROWS_$(port)),$(port)))
LINT_STEPS := $(foreach port,$(PORTS),$(LINTS_$(port))) $(LINTS)
TEST_STEPS := $(TESTS) $(foreach port,$(PORTS),$(TESTS_$(port)))

.PHONY: all ports check test lint clean distclean help FORCE
.PHONY: $(ALL_PORTS:%=build-%) $(LINT_STEPS) $(TEST_STEPS)

all: ## build everything, setting up what is missing
	@$(MAKE) $(PARALLEL) ports $(BUILDS)

ports: $(PORTS:%=build-%) $(CONFORM)
	@:

check: ## every port against every golden file; PORTS="c python" for only some
	@$(MAKE) $(PARALLEL) ports
	$(CONFORM) run $(ROWS:%=--port %) $(CHECK_FLAGS)

test: check ## check, then unit tests, the harness's own tests, Valgrind, linters and type checkers
	@$(MAKE) $(PARALLEL) --keep-going $(TEST_STEPS) $(LINT_STEPS)
	@echo "make test: every step passed for $(strip $(PORTS))"

lint: ## formatter checks, linters and type checkers
	@$(MAKE) $(PARALLEL) --keep-going $(LINT_STEPS)

clean: ## remove what was built
	rm -rf $(BUILD) $(CLEAN)

distclean: clean ## remove the installed tools too
	rm -rf .tools $(DISTCLEAN)

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z][a-z0-9-]*:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
