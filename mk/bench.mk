# The benchmark. Only its Markdown goes to standard output; docs/speed.md gives the method.

.PHONY: bench
bench: ## speed and memory of the ports and the harness; BENCH="instructions ports" for some parts
	@$(MAKE) $(PARALLEL) ports $(BIN)/cosmos-c tool-valgrind tool-gnu-time >&2
	@"$(VENV_PYTHON)" -m tools.bench --ports "$(PORTS)" --rows "$(ROWS)" $(BENCH) $(BENCH_FLAGS)

test-project: tool-gnu-time tool-valgrind
