import re
import shlex
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conform.suite import load_suite
from conform_cosmos.arithmetic import draws_between
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate import places
from conform_cosmos.locate.location import Location
from conform_cosmos.locate.places import Place, find_source
from scratch import CHECKOUT, clean_environment


def located(game, fault, *arguments, commands=None):
    if commands is not None:
        arguments = (*arguments, "--commands", game.write("commands", commands))
    done = game.faulty(fault).conform("locate", *arguments)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout


def test_a_late_game_of_a_simulation_is_narrowed_to_its_field(game):
    done = game.faulty("late-metal").conform("locate", "--seed=7", "--games=60")
    assert done.returncode == 1
    assert "first difference: game 34 (seed 41), turn 9, phase battles\n" in done.stdout
    ours, theirs = re.search(
        r"`empire.1` is (\S+) in c and (\S+) in bad \(metal\)", done.stdout
    ).groups()
    assert int(theirs.split(",")[6]) == int(ours.split(",")[6]) + 1
    assert "the state drifted before the dice did" in done.stdout
    assert 'read "4. Battles" in docs/spec/rules.md' in done.stdout
    assert game.follow(done, "repeat").stdout == done.stdout

    by_hand = shlex.split(re.search("by hand: (.*)", done.stdout)[1])
    assert {"--seed=40", "--simulate=2"} <= set(by_hand)
    subprocess.run(by_hand, cwd=game.root, env=clean_environment(), check=True, capture_output=True)
    assert f"empire.1={ours}\n" in (game.root / "trace.txt").read_text()


def test_an_early_drift_spares_the_rest_of_a_long_simulation(game):
    told = located(game, "late-metal", "--seed=36", "--games=1000000000")
    assert "game 5 (seed 41), turn 9" in told


def test_seeds_wrap(game):
    told = located(game, "late-metal", "--seed=4294967294", "--games=50")
    assert "game 43 (seed 41), turn 9" in told


def test_extra_draws_are_counted(game):
    told = located(game, "extra-draws", "--seed=7", "--games=2")
    assert "game 0 (seed 7), turn 4, phase movement" in told
    assert "the dice drifted before the state did" in told
    assert "2 extra draws; this step's draws are 0 in c and 2 in bad" in told
    assert '"3. Movement"' in told


def test_a_missing_draw_belongs_to_its_command(game):
    commands = b"# a comment\nend\r\n\xff\nmap\n  AUTO   5\nend\n"
    told = located(game, "missing-draw", "--seed=7", commands=commands)
    assert "command 3 (`auto 5`, input line 5), turn 3, phase event" in told
    assert "missing draw" in told


def test_a_drift_that_heals_shows_though_the_output_agrees(game):
    told = located(game, "heals", "--seed=7", "--games=1")
    assert "turn 5, phase battles" in told
    assert re.search(r"`stats` is .* \(battles\)", told)
    assert "the states agree again one step later" in told


def test_phases_in_another_order(game):
    told = located(game, "phase-order", "--seed=7", "--games=1")
    assert "the phases run in another order" in told
    assert '"A turn"' in told


def test_a_fault_in_the_dice_is_not_blamed_on_a_phase(game):
    told = located(game, "signed-shift", "--seed=7", "--games=1")
    assert "first difference: the dice, draw" in told
    assert '"The generator" in docs/spec/dice.md' in told


def test_a_fault_in_the_galaxy_is_not_blamed_on_a_phase(game):
    told = located(game, "galaxy", "--seed=7", "--systems=9", "--empires=3", commands="end\n")
    assert "first difference: the galaxy of seed 7" in told
    assert "`empires` is 3 in c and 2 in bad" in told


@pytest.mark.parametrize("commands", ["end\n", ""])
def test_a_fault_in_the_loader_is_not_blamed_on_a_phase_or_a_screen(game, commands):
    subprocess.run([game.program, "--seed=7"], input=b"save 1\n", cwd=game.root, check=True)
    game.write("golden/play/resume.given/a.sav", (game.root / "saves/slot1.sav").read_bytes())
    game.blessed("resume", "--load a.sav", commands)
    told = located(game, "loader", "--port=bad", "play/resume")
    assert "the state before anything is played" in told
    assert "(progress)" in told
    assert '"Loading"' in told


@pytest.mark.parametrize(
    ("fault", "language", "expected"),
    [
        (
            "wording",
            "en",
            ["command 2 (`tech`)", "`Technologies` in bad", '"Technologies" in docs'],
        ),
        ("padding", "bg", ["likely cause: padding by bytes", '"Width"']),
    ],
)
def test_only_the_text_differs(game, fault, language, expected):
    told = located(game, fault, "--seed=7", f"--lang={language}", commands="end\ntech\nemp\n")
    assert "the state agrees and only the text differs: 13 steps traced" in told
    assert [text for text in expected if text not in told] == []


def test_a_checksum_over_bytes(game):
    game.blessed("sum", "--checksum", "plain\nБъ\n")
    game.blessed("save", "--seed=7 --lang=bg", "save 1\n")
    assert "it sums UTF-8 bytes" in located(game, "bytes", "--port=bad", "play/sum")
    told = located(game, "bytes", "--port=bad", "play/save")
    assert "file saves/slot1.sav" in told
    assert '"The checksum"' in told


def test_a_crash_is_narrowed(game):
    told = located(game, "crash", "--seed=7", "--games=60")
    assert "game 34 (seed 41), the first that bad cannot finish" in told
    assert "killed by signal 9" in told
    told = located(game, "crash", "--seed=41", commands="auto 3\nmap\nauto 20\nmap\n")
    assert "command 3 (`auto 20`), which bad cannot finish" in told


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ('case "$*" in *--jobs*) exit 3 ;; esac; exec GAME "$@"', "without `--jobs`, bad agrees"),
        (
            'GAME "$@"; case "$*" in *csv*) ;; *) exit 3 ;; esac',
            "first difference: the exit status",
        ),
    ],
)
def test_no_game_is_blamed_for_what_is_not_its_fault(game, script, expected):
    game.blessed("table", "--simulate=20 --jobs=2")
    game.port("bad", script.replace("GAME", str(game.program)))
    told = game.conform("locate", "--port=bad", "play/table").stdout
    assert expected in told
    assert "cannot finish" not in told


def test_a_port_that_writes_no_trace_is_not_said_to_agree_in_state(game):
    game.port("bad", "echo hello")
    done = game.conform("locate", "--seed=7")
    assert done.returncode == 1
    assert "bad wrote no trace line" in done.stdout
    assert "state agrees" not in done.stdout


def test_a_drift_past_the_limit_on_output_is_found(game):
    game.settings["max_output"] = "1500"
    assert "game 34 (seed 41), turn 9" in located(game, "late-metal", "--seed=7", "--games=40")


def test_a_game_that_differs_only_after_many_others_is_named(game):
    game.port("bad", f'{game.program} "$@" | sed "/^37,/s/[0-9]*$/1/"')
    done = game.conform("locate", "--seed=7", "--games=40")
    assert done.returncode == 1
    assert "first difference: game 30 (seed 37)\n" in done.stdout


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('case "$*" in *--trace*) kill -9 $$ ;; esac; exec GAME "$@"', "did not end well"),
        ('case "$*" in *--trace*) exit ;; esac; exec GAME "$@"', "wrote no trace"),
        ('GAME "$@" | head -n 14', "printed 13 rows for 20 games"),
    ],
)
def test_nothing_is_claimed_of_what_the_reference_did_not_finish(game, script, message):
    for name in ("c", "same"):
        game.port(name, script.replace("GAME", str(game.program)))
    done = game.conform("locate", "--seed=7", "--games=20")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_wrong_load_is_not_put_down_to_turns_or_draws(game):
    subprocess.run([game.program, "--seed=7"], input=b"auto 9\n", cwd=game.root, check=True)
    (game.root / "golden/play/back.given").mkdir(parents=True)
    (game.root / "saves").rename(game.root / "golden/play/back.given/saves")
    game.blessed("back", "--seed=7", "auto 5\nload backup\n")
    game.port("bad", f'sed "s/load backup/load 0/" | {game.program} "$@"')
    told = game.conform("locate", "--port=bad", "play/back").stdout
    assert "command 2 (`load backup`)" in told
    assert "`turn` is 10 in c and 6 in bad" in told
    assert '"The autosave and its backup"' in told
    assert "likely cause" not in told


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("s/enemy_frigates/enemy_cruisers/", r"sensor `enemy_frigates` is \d+ in c and \d+ in bad"),
        ("s/lance/flak/", r"B \(b.doctrine\)\n  it is lance in c and flak in bad\n  read"),
    ],
)
def test_the_arena_is_narrowed_to_a_fight_a_round_and_a_tactic(game, edit, expected):
    game.write("golden/play/arena.given/a.doctrine", "jam\n")
    program = "round 2 < if early enemy_frigates 6 % round 3 = if late end late: lance end early: 0"
    game.write("golden/play/arena.given/b.doctrine", program)
    game.blessed("arena", "--arena a.doctrine b.doctrine --games=50")
    misread = f"for f in *.doctrine; do cp $f $f.kept; sed '{edit}' $f.kept > $f; done"
    restore = "for f in *.doctrine; do mv $f.kept $f; done"
    game.port("bad", f'{misread}; {game.program} "$@"; {restore}')
    told = game.conform("locate", "--port=bad", "play/arena").stdout
    assert re.search(r"difference: fight \d \(seed \d+\), round [2-6], the tactic of B", told)
    assert re.search(expected, told)


def test_a_late_fight_is_found_from_the_totals(game):
    game.write("golden/play/arena.given/a.doctrine", "jam\n")
    game.blessed("arena", "--arena a.doctrine a.doctrine --games=50")
    late = 'case "$*" in *--games=3[1-9]*|*--games=[45]?*) GAME "$@"; echo 1; exit; esac'
    game.port("bad", f'{late}; exec GAME "$@"'.replace("GAME", str(game.program)))
    told = game.conform("locate", "--port=bad", "play/arena").stdout
    assert "first difference: fight 30 (seed 37)\n  the totals agree over 30 fights" in told


def test_agreement(game):
    game.blessed("one", "--seed=7", "auto 9\n")
    game.faulty("none")
    assert game.conform("locate", "--seed=7", "--games=2").stdout.startswith("bad agrees with c")
    assert game.conform("locate").returncode == 0


def test_run_locates_its_first_failure_and_locate_finds_the_same(game):
    game.blessed("a-fine", "--seed=7", "end\n")
    game.blessed("b-long", "--seed=7", "auto 30\n")
    game.blessed("c-long", "--seed=8", "auto 30\n")
    done = game.faulty("extra-draws").conform("run", "--html=report.html")
    where = "first difference: game 0, command 1 (`auto 30`), turn 4, phase movement"
    assert done.stdout.count("first difference") == 1
    assert where in done.stdout
    assert "2 extra draws" in (game.root / "report.html").read_text()
    assert where in game.follow(done, "locate").stdout
    assert f"=== play/b-long on bad\n{where}" in game.conform("locate").stdout


def test_without_a_reference_a_golden_trace_serves(game):
    game.blessed("traced", "--seed=41 --trace=t --trace-state", "auto 10\n")
    game.blessed("untraced", "--seed=41", "auto 10\n")
    del game.settings["reference"], game.rows["c"]
    told = located(game, "late-metal", "--port=bad", "play/traced")
    assert "turn 9, phase battles" in told
    assert "in the golden files and" in told
    done = game.conform("locate", "--port=bad", "play/untraced")
    assert done.returncode == 2
    assert "supply it with --reference" in done.stderr


def test_a_reference_that_left_the_golden_files_is_named(game):
    game.blessed("traced", "--seed=41 --trace=t --trace-state", "auto 10\n")
    game.rows["c"] += '\nenv.FAULT = "late-metal"'
    told = game.conform("run").stdout
    assert "turn 9, phase battles" in told
    assert "c itself fails this case" in told


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed=-1"], "from 0 to 4294967295"),
        (["--seed=1", "play"], "either cases or a seed"),
        (["--commands=conform.toml"], "needs --seed"),
        (["--seed=1", "--commands=nowhere"], "nowhere"),
        (["--seed=1", "--cmd=./missing"], "is missing"),
        (["--seed=1", "--cmd=sh -c 'exit 127'"], "could not start"),
        (["--seed=1"], "no port but the reference"),
    ],
)
def test_what_cannot_be_done(game, arguments, message):
    done = game.conform("locate", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_port_that_gives_up_is_not_told_to_flush(game):
    game.case("play/draws", "cosmos --rng=3")
    assert game.conform("bless", "--repeat=2").returncode == 0
    game.port("bad", "echo 'no such flag' >&2; exit 3")
    done = game.conform("locate", "--port=bad", "play/draws")
    assert "first difference: bad stopped with an error" in done.stdout
    assert "its standard error starts `no such flag`" in done.stdout
    assert "flush" not in done.stdout


@given(st.integers(0, 2**32 - 1), st.integers(0, 5000))
def test_draws_are_counted_from_the_dice(state, draws):
    assert draws_between(state, (state + draws * 0x6D2B79F5) % 2**32) == draws
    assert draws_between(state, (state - (draws + 1) * 0x6D2B79F5) % 2**32) is None


def test_options_are_read_as_the_game_reads_them():
    words = ("--seed", "5", "--plain", "--seed=6", "--verify-save", "a.sav", "--trace", "t")
    assert Invocation(words).options == {"seed": "6", "plain": "", "verify-save": "", "trace": "t"}
    assert Invocation(words).without("seed", "trace").arguments == words[2:3] + words[4:6]


def undefined(name, wanted):
    port = load_suite(CHECKOUT).port(name)
    return [place for place in wanted if not find_source(port, place)]


def every_place():
    tables = [each.values() if isinstance(each, dict) else [each] for each in vars(places).values()]
    named = {place for table in tables for place in table if isinstance(place, Place)}
    assert len(named) > 50
    return named


def test_every_place_is_a_function_of_the_reference():
    assert undefined("c", every_place()) == []


def test_every_place_is_a_heading_of_the_specification():
    pages = {path.name: path.read_text() for path in (CHECKOUT / "docs/spec").glob("*.md")}
    headings = {(name, h) for name in pages for h in re.findall("(?m)^#+ (.*)", pages[name])}
    assert {(place.page, place.heading) for place in every_place()} - headings == set()


def test_a_function_is_named_only_with_a_file_to_open():
    suite, location = load_suite(CHECKOUT), Location("here", [], [places.PHASES["battles"]])
    heading, function = location.hints(suite, suite.port("js"))
    assert re.fullmatch(r"see `resolve_battles` in \S+\.c:\d+ and \S+\.js:\d+", function)
    assert location.hints(replace(suite, ports={}), suite.port("js")) == [heading]


@pytest.mark.parametrize("name", ["js", "python", "java", "csharp"])
def test_every_phase_and_action_is_found_in_the_port(name):
    assert undefined(name, [places.DICE, *places.PHASES.values(), *places.ACTIONS.values()]) == []


def test_a_call_is_not_taken_for_the_definition(tmp_path):
    (tmp_path / "Rules").mkdir()
    lines = [
        "int Go() {",
        "  return ResolveBattles(",
        "}",
        "public static void ResolveBattles(W w)",
    ]
    (tmp_path / "Rules/Battle.cs").write_text("\n".join(lines))
    port = replace(load_suite(CHECKOUT).port("c"), root=tmp_path, sources=("*/*.cs",))
    assert find_source(port, places.PHASES["battles"]).endswith("Rules/Battle.cs:4")
