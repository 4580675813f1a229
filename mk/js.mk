# The JavaScript port. It runs from its sources, but the launcher starts a bundle, which is quicker.

ALL_PORTS += js
TESTS_js := test-js test-js-package
LINTS_js := lint-js-types lint-js-code lint-js-format
DISTCLEAN += js/node_modules

JS_INPUTS = js !js/node_modules !js/tests !js/*.md mk/js.mk $(DATA)
JS_LINTERS := js/node_modules/.package-lock.json

build-js: $(BIN)/cosmos-js

JS_BUNDLER := .tools/js-bundler

.PHONY: js-bundler
js-bundler: tool-node
	@cmp -s js/start/package-lock.json $(JS_BUNDLER)/installed || { \
		mkdir -p $(JS_BUNDLER) && cp js/start/.npmrc js/start/package*.json $(JS_BUNDLER) && \
		cd $(JS_BUNDLER) && npm ci --ignore-scripts --include=dev && cp package-lock.json installed; }

# The game opens no connection, and where extra certificates are named Node parses them at each start.
JS_BUILD = $(call check_generated,js) rm -rf $(BUILD)/js && mkdir -p $(BUILD)/js && \
	node js/start/bundle.mjs $(JS_BUNDLER) $(BUILD)/js && \
	$(call launcher,unset NODE_EXTRA_CA_CERTS; exec "$$root/.tools/bin/node" -- "$$root/$(BUILD)/js/start.cjs")

$(BIN)/cosmos-js: FORCE | js-bundler
	$(call by_content,$(JS_INPUTS),$(BUILD)/js,$(JS_BUILD))

$(JS_LINTERS): js/package.json js/package-lock.json | tool-node
	cd js && npm ci --ignore-scripts

test-js: tool-node
	cd js && npm test

test-js-package: tool-node
	cd js && npm run test:package

$(LINTS_js): lint-js-%: $(JS_LINTERS) tool-node
	cd js && npm run --silent lint:$*
