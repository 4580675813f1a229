# Tools on demand. A step names what it needs as a prerequisite:
#   pip-GROUP   the packages of requirements/GROUP.in, in .tools/venv
#   tool-NAME   the row NAME of requirements/toolchains.toml, linked into .tools/bin

pip-%: FORCE
	@$(PYTHON) tools/provision.py pip $*

tool-%: FORCE
	@$(PYTHON) tools/provision.py tool $*

.PHONY: lock
lock: pip-lock ## pin the packages newly named in requirements/*.in
	"$(VENV_PYTHON)" -m uv pip compile --quiet --universal --python-version 3.11 \
		--no-header --no-annotate $(LOCK_FLAGS) requirements/*.in --output-file requirements/lock.txt

# A dry run of the steps tells what they need, so that no second list can fall behind.
NEEDS_OF_TEST = $(MAKE) --dry-run --keep-going PYTHON=NEEDS ports $(TEST_STEPS) $(LINT_STEPS) | \
	sed -n 's|^NEEDS tools/provision.py \([a-z]*\) \([^ ]*\)$$|\1-\2|p'

.PHONY: setup
setup: ## provide all that `make test` needs, or name all that is missing
	@$(PYTHON) tools/provision.py all tool-basics $$($(NEEDS_OF_TEST))
