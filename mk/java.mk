# The Java port. Building needs only a JDK; Maven fetches the formatter, the linter and JUnit.

ALL_PORTS += java
TESTS_java := test-java
LINTS_java := lint-java-compiler lint-java-format lint-java-style
CLEAN += java/build

java_files = $(sort $(shell [ ! -d $(1) ] || find $(1) -name '[A-Za-z]*.java'))
JAVA_SOURCES := $(call java_files,java/src)
JAVA_TESTS := $(call java_files,java/test)
JAVA_WRITTEN := $(filter-out %Generated.java,$(JAVA_SOURCES) $(JAVA_TESTS))
JAVA_JAR := java/build/cosmos.jar
JAVA_ARCHIVE := java/build/cosmos.jsa
JAVA_SCRIPTS := java/tools/archive.sh java/tools/start.sh
JAVA_TOOLS := $(TOOLS)/java-tools
JAVA := $(TOOLS)/bin/java
JAVAC := $(TOOLS)/bin/javac @java/javac.options
JAVA_FORMAT := $(JAVA) -jar $(JAVA_TOOLS)/format.jar --aosp

build-java: $(BIN)/cosmos-java

# The shell lists the sources, since they may change between two attempts at a build.
JAVA_COMPILE = $(call check_generated,java) echo javac java/ && rm -rf java/build/classes && \
	javac @java/javac.options -d java/build/classes $$(find java/src -name '[A-Za-z]*.java') && \
	jar --create --file $(JAVA_JAR) --main-class cosmos.cli.Main -C java/build/classes .
JAVA_INPUTS = java/src java/javac.options $(DATA)

$(JAVA_JAR): FORCE | tool-java
	$(call by_content,$(JAVA_INPUTS),,$(JAVA_COMPILE))

# A JDK whose own path has non-ASCII letters, as under such a home folder, finds its libraries only
# in a locale that has those letters.
JAVA_LOCALE = $(if $(shell readlink -f $(JAVA) | LC_ALL=C tr -d ' -~'),export LC_ALL=C.UTF-8;)

# The jar is asked for again, in case a source was saved after its own step. The archive holds the
# jar's path, so a moved checkout makes it afresh.
JAVA_LAUNCHER = $(call when_changed,$(JAVA_JAR),$(JAVA_INPUTS),,$(JAVA_COMPILE)) && \
	sh java/tools/archive.sh $(ROOT)/$(JAVA_JAR) $(ROOT)/$(JAVA_ARCHIVE) && \
	$(call launcher,$(JAVA_LOCALE) . "$$root/java/tools/start.sh")
JAVA_LAUNCHER_INPUTS = $(JAVA_INPUTS) $(JAVA_SCRIPTS) java/warm-up.txt mk/java.mk
SHELL_SCRIPTS += $(JAVA_SCRIPTS)

$(BIN)/cosmos-java: $(JAVA_JAR) FORCE
	$(call by_content,$(JAVA_LAUNCHER_INPUTS),$(JAVA_JAR) $(JAVA_ARCHIVE),$(JAVA_LAUNCHER))

# Maven would otherwise write to the account's home, even where that is not HOME or does not exist.
$(JAVA_TOOLS)/fetched: java/tools/pom.xml | tool-java tool-maven
	rm -rf $(@D)
	$(TOOLS)/bin/mvn --batch-mode --quiet --file $< -Ddestination=$(@D) \
		-Dmaven.repo.local=$(TOOLS)/maven-downloads validate
	@touch $@

test-java: $(JAVA_JAR) $(JAVA_TOOLS)/fetched
	@rm -rf java/build/tests
	@$(JAVAC) -cp $(JAVA_JAR):$(JAVA_TOOLS)/junit.jar -d java/build/tests $(JAVA_TESTS)
	$(JAVA) -Dcosmos.jar=$(JAVA_JAR) -jar $(JAVA_TOOLS)/junit.jar execute --disable-banner \
		--details=summary --fail-if-no-tests --class-path $(JAVA_JAR):java/build/tests \
		--scan-class-path java/build/tests

lint-java-compiler: $(JAVA_TOOLS)/fetched | tool-java
	@echo javac -Xlint:all -Werror java/
	@$(JAVAC) -Xlint:all -Werror -cp $(JAVA_TOOLS)/junit.jar -d java/build/lint \
		$(JAVA_SOURCES) $(JAVA_TESTS)

lint-java-format: $(JAVA_TOOLS)/fetched | tool-java
	@echo google-java-format java/
	@$(JAVA_FORMAT) --dry-run --set-exit-if-changed $(JAVA_WRITTEN)

lint-java-style: $(JAVA_TOOLS)/fetched | tool-java
	@echo checkstyle java/
	@$(JAVA) -cp '$(JAVA_TOOLS)/checkstyle/*' com.puppycrawl.tools.checkstyle.Main \
		-c java/tools/checkstyle.xml $(JAVA_WRITTEN)

.PHONY: format-java
format-java: $(JAVA_TOOLS)/fetched | tool-java ## rewrite the Java port in its formatter's layout
	@$(JAVA_FORMAT) --replace $(JAVA_WRITTEN)
