# The JavaScript port. It runs from its sources, so only the linters need anything installed.

ALL_PORTS += js
TESTS_js := test-js test-js-package
LINTS_js := lint-js-types lint-js-code lint-js-format
DISTCLEAN += js/node_modules

JS_SOURCES := $(wildcard $(foreach room,core rules save ui cli,js/$(room)/*.js))
JS_LINTERS := js/node_modules/.package-lock.json

build-js: $(BIN)/cosmos-js

# The game opens no connection, and where extra certificates are named Node parses them at each start.
$(BIN)/cosmos-js: $(JS_SOURCES) mk/js.mk | tool-node
	$(call launcher,unset NODE_EXTRA_CA_CERTS; exec "$$root/.tools/bin/node" -- "$$root/js/cli/main.js")

$(JS_LINTERS): js/package.json js/package-lock.json | tool-node
	cd js && npm ci --ignore-scripts

test-js: tool-node
	cd js && npm test

test-js-package: tool-node
	cd js && npm run test:package

$(LINTS_js): lint-js-%: $(JS_LINTERS) tool-node
	cd js && npm run --silent lint:$*
