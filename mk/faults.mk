# Realistic faults, planted in copies of the ports; docs/power.md gives the method.

.PHONY: faults
faults: ports build-c tool-valgrind tool-locales ## plant faults in the ports; each must be caught and located
	@"$(VENV_PYTHON)" -m tools.faults --jobs $(JOBS) --ports "$(PORTS)" $(FAULTS_FLAGS)
