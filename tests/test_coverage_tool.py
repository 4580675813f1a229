"""`make coverage` fails for a line that no case runs, unless it is listed as out of reach."""

from tools.judge_coverage import OUT_OF_REACH, unexplained_lines


def report(missed):
    files = []
    for place, count in missed.items():
        file, function = place.split(":")
        lines = [{"function_name": function, "count": runs} for runs in [7, *[0] * count]]
        files.append({"file": file, "lines": lines})
    return files


def test_listed_lines_and_those_of_the_command_line_pass():
    assert unexplained_lines(report(OUT_OF_REACH | {"cli/play.c:choose_seed": 4})) == []


def test_a_missed_line_of_a_screen_is_named():
    (problem,) = unexplained_lines(report(OUT_OF_REACH | {"ui/map.c:show_map": 1}))
    assert "c/ui/map.c:show_map" in problem


def test_an_entry_excuses_just_as_many_lines_as_it_names():
    place, count = next(iter(OUT_OF_REACH.items()))
    for missed in (count - 1, count + 1):
        (problem,) = unexplained_lines(report(OUT_OF_REACH | {place: missed}))
        assert place in problem
