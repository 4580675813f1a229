# Is the game fair after an edit to data/? Of the ports, only C is needed.

.PHONY: balance
balance: pip-check pip-measure tool-valgrind ## is it fair? shares, endings, lengths and bots; BALANCE_FLAGS=--help
	@"$(VENV_PYTHON)" -m tools.generate c/ >&2
	@$(MAKE) -s $(BIN)/cosmos-c >&2
	@"$(VENV_PYTHON)" -m tools.balance $(BALANCE_FLAGS)

test-project: pip-measure
