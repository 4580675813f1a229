# The static site. It shows every port's sources, but runs only the C and bundles only the JavaScript.

SITE_BUNDLER := site/node_modules/.package-lock.json
SITE_LINTS := lint-site-types lint-site-code lint-site-format
JS_TOOL := ../js/node_modules/.bin

BUILDS += $(BIN)/exercise
DISTCLEAN += site/node_modules
TESTS_js += test-site
LINTS_js += $(SITE_LINTS)

$(SITE_BUNDLER): site/package.json site/package-lock.json | tool-node
	cd site && npm ci --ignore-scripts

$(BIN)/exercise: Makefile mk/site.mk | pip-check pip-show tool-node $(BIN)/cosmos-c
	@$(call launcher,PYTHONPATH=$$root/site:$$root \
		exec "$$root/.tools/venv/bin/python" -P -m cosmos_site.exercises)

.PHONY: site
site: $(BIN)/cosmos-c $(BIN)/cosmos $(BIN)/exercise $(CONFORM) $(SITE_BUNDLER) tool-node pip-site pip-show ## play, step through a turn, read the ports and take the lessons in a browser
	@PYTHONPATH=site:. "$(VENV_PYTHON)" -P -m cosmos_site $(ALL_PORTS)

SITE_PORT ?= 8000

.PHONY: serve-site exercises
serve-site: site ## serve the site to this machine alone, as the lab needs for Python
	@"$(VENV_PYTHON)" -m http.server --bind 127.0.0.1 --directory $(BUILD)/site $(SITE_PORT)

# test-site tries a sample of these. Asking for the ports provides their compilers.
test-site: ports
exercises: ports $(BIN)/cosmos-c $(BIN)/exercise pip-test pip-site ## every exercise in code, in every port: it fails as given and passes when solved
	EXERCISES=all $(PYTEST) site/tests/test_tasks.py

# Chromium is the quicker to drive, but only Firefox can be had without root.
BROWSERS ?= $(if $(shell command -v chromium),chromium,firefox)

test-site: export BROWSERS := $(BROWSERS)
test-site: site pip-test tool-sanitizer-cc $(BROWSERS:%=tool-%)
	$(PYTEST) site/tests --ignore site/tests/test_in_java.py

.PHONY: site-browsers
site-browsers: ## the site's tests in Firefox and in Chromium, with axe-core on every single page
	ALL_PAGES=1 $(MAKE) test-site BROWSERS="firefox chromium"

# The lessons' small examples come in Java too. Reading them needs the site, and so Node.
TESTS_java += $(if $(filter js,$(or $(PORTS),js)),test-site-java)
LINTS_java += lint-site-java
SITE_JAVA := $(wildcard site/examples/*.java site/exercises/*.java site/cosmos_site/workshop/*.java)

test-site-java: site pip-test tool-java
	$(PYTEST) site/tests/test_in_java.py

lint-site-java: $(JAVA_TOOLS)/fetched | tool-java
	@echo javac -Xlint:all -Werror, google-java-format site/
	@$(JAVAC) -Xlint:all -Werror -sourcepath java/src -implicit:none -d $(BUILD)/site-java $(SITE_JAVA)
	@$(JAVA_FORMAT) --dry-run --set-exit-if-changed $(SITE_JAVA)

lint-site-types: $(JS_LINTERS) $(SITE_BUNDLER) tool-node
	cd site && $(JS_TOOL)/tsc -p . && $(JS_TOOL)/tsc -p exercises

lint-site-code: $(JS_LINTERS) tool-node
	cd site && $(JS_TOOL)/eslint --max-warnings 0 browser exercises eslint.config.js

lint-site-format: $(JS_LINTERS) tool-node
	cd site && $(JS_TOOL)/prettier --log-level warn --check browser exercises styles eslint.config.js
