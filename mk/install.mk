# Installs the C reference as `cosmos`. Nothing here needs Python.

PREFIX ?= /usr/local

# The path reaches the shell as a variable, so spaces and quotes in it stay text. Not every shell
# expands the ~ of PREFIX=~/.local.
from_home = $(if $(filter ~/%,$(firstword $(1))),$(subst ^~,$(HOME),^$(1)),$(1))
install uninstall: export INSTALL_ROOT = $(call from_home,$(DESTDIR)$(PREFIX))
INSTALLED_GAME := "$$INSTALL_ROOT/bin/cosmos"
INSTALLED_MANUAL := "$$INSTALL_ROOT/share/man/man6/cosmos.6"
INSTALLED_COMPLETION := "$$INSTALL_ROOT/share/bash-completion/completions/cosmos"
INSTALLED := $(INSTALLED_GAME) $(INSTALLED_MANUAL) $(INSTALLED_COMPLETION)

SHELL_SCRIPTS += packaging/cosmos.bash

.PHONY: install uninstall
install: $(BIN)/cosmos-c ## cosmos, its man page and bash completion; PREFIX=/usr/local, DESTDIR
	@umask 022; for file in $(INSTALLED); do mkdir -p -- "$${file%/*}" || exit; done
	@install -m 755 -- $< $(INSTALLED_GAME)
	@install -m 644 -- packaging/cosmos.6 $(INSTALLED_MANUAL)
	@install -m 644 -- packaging/cosmos.bash $(INSTALLED_COMPLETION)
	@printf 'installed %s\n' $(INSTALLED)

uninstall: ## remove what `make install` put under the same PREFIX and DESTDIR
	@for file in $(INSTALLED); do \
		if [ -e "$$file" ]; then rm -f -- "$$file" && printf 'removed %s\n' "$$file" || exit; \
		else printf 'not installed: %s\n' "$$file"; fi; \
	done

test-project: tool-groff
