# Builds the reference alone: `make` gives build/cosmos, and `make test` runs the unit tests.
OUT ?= build/cosmos
SANITIZE ?= no
works = $(shell printf '$(1)\nint main(void){return 0;}\n' | \
	$(CC) -x c - $(2) -o /dev/null 2>/dev/null && echo yes)
hash := \#
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all

ifeq ($(SANITIZE),yes)
CFLAGS ?= -O1 -g -fno-omit-frame-pointer
VARIANT = $(SANITIZERS) -DCOSMOS_CHECKED
LIBEDIT ?= no
else
# With a plain -flto, gcc prints a note about the threads that it does not use.
CFLAGS ?= -O2 $(if $(call works,,-flto=auto),-flto=auto,$(if $(call works,,-flto),-flto))
LIBEDIT ?= $(call works,$(hash)include <editline/readline.h>,-ledit)
endif

# Without 64-bit offsets, a 32-bit build's readdir and stat fail on large file systems.
LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -I. -pthread \
	-Wall -Wextra -Wpedantic -Wshadow -Werror=switch
EDITING = $(if $(filter yes,$(LIBEDIT)),-DCOSMOS_LIBEDIT -ledit)
LIBRARY = $(sort $(wildcard core/*.c rules/*.c save/*.c ui/*.c))
HEADERS = $(wildcard */*.h) build/contents

$(OUT): $(LIBRARY) $(sort $(wildcard cli/*.c)) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(VARIANT) $(filter %.c,$^) $(LDFLAGS) $(EDITING) -o $@

# Rewritten when any source's name or content changes, which the times of files do not always show.
build/contents: FORCE
	@mkdir -p $(@D)
	@cksum Makefile $(sort $(wildcard */*.[ch] fuzz/*/*.c)) > $@.$$$$; \
		if cmp -s $@.$$$$ $@; then rm $@.$$$$; else mv $@.$$$$ $@; fi

# Tests and fuzzers bring their own main.
TESTED = $(LIBRARY) $(filter-out cli/main.c,$(sort $(wildcard cli/*.c)))

build/unit-tests: $(TESTED) $(sort $(wildcard tests/*.c)) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -O1 -g $(SANITIZERS) $(filter %.c,$^) -o $@

test: build/unit-tests
	build/unit-tests

# Needs CC=clang.
build/fuzz-%: fuzz/%/target.c fuzz/support.c fuzz/unguided.txt $(TESTED) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -O1 -g $(SANITIZERS) -fsanitize=fuzzer \
		-fsanitize-coverage-ignorelist=fuzz/unguided.txt $(filter %.c,$^) -o $@

clean:
	rm -rf build

.PHONY: test clean FORCE
