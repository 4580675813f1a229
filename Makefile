# The shared frame. Each port and feature adds its own lines in a fragment under mk/;
# docs/building.md describes what a fragment may use.

ROOT := $(CURDIR)
BUILD := build
BIN := $(BUILD)/bin
TOOLS := $(ROOT)/.tools
PYTHON ?= python3
VENV_PYTHON := $(TOOLS)/venv/bin/python
CONFORM := $(BIN)/conform
RECORDS := $(BUILD)/records
JOBS ?= 2

# Make, and the scripts of several toolchains, split or expand a path at a space or one of these.
UNSAFE := " \# $$ % & ' ( ) * : ; < > ? [ \ ] ` |
UNSAFE_HERE := $(strip $(if $(word 2,$(ROOT)x),a space) \
	$(foreach mark,$(UNSAFE),$(findstring $(mark),$(ROOT))))
ifneq ($(UNSAFE_HERE),)
ifneq ($(filter-out play install uninstall help clean distclean,$(or $(MAKECMDGOALS),all)),)
$(error The path of this checkout, $(ROOT), contains $(UNSAFE_HERE), which the build tools cannot \
	handle. Move the checkout to a path without that. `make play` and `make install` work here)
endif
endif

export PATH := $(TOOLS)/bin:$(PATH)
# The tests start Python hundreds of times, so let it keep its bytecode.
unexport PYTHONDONTWRITEBYTECODE
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

# Options for a make that runs independent steps side by side and keeps each one's output together.
PARALLEL = -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)

# $(call launcher,COMMAND) writes the target as a script that runs COMMAND from any directory.
# In COMMAND, $$root is the checkout. The script calls it by a name that no caller will have
# exported, because the shell would pass the new value on.
define launcher
mkdir -p $(@D) && printf '%s\n' '#!/bin/sh' 'launcher_root=$$0' \
	'[ -L "$$0" ] && launcher_root=$$(readlink -f "$$0")' 'launcher_root=$${launcher_root%/*}/../..' \
	$(call quoted,$(subst $$root,$$launcher_root,$(strip $(1))) "$$@") \
	> $@.$$$$ && chmod +x $@.$$$$ && mv $@.$$$$ $@
endef
quoted = '$(subst ','\'',$(1))'

# $(call by_content,INPUTS,OUTPUTS,COMMANDS) is the recipe for a target that depends on FORCE. It
# runs COMMANDS if they, or the content of the files, differ from the last build's. The record of
# build/bin/cosmos-NAME is build/records/NAME.
by_content = @$(call when_changed,$@,$(1),$(2),$(3))
when_changed = sh mk/by-content.sh $(RECORDS)/$(patsubst cosmos-%,%,$(notdir $(1))) \
	'$(2)' '$(1) $(3)' $(call quoted,$(strip $(4)))

# The target passed-STEP runs a step, and leaves a mark here if it passes.
PASSED := $(BUILD)/passed
name_failed_steps = failed=; for step in $(1); do \
		[ -e $(PASSED)/$$step ] || failed="$$failed $$step"; \
	done; \
	if [ -n "$$failed" ]; then \
		echo "make $@: these steps failed, or need one that did:"; printf '  make %s\n' $$failed; exit 1; \
	fi >&2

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
# The longest step goes first, or it would end alone with a processor idle.
TEST_STEPS := $(filter test-site,$(TEST_STEPS)) $(filter-out test-site,$(TEST_STEPS))

.PHONY: all ports check test lint clean distclean help FORCE
.PHONY: $(ALL_PORTS:%=build-%) $(LINT_STEPS) $(TEST_STEPS)

all: ## build everything, setting up what is missing
	@$(MAKE) $(PARALLEL) ports $(BUILDS)

ports: $(PORTS:%=build-%) $(CONFORM)
	@:

check: ## every port against every golden file; PORTS="c python" for only some
	@$(MAKE) $(PARALLEL) ports
	$(CONFORM) run $(ROWS:%=--port %) $(CHECK_FLAGS)

# Tests often wait for a child or a browser, so one more step runs than JOBS.
test: ## check, then unit tests, the harness's own tests, Valgrind, linters and type checkers
	@$(MAKE) setup
	@rm -rf $(PASSED)
	@$(MAKE) passed-check || true
	@$(MAKE) $(PARALLEL) -j$$(($(JOBS) + 1)) --keep-going \
		$(addprefix passed-,$(TEST_STEPS) $(LINT_STEPS)) || true
	@$(call name_failed_steps,check $(TEST_STEPS) $(LINT_STEPS))
	@echo "make test: every step passed for $(strip $(PORTS))"

lint: ## formatter checks, linters and type checkers
	@rm -rf $(PASSED)
	@$(MAKE) $(PARALLEL) --keep-going $(addprefix passed-,$(LINT_STEPS)) || true
	@$(call name_failed_steps,$(LINT_STEPS))

# A sub-make always inherits PORTS, so its own list of steps lacks test-all-ports.
$(addprefix passed-,check $(sort test-all-ports $(TEST_STEPS) $(LINT_STEPS))): passed-%: %
	@mkdir -p $(PASSED) && : > $(PASSED)/$*

clean: ## remove what was built
	rm -rf $(BUILD) $(CLEAN)

distclean: clean ## remove the installed tools too
	rm -rf .tools $(DISTCLEAN)

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z][a-z0-9-]*:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
