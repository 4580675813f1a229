# How much of the C reference the golden cases reach: a port is held to no more than that.

COVERAGE := $(BUILD)/coverage

# It starts afresh each time, because counts add up over runs.
.PHONY: coverage
coverage: $(CONFORM) pip-measure tool-gcov ## lines and branches of C that the golden cases reach
	rm -rf $(COVERAGE)
	$(MAKE) -s -C c OUT=$(ROOT)/$(COVERAGE)/cosmos CC=$(TOOLS)/bin/coverage-cc LIBEDIT=no \
		CFLAGS="-O0 --coverage -fprofile-abs-path -fprofile-update=atomic"
	$(CONFORM) run --edition newest --cmd $(COVERAGE)/cosmos
	"$(VENV_PYTHON)" -m gcovr --root c --gcov-executable $(TOOLS)/bin/gcov $(COVERAGE) \
		--json $(COVERAGE)/lines.json --html-details $(COVERAGE)/index.html
	"$(VENV_PYTHON)" tools/judge_coverage.py $(COVERAGE)/lines.json
