"""`make mutants` on a small program whose mutants have known fates, and its lists of survivors."""

import os
import subprocess

import pytest

from conform.errors import ConformError
from conform.suite import load_suite
from launchers import CHECKOUT
from tools.mutants.__main__ import require_landlock
from tools.mutants.campaign import Campaign, Fate, Trial, first_counted
from tools.mutants.cases import Golden
from tools.mutants.fuzzer import Fuzzer
from tools.mutants.reasons import Excuse, Reasons
from tools.mutants.sample import Mutant, in_seeded_order, mutants_of
from tools.mutants.sources import Sources
from tools.mutants.verdict import figures, problem_of

HEADER = """\
enum { EACH = 7 };
int price(int count);
"""
RULE = """\
#include "rules/price.h"
#include <stdio.h>
#include <stdlib.h>
int price(int count) {
    int *volatile kept = malloc(sizeof *kept);
    *kept = count * EACH; /* before the discount */
    int total = count > 50 ? 0 : *kept;
    if (count == 4) {
        total -= 1;
    }
    free(kept);
    return total;
}
"""
MAIN = """\
#include "rules/price.h"
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) { printf("%d\\n", price(atoi(words[count - 1]))); }
"""
SUITE = """\
program = "shop"
stages = ["play"]
[ports.c]
command = ["shop"]
[ports.c-sanitized]
command = ["shop"]
"""
SHOP = {
    "c/rules/price.h": HEADER,
    "c/rules/price.c": RULE,
    "c/cli/main.c": MAIN,
    "c/tests/main.c": "int main(void) { return 1 + 1; }\n",
    "c/rules/tables_generated.c": "int table = 2 + 2;\n",
    "conform.toml": SUITE,
    "golden/play/three.cmd": "shop 3\n",
    "golden/play/three.out": "21\n",
    "golden/play/four.cmd": "shop 4\n",
    "golden/play/four.out": "27\n",
}


class ShopFuzzer:
    """Stands in for the game's fuzzer. It knows one input that no case has."""

    digest = "fifty"

    def difference(self, name, program, unchanged):
        outputs = {subprocess.check_output([path, "50"]) for path in (program, unchanged)}
        return "fifty.cmd" if len(outputs) > 1 else ""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def open_shop(folder, changes=None, quick=True):
    write(folder, SHOP | (changes or {}))
    return Campaign(
        load_suite(folder),
        Sources(folder / "c"),
        ShopFuzzer(),
        store=folder / "store",
        scratch=folder,
        jobs=1,
        quick=quick,
    )


def mutant_at(line, after, file="rules/price.c"):
    real = next(mutant for mutant in mutants_of(file, SHOP[f"c/{file}"]) if mutant.line == line)
    return Mutant(file, line, real.before, after, real.function, real.twin, real.spans)


@pytest.fixture(scope="module", autouse=True)
def compilers():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(CHECKOUT / ".tools/bin"), prepend=os.pathsep)
        yield


@pytest.fixture(scope="module")
def campaign(tmp_path_factory, compilers):
    return open_shop(tmp_path_factory.mktemp("shop"), quick=False)


@pytest.fixture
def runs(monkeypatch):
    """The ids of the cases that are run on a mutant."""
    ids, is_passed_by = [], Golden.is_passed_by

    def watched(case, program, *rest):
        ids.extend([case.id] * program.name.startswith("mutant"))
        return is_passed_by(case, program, *rest)

    monkeypatch.setattr(Golden, "is_passed_by", watched)
    return ids


@pytest.mark.parametrize(
    ("line", "after", "fate"),
    [
        (9, "total -= ;", Fate.INVALID),
        (9, "total = total - 1;", Fate.UNCHANGED),
        (9, "total -= 2;", Fate.CAUGHT),
        (8, "if (count <= 4) {", Fate.CAUGHT),
        (11, "abort();", Fate.CAUGHT),
        (9, "for (;;) {}", Fate.CAUGHT),
        (11, "free(kept); total += 0 * *(volatile int *)kept;", Fate.CAUGHT_SANITIZED),
        (7, "int total = count >= 50 ? 0 : *kept;", Fate.FUZZED),
        (7, "int total = count > 51 ? 0 : *kept;", Fate.SURVIVED),
    ],
)
def test_each_mutant_meets_its_fate(campaign, line, after, fate):
    assert campaign.try_mutant(mutant_at(line, after)).fate is fate


def test_a_mutant_of_a_header_reaches_the_files_that_include_it(campaign):
    mutant = mutant_at(1, "enum { EACH = 8 };", "rules/price.h")
    assert campaign.try_mutant(mutant).fate is Fate.CAUGHT


def test_a_mutant_cannot_write_outside_its_folder(campaign, tmp_path):
    try:
        require_landlock()
    except ConformError as error:
        pytest.skip(str(error))
    stray = mutant_at(9, f'total -= fopen("{tmp_path}/stray", "w") != NULL;')
    assert campaign.try_mutant(stray).fate is Fate.CAUGHT
    assert not (tmp_path / "stray").exists()


def test_only_cases_that_reach_the_line_are_run_and_only_once(tmp_path, runs):
    survivor = mutant_at(9, "total = total > 25 ? 27 : 0;")
    assert open_shop(tmp_path).try_mutant(survivor).fate is Fate.SURVIVED
    assert open_shop(tmp_path).try_mutant(survivor).fate is Fate.SURVIVED
    assert runs == ["play/four"]


def test_a_kept_result_does_not_outlast_a_change_of_the_cases_or_the_source(tmp_path):
    mutant = mutant_at(7, "int total = count > 40 ? 0 : *kept;")
    assert open_shop(tmp_path).try_mutant(mutant).fate is Fate.SURVIVED
    many = {"golden/play/three.cmd": "shop 45\n", "golden/play/three.out": "315\n"}
    assert open_shop(tmp_path, many).try_mutant(mutant).case == "play/three"
    special = RULE.replace("return total;", "return count == 45 ? 315 : total;")
    shop = open_shop(tmp_path, many | {"c/rules/price.c": special})
    assert shop.try_mutant(mutant).fate is Fate.SURVIVED


def test_cases_that_fail_anyway_stop_the_run(tmp_path):
    with pytest.raises(ConformError, match="fails play/three with no mutant"):
        open_shop(tmp_path, {"golden/play/three.out": "22\n"})


def test_the_games_fuzzer_writes_a_case_for_a_program_that_differs(reference, tmp_path):
    write(tmp_path, {"wrong": f'#!/bin/sh\n"{reference.path}" "$@"\necho more\n'})
    (tmp_path / "wrong").chmod(0o755)
    fuzzer = Fuzzer(CHECKOUT, tmp_path / "findings", rounds=1)
    case = fuzzer.difference("00000000aa", tmp_path / "wrong", CHECKOUT / reference.path)
    assert case.startswith(str(tmp_path / "findings/00000000aa"))
    assert "\ncosmos " in (tmp_path / case).read_text()


def order(folder, seed=1):
    return in_seeded_order(Sources(folder / "c"), seed)


def test_the_order_follows_the_seed(tmp_path):
    write(tmp_path, SHOP)
    assert order(tmp_path, 1) != order(tmp_path, 2)
    assert set(order(tmp_path, 1)) == set(order(tmp_path, 2))


def test_an_id_outlasts_comments_and_edits_elsewhere(tmp_path):
    def ids():
        return [mutant.id for mutant in order(tmp_path) if mutant.function == "price"]

    write(tmp_path, SHOP)
    before = ids()
    twin = "/* A line\n * like another. */\nvoid less(int total) {\n    total -= 1;\n}\n"
    write(tmp_path, {"c/rules/price.c": twin + RULE.replace("-= 1;", "-= 1; // a gift")})
    assert ids() == before


def test_the_written_code_of_the_program_is_mutated_even_beside_a_comment(tmp_path):
    write(tmp_path, SHOP | {"c/new/room/sum.c": "int a[] = {-1};\nint b = 2 + 3;\n"})
    lines = {(mutant.file, mutant.line) for mutant in order(tmp_path)}
    assert {("rules/price.c", 6), ("rules/price.h", 1), ("new/room/sum.c", 2)} <= lines
    assert not {file for file, _ in lines} & {"tests/main.c", "rules/tables_generated.c"}


def trials_of(*fates):
    return [
        Trial(Mutant("f.c", 1, "a", f"b{index}", f"f{index}"), fate, "x/y")
        for index, fate in enumerate(fates)
    ]


def listing(folder, equivalent=(), out_of_reach=()):
    for excuse, keys in zip(Excuse, (equivalent, out_of_reach), strict=True):
        entries = "".join(f'["{key}"]\nreason = "why"\n\n' for key in keys)
        write(folder, {excuse.file: f"# About.\n\n{entries}"})
    return Reasons(folder)


def test_the_sample_ends_at_its_last_counted_mutant():
    trials = trials_of(Fate.INVALID, Fate.CAUGHT, Fate.UNCHANGED, Fate.SURVIVED, Fate.CAUGHT)
    assert first_counted(trials, 2) == trials[:4]
    assert first_counted(trials, 4) == trials


def test_listed_survivors_leave_the_score_and_the_others_are_problems(tmp_path):
    trials = trials_of(*[Fate.SURVIVED] * 3, Fate.INVALID, *[Fate.CAUGHT] * 7)
    reasons = listing(tmp_path, [trials[0].mutant.id], ["f.c:f1", "f.c:f4"])
    assert [trial for trial in trials if problem_of(trial, reasons)] == [trials[2]]
    assert "catch 7 of 8, 87.5%" in figures(trials, reasons)
    assert "count as missed: 7 of 9, 77.7%" in figures(trials, reasons)


def test_no_list_excuses_what_a_case_or_the_fuzzer_can_tell(tmp_path):
    trials = trials_of(Fate.CAUGHT, Fate.FUZZED)
    reasons = listing(tmp_path, [trial.mutant.id for trial in trials], ["f.c"])
    assert "but x/y catches it" in problem_of(trials[0], reasons)
    assert "needs a case" in problem_of(trials[1], reasons)
    assert "catch 1 of 2" in figures(trials, reasons)


def test_only_single_mutants_can_be_called_equivalent(tmp_path):
    (trial,) = trials_of(Fate.SURVIVED)
    assert "needs a case" in problem_of(trial, listing(tmp_path, ["f.c", "f.c:f0"]))


def test_stale_entries_are_found_and_dropped(tmp_path):
    mutants = [trial.mutant for trial in trials_of(Fate.SURVIVED)]
    reasons = listing(tmp_path, ["0123456789", mutants[0].id], ["f.c:f0", "f.c:gone"])
    stale = reasons.stale(mutants)
    assert [key for _, key in stale] == ["0123456789", "f.c:gone"]
    reasons.drop(stale)
    kept = (tmp_path / "equivalent.toml").read_text()
    assert kept == f'# About.\n\n["{mutants[0].id}"]\nreason = "why"\n'
    assert Reasons(tmp_path).stale(mutants) == []


def test_every_entry_gives_a_reason(tmp_path):
    Reasons()
    write(tmp_path, {"equivalent.toml": '[0123456789]\nchange = "x"\n', "out_of_reach.toml": ""})
    with pytest.raises(ConformError, match="gives no reason for 0123456789"):
        Reasons(tmp_path)
