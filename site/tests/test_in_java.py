"""What a reader who knows only Java types. `make test-site-java` runs this, and provides Java."""

from typing_along import EXAMPLE, LESSONS, commands_in, html_of, type_in_order


def test_each_small_example_prints_in_java_what_the_page_shows(tmp_path):
    examples = [example[0] for name in LESSONS for example in EXAMPLE.finditer(html_of(name))]
    shown = commands_in("".join(examples), "java")
    assert sum(run.command.startswith("java ") for run in shown) == len(LESSONS) - 1
    assert type_in_order([run.command for run in shown], tmp_path.resolve()) == shown


def test_the_exercises_that_start_from_java_fail_as_given_and_pass_when_mended(tmp_path):
    checks = ["exercise drift 'java DriftingDice'", "exercise determinism 'java Tie'"]
    runs = type_in_order(
        [
            'cp "$COSMOS"/site/exercises/*.java . && javac *.java',
            *checks,
            "sed -i.old 's/mixed >> 7/mixed >>> 7/' DriftingDice.java",
            "sed -i.old 's/empire : living/empire : Empire.values()/' Tie.java && javac *.java",
            *checks,
        ],
        tmp_path.resolve(),
    )
    assert [run.status for run in runs] == [0, 1, 1, 0, 0, 0, 0], runs
    assert "draw " in runs[1].output
    assert "DEPENDS ON hash-seed" in runs[2].output
