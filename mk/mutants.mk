# Mechanical mutants of the C reference against the golden cases; docs/power.md gives the method.

# Not in lock.txt, which would bring its dependencies: the part used here needs none of them, and
# one is a backport that replaces the standard `typing`.
MUTATOR := universalmutator==1.14.1
MUTATOR_INSTALLED := $(TOOLS)/venv/$(subst ==,-,$(MUTATOR)).installed

$(MUTATOR_INSTALLED): | pip-check
	"$(VENV_PYTHON)" -m pip install --quiet --no-deps $(MUTATOR)
	@touch $@

.PHONY: mutants
mutants: pip-check $(MUTATOR_INSTALLED) tool-gcc tool-clang ## how many mutants of C the golden cases catch
	@"$(VENV_PYTHON)" -m tools.mutants --jobs $(JOBS) $(MUTANTS_FLAGS)

test-project lint-mypy: $(MUTATOR_INSTALLED)
test-project: tool-gcc tool-clang
