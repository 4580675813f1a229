"""`make mutants` on a small program whose mutants have known fates, and its list of survivors."""

import os

import pytest

from conform.errors import ConformError
from conform.suite import load_suite
from launchers import CHECKOUT
from tools.mutants.campaign import Campaign, Fate, Trial, first_counted
from tools.mutants.sample import Mutant, in_seeded_order, mutants_of
from tools.mutants.verdict import figures, load_reasons, shortfalls

RULE = """\
#include <stdlib.h>
int price(int count) {
    int *volatile kept = malloc(sizeof *kept);
    *kept = count * 7;
    int total = count > 50 ? 0 : *kept;
    free(kept);
    return total;
}
"""
MAIN = """\
#include <stdio.h>
int price(int count);
int main(void) { printf("%d\\n", price(3)); }
"""
SUITE = """\
program = "shop"
stages = ["play"]
[ports.c]
command = ["shop"]
[ports.c-sanitized]
command = ["shop"]
"""


def write_shop(folder, expected="21\n"):
    files = {
        "c/rules/price.c": RULE,
        "c/cli/main.c": MAIN,
        "conform.toml": SUITE,
        "golden/play/three.cmd": "shop\n",
        "golden/play/three.out": expected,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Campaign(load_suite(folder), folder / "c", folder, jobs=1)


@pytest.fixture(scope="module", autouse=True)
def compilers():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(CHECKOUT / ".tools/bin"), prepend=os.pathsep)
        yield


@pytest.fixture(scope="module")
def campaign(tmp_path_factory, compilers):
    campaign = write_shop(tmp_path_factory.mktemp("shop"))
    campaign.prepare()
    return campaign


def trials_of(*fates):
    return [
        Trial(Mutant("f.c", 1, "a", f"b{index}"), fate, "x/y" if fate is Fate.CAUGHT else "")
        for index, fate in enumerate(fates)
    ]


@pytest.mark.parametrize(
    ("line", "after", "fate"),
    [
        (4, "*kept = count *;", Fate.INVALID),
        (4, "*kept = 7 * count;", Fate.UNCHANGED),
        (4, "*kept = count + 7;", Fate.CAUGHT),
        (6, "abort();", Fate.CAUGHT),
        (6, "free(kept); total += 0 * *(volatile int *)kept;", Fate.CAUGHT_SANITIZED),
        (5, "int total = count >= 50 ? 0 : *kept;", Fate.SURVIVED),
    ],
)
def test_each_mutant_meets_its_fate(campaign, line, after, fate):
    assert campaign.try_mutant(Mutant("rules/price.c", line, "", after + "\n")).fate is fate


def test_cases_that_fail_anyway_stop_the_run(tmp_path):
    with pytest.raises(ConformError, match="fails play/three with no mutant"):
        write_shop(tmp_path, expected="22\n").prepare()


def test_the_order_follows_the_seed_and_outlasts_an_edit(tmp_path):
    def order(seed):
        return [mutant.id for mutant in in_seeded_order(tmp_path / "c", seed)]

    write_shop(tmp_path)
    before = order(1)
    assert before != order(2)
    assert sorted(before) == sorted(order(2))
    (tmp_path / "c/rules/price.c").write_text(f"int added = 4 + 5;\n{RULE}")
    assert [name for name in order(1) if name in before] == before


def test_a_negative_number_in_braces_hides_no_line():
    lines = {mutant.line for mutant in mutants_of("f.c", "int a[] = {-1};\nint b = 2 + 3;\n")}
    assert lines == {1, 2}


def test_the_sample_ends_at_its_last_counted_mutant():
    trials = trials_of(Fate.INVALID, Fate.CAUGHT, Fate.UNCHANGED, Fate.SURVIVED, Fate.CAUGHT)
    assert first_counted(trials, 2) == trials[:4]
    with pytest.raises(ConformError, match="only 3 mutants count"):
        first_counted(trials, 4)


def test_a_survivor_needs_a_reason_and_still_counts():
    trials = trials_of(Fate.SURVIVED, Fate.INVALID, *[Fate.CAUGHT] * 19)
    reasons = {trials[0].mutant.id: "why"}
    assert figures(trials).endswith("19 of 20 caught: 95.0%")
    assert shortfalls(trials, reasons) == []
    assert "needs a case" in shortfalls(trials, {})[0]
    assert shortfalls(trials[:-1], reasons) == ["under 95% of the sample is caught"]


def test_a_caught_mutant_may_not_be_listed():
    trials = trials_of(Fate.CAUGHT)
    assert "but x/y catches it" in shortfalls(trials, {trials[0].mutant.id: "why"})[0]


def test_every_listed_survivor_is_still_a_mutant_of_the_reference():
    ids = {mutant.id for mutant in in_seeded_order(CHECKOUT / "c", seed=1)}
    assert set(load_reasons()) - ids == set()
