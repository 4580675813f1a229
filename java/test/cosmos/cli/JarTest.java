package cosmos.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.ui.CatalogueGenerated.Language;
import cosmos.ui.CatalogueGenerated.Message;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A copy of the jar, outside the checkout, with no launcher and in an unfriendly locale. */
class JarTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @TempDir Path folder;

    /** The script is read by sh as UTF-8, whatever the locale of this test. */
    private String run(String script) throws IOException, InterruptedException {
        Files.copy(Path.of(System.getProperty("cosmos.jar")), folder.resolve("cosmos.jar"));
        Files.writeString(
                folder.resolve("script"),
                """
                set -e
                jar=$PWD/cosmos.jar
                cosmos() { "$JAVA" -Duser.language=tr -Duser.country=TR -jar "$jar" "$@"; }
                """
                        + script);
        ProcessBuilder builder = new ProcessBuilder("sh", "script");
        builder.environment().put("JAVA", JAVA.toString());
        builder.environment().put("LC_ALL", "C");
        Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    @Test
    void playsAndSaves() throws IOException, InterruptedException {
        String output = run("printf 'END\\nQUIT\\n' | cosmos --seed=7 --lang=bg");
        assertTrue(output.contains("\nХод 2\n"), output);
        assertTrue(
                output.endsWith("> quit\n" + Message.ENDING_GOODBYE.text(1, Language.BG) + "\n"),
                output);
        assertTrue(Files.readString(folder.resolve("saves/slot0.sav")).contains("\nturn=2\n"));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere the JVM decodes paths itself")
    void pathsKeepTheirLetters() throws IOException, InterruptedException {
        String output =
                run(
                        """
                        mkdir игра
                        cd игра
                        echo end | cosmos --seed=7 --saves=größer > played
                        ls größer
                        cosmos --verify-save größer/slot0.sav
                        cd ..
                        rm -r игра
                        """);
        assertEquals("slot0.sav\ngrößer/slot0.sav: ok\n", output);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere it cannot be found out")
    void aClosedInputIsRefused() throws IOException, InterruptedException {
        assertEquals(
                "cosmos: standard input: it cannot be read as a file\n1\n",
                run("cosmos --checksum <&- || echo $?"));
    }
}
