# Each port's copy of the tables and messages in data/.

.PHONY: generate
generate: pip-check ## rewrite each port's copy of data/
	"$(VENV_PYTHON)" -m tools.generate

TESTS += test-generated

test-generated: pip-check
	"$(VENV_PYTHON)" -m tools.generate --check

# Every port is built from data/ by way of its generated copy, so a build first checks that copy:
# $(call check_generated,FOLDER) goes before its commands. Only where the game alone is asked for,
# and Python has never been set up, is the copy taken on trust.
GAME_ALONE := $(if $(filter-out play install $(BIN)/cosmos-c,$(or $(MAKECMDGOALS),all)),,yes)
ifneq ($(wildcard data),)
ifneq ($(if $(GAME_ALONE),$(wildcard $(VENV_PYTHON)),yes),)
DATA := data tools/generate
check_generated = $${PYTHON:-python3} tools/provision.py pip check && \
	"$(VENV_PYTHON)" -m tools.generate --check $(1)/ &&
endif
endif
