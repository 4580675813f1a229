# The C# port. No step leaves a build server running or sends telemetry.

ALL_PORTS += csharp
TESTS_csharp := test-csharp test-csharp-published
LINTS_csharp := lint-csharp
CLEAN += csharp/bin csharp/obj csharp/Tests/bin csharp/Tests/obj

CSHARP_INPUTS = csharp csharp/.editorconfig !csharp/bin !csharp/obj !csharp/Tests !csharp/*.md \
	mk/csharp.mk $(DATA)

# The SDK needs no ICU library in the invariant culture.
DOTNET_QUIET := DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 \
	DOTNET_GENERATE_ASPNET_CERTIFICATE=0 DOTNET_CLI_USE_MSBUILD_SERVER=0 MSBUILDDISABLENODEREUSE=1 \
	DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
DOTNET := $(DOTNET_QUIET) dotnet

# These shorten start-up, and .NET 8 takes them from the environment alone.
CSHARP_FAST_START := DOTNET_EnableDiagnostics=0 DOTNET_EnableWriteXorExecute=0

build-csharp: $(BIN)/cosmos-csharp

# The analyzers take longer than the compiler, so they are left to lint-csharp. MSBuild goes by the
# times of files, so what it kept of the last build is removed.
CSHARP_BUILD = $(call check_generated,csharp) \
	echo dotnet publish csharp/ && rm -rf $(BUILD)/csharp csharp/bin/Release csharp/obj/Release && \
	$(DOTNET) publish csharp/Cosmos.csproj --verbosity quiet -p:RunAnalyzers=false --output $(BUILD)/csharp && \
	$(call launcher,$(CSHARP_FAST_START) exec "$$root/.tools/bin/dotnet" "$$root/$(BUILD)/csharp/cosmos.dll")

$(BIN)/cosmos-csharp: FORCE | tool-dotnet
	$(call by_content,$(CSHARP_INPUTS),$(BUILD)/csharp,$(CSHARP_BUILD))

test-csharp: tool-dotnet
	@rm -rf csharp/Tests/bin csharp/Tests/obj/Debug csharp/bin/Debug csharp/obj/Debug
	$(DOTNET) run --project csharp/Tests --property:RunAnalyzers=false

SHELL_SCRIPTS += csharp/Tests/published.sh

test-csharp-published: $(BIN)/cosmos-c tool-dotnet
	$(DOTNET_QUIET) sh csharp/Tests/published.sh $(ROOT)/$(BIN)/cosmos-c

# Both projects are built first, so that no two steps restore one at once.
lint-csharp: $(BIN)/cosmos-csharp test-csharp
	$(DOTNET) format csharp/Cosmos.csproj --verify-no-changes --no-restore
	$(DOTNET) format csharp/Tests/Tests.csproj --verify-no-changes --no-restore --include csharp/Tests/
