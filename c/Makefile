# Builds the reference alone: `make` gives build/cosmos, and `make test` runs the unit tests.
OUT ?= build/cosmos
SANITIZE ?= no
works = $(shell printf '$(1)\nint main(void){return 0;}\n' | \
	$(CC) -x c - $(2) -o /dev/null 2>/dev/null && echo yes)
hash := \#

ifeq ($(SANITIZE),yes)
CFLAGS ?= -O1 -g -fno-omit-frame-pointer
VARIANT = -fsanitize=address,undefined -fno-sanitize-recover=all -DCOSMOS_CHECKED
LIBEDIT ?= no
else
CFLAGS ?= -O2 $(if $(call works,,-flto),-flto)
LIBEDIT ?= $(call works,$(hash)include <editline/readline.h>,-ledit)
endif

LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -I. -pthread -Wall -Wextra -Wpedantic -Wshadow
EDITING = $(if $(filter yes,$(LIBEDIT)),-DCOSMOS_LIBEDIT -ledit)
LIBRARY = $(sort $(wildcard core/*.c rules/*.c save/*.c ui/*.c))
HEADERS = $(wildcard */*.h) Makefile

$(OUT): $(LIBRARY) $(sort $(wildcard cli/*.c)) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(VARIANT) $(filter %.c,$^) $(LDFLAGS) $(EDITING) -o $@

build/unit-tests: $(LIBRARY) $(sort $(wildcard tests/*.c)) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -g -fsanitize=address,undefined -fno-sanitize-recover=all $(filter %.c,$^) -o $@

test: build/unit-tests
	build/unit-tests

clean:
	rm -rf build

.PHONY: test clean
