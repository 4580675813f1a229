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
JAVA_TOOLS := $(TOOLS)/java-tools
JAVA := $(TOOLS)/bin/java
JAVAC := $(TOOLS)/bin/javac @java/javac.options
JAVA_FORMAT := $(JAVA) -jar $(JAVA_TOOLS)/format.jar --aosp

# These only save time; `java -jar` alone gives the same bytes. With less inlining, the compiler is
# done early in a simulation. The log would tell, on standard output, of an archive that no longer
# fits the JDK.
JAVA_RUN_FLAGS := -XX:FreqInlineSize=60 -XX:InlineSmallCode=600 -XX:-UsePerfData -Xlog:disable
# Only G1 can use archived objects. The JVM refuses a second collector or a heap that contradicts
# another, so the launcher leaves these out when the environment has options for Java.
JAVA_MEMORY_FLAGS := -XX:+UseG1GC -Xms32m -Xmn16m
JAVA_CHOOSE_MEMORY := case "$${JAVA_TOOL_OPTIONS-} $${JDK_JAVA_OPTIONS-} $${_JAVA_OPTIONS-}" in \
	*-X*|*@*) ;; *) set -- $(JAVA_MEMORY_FLAGS) "$$@" ;; esac

build-java: $(BIN)/cosmos-java

# The shell lists the sources, since they may change between two attempts at a build.
JAVA_COMPILE = $(call check_generated,java) echo javac java/ && rm -rf java/build/classes && \
	javac @java/javac.options -d java/build/classes $$(find java/src -name '[A-Za-z]*.java') && \
	jar --create --file $(JAVA_JAR) --main-class cosmos.cli.Main -C java/build/classes .
JAVA_INPUTS = java/src java/javac.options $(DATA)

$(JAVA_JAR): FORCE | tool-java
	$(call by_content,$(JAVA_INPUTS),,$(JAVA_COMPILE))

# On the boot class path the jar is opened by the JVM itself, which is quicker than a class loader,
# and can open a path with non-ASCII letters in any locale.
java_main = -Xbootclasspath/a:"$(1)/$(JAVA_JAR)" cosmos.cli.Main

# Class data sharing: the classes and lambdas that a short game uses, already parsed and linked.
# The archive holds the jar's path, so a moved checkout makes it again. The jar is asked for once
# more, in case a source is saved between the two steps.
JAVA_LAUNCHER = $(call when_changed,$(JAVA_JAR),$(JAVA_INPUTS),,$(JAVA_COMPILE)) && \
	rm -rf $(JAVA_ARCHIVE) java/build/saves && \
	unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS && \
	java -XX:DumpLoadedClassList=java/build/classes.txt $(call java_main,.) --seed=7 \
		--saves=java/build/saves --record=java/build/warm-up.replay < java/warm-up.txt > /dev/null && \
	java -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile=java/build/classes.txt \
		-XX:SharedArchiveFile=$(JAVA_ARCHIVE) -Xbootclasspath/a:$(ROOT)/$(JAVA_JAR) > java/build/archive.log && \
	$(call launcher,set -- $(JAVA_RUN_FLAGS) -XX:SharedArchiveFile="$$root/$(JAVA_ARCHIVE)" \
		$(call java_main,$$root) "$$@"; $(JAVA_CHOOSE_MEMORY); exec "$$root/.tools/bin/java")

$(BIN)/cosmos-java: $(JAVA_JAR) FORCE
	$(call by_content,$(JAVA_INPUTS) java/warm-up.txt mk/java.mk,$(JAVA_JAR) $(JAVA_ARCHIVE),$(JAVA_LAUNCHER))

$(JAVA_TOOLS)/fetched: java/tools/pom.xml | tool-java tool-maven
	rm -rf $(@D)
	$(TOOLS)/bin/mvn --batch-mode --quiet --file $< -Ddestination=$(@D) validate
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
