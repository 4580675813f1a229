# How much of the C reference the golden cases reach: a port is held to no more than that.

COVERAGE := $(BUILD)/coverage
COVERED := $(patsubst c/%.c,$(COVERAGE)/%.o,$(wildcard $(patsubst %,c/%/*.c,core rules save ui cli)))
COUNTING_CC := $(TOOLS)/bin/coverage-cc -pthread -O0 --coverage -fprofile-abs-path -fprofile-update=atomic

# File by file, because gcc names its counters after the object, and two folders may share a name.
$(COVERAGE)/%.o: c/%.c
	@mkdir -p $(@D)
	@$(COUNTING_CC) -std=c11 -D_POSIX_C_SOURCE=200809L -Ic -c $< -o $@

$(COVERAGE)/cosmos: $(COVERED)
	@$(COUNTING_CC) $^ -o $@

# It starts afresh each time, because counts add up over runs.
.PHONY: coverage
coverage: $(CONFORM) pip-measure tool-gcov ## lines and branches of C that the golden cases reach
	rm -rf $(COVERAGE)
	@$(MAKE) $(PARALLEL) $(COVERAGE)/cosmos
	$(CONFORM) run --edition newest --cmd $(COVERAGE)/cosmos
	"$(VENV_PYTHON)" -m gcovr --root c --gcov-executable $(TOOLS)/bin/gcov $(COVERAGE) \
		--json $(COVERAGE)/lines.json --html-details $(COVERAGE)/index.html
	"$(VENV_PYTHON)" tools/judge_coverage.py $(COVERAGE)/lines.json
