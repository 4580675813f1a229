# The JavaScript port. It runs from its sources, so only the linters need anything installed.

ALL_PORTS += js
TESTS_js := test-js test-js-package
LINTS_js := lint-js-types lint-js-code lint-js-format
DISTCLEAN += js/node_modules

JS_INPUTS = js !js/node_modules !js/tests !js/*.md mk/js.mk $(DATA)
JS_LINTERS := js/node_modules/.package-lock.json

build-js: $(BIN)/cosmos-js

# The game opens no connection, and where extra certificates are named Node parses them at each start.
JS_BUILD = $(call check_generated,js) \
	$(call launcher,unset NODE_EXTRA_CA_CERTS; exec "$$root/.tools/bin/node" -- "$$root/js/cli/main.js")

$(BIN)/cosmos-js: FORCE | tool-node
	$(call by_content,$(JS_INPUTS),,$(JS_BUILD))

$(JS_LINTERS): js/package.json js/package-lock.json | tool-node
	cd js && npm ci --ignore-scripts

test-js: tool-node
	cd js && npm test

test-js-package: tool-node
	cd js && npm run test:package

$(LINTS_js): lint-js-%: $(JS_LINTERS) tool-node
	cd js && npm run --silent lint:$*
