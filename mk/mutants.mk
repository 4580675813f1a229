# Mechanical mutants of the C reference against the golden cases; docs/power.md gives the method.

# Not in lock.txt, which would bring its dependencies: the part used here needs none of them, and
# one is a backport that replaces the standard `typing`.
MUTATOR := universalmutator==1.14.1
MUTATOR_INSTALLED := $(TOOLS)/venv/$(subst ==,-,$(MUTATOR)).installed

$(MUTATOR_INSTALLED): | pip-check
	"$(VENV_PYTHON)" -m pip install --quiet --no-deps $(MUTATOR)
	@touch $@

MUTANTS_NEED := pip-check pip-measure pip-show $(MUTATOR_INSTALLED) tool-gcc tool-clang tool-gcov

# The fuzzer blesses what it finds, which takes the reference's own builds.
.PHONY: mutants
mutants: build-c $(MUTANTS_NEED) ## how many mutants of C the golden cases catch
	@"$(VENV_PYTHON)" -m tools.mutants --jobs $(JOBS) $(MUTANTS_FLAGS)

lint-mypy: $(MUTATOR_INSTALLED)
test-project: $(MUTANTS_NEED)
