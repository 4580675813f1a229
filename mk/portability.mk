# The C reference against the golden files, built in other ways.
# A variant is its row of requirements/toolchains.toml, a compiler, its flags, and what runs it.

VARIANTS := gcc-O0 gcc-O3 clang-O0 clang-O3 unsigned-char 32-bit big-endian memory thread
VARIANT_gcc-O0 := gcc gnu-cc -O0
VARIANT_gcc-O3 := gcc gnu-cc -O3
VARIANT_clang-O0 := clang clang -O0
VARIANT_clang-O3 := clang clang -O3
VARIANT_unsigned-char := gcc gnu-cc -O2 -funsigned-char
VARIANT_32-bit := cc-32-bit i686-linux-gnu-gcc -O2 -static
VARIANT_big-endian := cc-big-endian s390x-linux-gnu-gcc -O2 -static
# Clang 14's MemorySanitizer does not see stat64 fill its result.
VARIANT_memory := memory-sanitizer-cc memory-sanitizer-cc -O1 -g -fsanitize=memory \
	-fsanitize-memory-track-origins -U_FILE_OFFSET_BITS
VARIANT_thread := thread-sanitizer-cc thread-sanitizer-cc -O1 -g -fsanitize=thread
RUNNER_32-bit := qemu-i386
RUNNER_big-endian := qemu-s390x

VARIANT_DIR := $(ROOT)/$(BUILD)/portability
EVERY_EDITION := --edition newest

.PHONY: portability $(VARIANTS:%=portability-%)
portability: $(CONFORM) ## the C reference under other compilers, word sizes and byte orders
	$(if $(strip $(VARIANTS)),,$(error VARIANTS is empty))
	@$(MAKE) $(PARALLEL) --keep-going $(VARIANTS:%=portability-%)
	@echo "make portability: every case passed for $(VARIANTS)"

# Built afresh each time, since c/Makefile cannot see that a compiler or a flag has changed.
$(VARIANTS:%=portability-%): portability-%: $(CONFORM)
	$(if $(VARIANT_$*),,$(error no variant is named $*))
	@echo "=== $*"
	@$(MAKE) tool-$(word 1,$(VARIANT_$*))
	@$(MAKE) -s -B -C c OUT=$(VARIANT_DIR)/$* LIBEDIT=no CC=$(TOOLS)/bin/$(word 2,$(VARIANT_$*)) \
		CFLAGS="$(wordlist 3,$(words $(VARIANT_$*)),$(VARIANT_$*))"
	$(CONFORM) run $(EVERY_EDITION) --cmd '$(strip $(RUNNER_$*) $(VARIANT_DIR)/$*)' \
		$(PORTABILITY_FLAGS)
