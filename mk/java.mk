# The Java port. Building needs only a JDK; Maven fetches the formatter, the linter and JUnit.

ALL_PORTS += java
TESTS_java := test-java
LINTS_java := lint-java-compiler lint-java-format lint-java-style
CLEAN += java/build

JAVA_SOURCES := $(wildcard java/src/cosmos/*/*.java)
JAVA_TESTS := $(wildcard java/test/cosmos/*/*.java)
JAVA_WRITTEN := $(filter-out %Generated.java,$(JAVA_SOURCES) $(JAVA_TESTS))
JAVA_JAR := java/build/cosmos.jar
JAVA_ARCHIVE := java/build/cosmos.jsa
JAVA_TOOLS := $(TOOLS)/java-tools
JAVA := $(TOOLS)/bin/java
JAVAC := $(TOOLS)/bin/javac @java/javac.options
JAVA_FORMAT := $(JAVA) -jar $(JAVA_TOOLS)/format.jar --aosp

# These only save time; `java -jar` alone gives the same bytes. Only G1 can use archived objects.
# With less inlining, the compiler is done early in a simulation. The log would tell, on standard
# output, of an archive that no longer fits the JDK.
JAVA_RUN_FLAGS := -XX:+UseG1GC -Xms32m -Xmn16m -XX:FreqInlineSize=60 -XX:InlineSmallCode=600 \
	-XX:-UsePerfData -Xlog:disable

build-java: $(BIN)/cosmos-java

$(JAVA_JAR): $(JAVA_SOURCES) java/javac.options | tool-java
	@rm -rf java/build/classes
	@echo javac java/
	@$(JAVAC) -d java/build/classes $(JAVA_SOURCES)
	@$(TOOLS)/bin/jar --create --file $@ --main-class cosmos.cli.Main -C java/build/classes .

# Class data sharing: the classes that a short game uses, already parsed, verified and linked.
$(JAVA_ARCHIVE): $(JAVA_JAR) java/warm-up.txt mk/java.mk
	@rm -rf $@ java/build/saves
	@$(JAVA) $(JAVA_RUN_FLAGS) -XX:DumpLoadedClassList=java/build/classes.txt -jar $(JAVA_JAR) \
		--seed=7 --saves=java/build/saves --record=java/build/warm-up.replay \
		< java/warm-up.txt > /dev/null
	@$(JAVA) -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile=java/build/classes.txt \
		-XX:SharedArchiveFile=$@ -cp $(ROOT)/$(JAVA_JAR) > java/build/archive.log

$(BIN)/cosmos-java: $(JAVA_ARCHIVE)
	$(call launcher,exec "$$root/.tools/bin/java" $(JAVA_RUN_FLAGS) \
		-XX:SharedArchiveFile="$$root/$(JAVA_ARCHIVE)" -jar "$$root/$(JAVA_JAR)")

$(JAVA_TOOLS)/fetched: java/tools/pom.xml | tool-java
	@$(MAKE) tool-maven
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
