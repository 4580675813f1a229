# libFuzzer targets for the C reference. Each folder c/fuzz/NAME is one: it holds target.c, a
# dictionary and seeds/. What a run learns, and any input that fails, goes to build/fuzz/NAME.

FUZZ_SECONDS ?= 600
FUZZ_TARGETS := $(patsubst c/fuzz/%/target.c,%,$(wildcard c/fuzz/*/target.c))

.PHONY: fuzz $(FUZZ_TARGETS:%=fuzz-%)
fuzz: $(FUZZ_TARGETS:%=fuzz-%) ## fuzz each reader of the C reference for FUZZ_SECONDS (600)

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: tool-clang
	@$(MAKE) -s -C c build/fuzz-$* CC=$(TOOLS)/bin/clang
	@mkdir -p $(BUILD)/fuzz/$*/corpus
	c/build/fuzz-$* -max_total_time=$(FUZZ_SECONDS) -max_len=32768 -timeout=60 \
		-print_final_stats=1 -dict=c/fuzz/$*/dictionary -artifact_prefix=$(BUILD)/fuzz/$*/ \
		$(FUZZ_FLAGS) $(BUILD)/fuzz/$*/corpus c/fuzz/$*/seeds
