# Linters for the programs of the tutorial, with the settings of the JavaScript port.

SHELL_SCRIPTS += $(wildcard examples/*/*.sh)
EXAMPLES_JS := $(wildcard examples/*/*.mjs)

LINTS += lint-examples-js

lint-examples-js: js/node_modules/.package-lock.json tool-node
	js/node_modules/.bin/eslint --max-warnings 0 --config js/eslint.config.js $(EXAMPLES_JS)
	js/node_modules/.bin/prettier --config js/package.json --check $(EXAMPLES_JS)
	js/node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --module nodenext \
		--typeRoots js/node_modules/@types --types node $(EXAMPLES_JS)
