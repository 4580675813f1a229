# The parsers that find functions in the ports. `make check` does without them.

BUILDS += pip-show
test-project test-harness lint-mypy: pip-show
