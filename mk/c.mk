# The C reference. c/Makefile knows how to compile it.

ALL_PORTS += c
ROWS_c := c c-sanitized
TESTS_c := test-c test-valgrind
LINTS_c := lint-c-tidy lint-c-format
CLEAN += c/build

C_CODE := $(wildcard c/*/*.[ch] c/*/*/*.[ch])
C_WRITTEN := $(foreach file,$(C_CODE),$(if $(findstring generated,$(file)),,$(file)))
C_TIDY_FLAGS := -std=c11 -Ic -D_POSIX_C_SOURCE=200809L

C_INPUTS = c !c/build !c/tests !c/fuzz !c/*.md $(DATA)
C_SETTINGS := $(foreach name,CC CFLAGS CPPFLAGS LDFLAGS LIBEDIT, \
	$(if $(filter undefined default,$(origin $(name))),,$(name)=$(call quoted,$($(name)))))
compile_c = $(call check_generated,c) MAKEFLAGS= $(MAKE) -s -B -C c OUT=../$@ $(C_SETTINGS)

build-c: $(BIN)/cosmos-c $(BIN)/cosmos-c-sanitized

$(BIN)/cosmos-c: FORCE
	$(call by_content,$(C_INPUTS),,$(compile_c))

$(BIN)/cosmos-c-sanitized: FORCE | tool-sanitizer-cc
	$(call by_content,$(C_INPUTS),,$(compile_c) SANITIZE=yes CC=../.tools/bin/sanitizer-cc)

# The game for people, which has line editing wherever set-up can provide libedit.
BUILDS += $(BIN)/cosmos
with_editing = editing=$$($(PYTHON) tools/provision.py tool editing-cc > /dev/null 2>&1 && \
	echo CC=../.tools/bin/editing-cc || true);

$(BIN)/cosmos: FORCE
	$(call by_content,$(C_INPUTS),,$(with_editing) $(compile_c) $$editing)

.PHONY: play
play: $(BIN)/cosmos ## start the game; needs only a C compiler; ARGS="--lang=de" passes flags
	@grep -q add_history $< || echo "No history or Tab completion: libedit could not be had (on Debian: libedit-dev)." >&2
	@$< $(ARGS)

test-c: tool-sanitizer-cc
	$(MAKE) -C c test CC=$(TOOLS)/bin/sanitizer-cc

# The tests in tests/ compare each port with the reference, and the reference with clang's build.
test-project: $(BIN)/cosmos-c $(BIN)/cosmos tool-editing-cc tool-clang tool-locales

test-valgrind: $(BIN)/cosmos-c $(CONFORM) tool-valgrind
	$(CONFORM) run --port c-valgrind

lint-c-format: pip-lint
	@echo clang-format c/
	@"$(TOOLS)/venv/bin/clang-format" --dry-run --Werror $(C_WRITTEN)

lint-c-tidy: pip-lint
	@echo clang-tidy c/
	@"$(TOOLS)/venv/bin/clang-tidy" --quiet --warnings-as-errors='*' \
		$(filter %.c,$(C_WRITTEN)) -- $(C_TIDY_FLAGS)
