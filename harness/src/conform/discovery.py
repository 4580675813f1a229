"""Finding all of a suite's cases, of either kind, and putting them in the order of its stages."""

from collections import Counter
from collections.abc import Iterable

from conform.cases import Case
from conform.command_files import cases_under, outside_stages
from conform.errors import ConformError
from conform.suite import Suite


def find_cases(suite: Suite, stages: Iterable[str] | None) -> list[Case]:
    """See `conform.cases.discover`."""
    wanted = None if stages is None else set(stages)
    listed = [stage for stage in suite.stages if wanted is None or stage in wanted]
    problems: list[str] = []
    cases = _command_cases(suite, listed, problems) if suite.has_command_files else []
    if suite.inputs:
        from conform.inputs import input_cases

        cases += input_cases(suite)
        problems += [
            f"{count} cases are named {name}; give their [[inputs]] or their records a `name`"
            for name, count in Counter(case.id for case in cases).items()
            if count > 1
        ]
    found = dict.fromkeys(case.stage for case in cases)
    for stage in (stage for stage in listed if stage not in found):
        problems.append(f"stage {stage} has no case in {suite.cases_dir / stage}")
    for stage in (stage for stage in found if suite.stages and stage not in suite.stages):
        problems.append(f"{stage} is in none of the stages ({', '.join(suite.stages)})")
    if problems:
        raise ConformError("\n".join(problems))
    order = {stage: place for place, stage in enumerate(suite.stages or found)}
    chosen = (case for case in cases if wanted is None or case.stage in wanted)
    return sorted(chosen, key=lambda case: order[case.stage])


def _command_cases(suite: Suite, stages: list[str], problems: list[str]) -> list[Case]:
    if not suite.cases_dir.is_dir():
        raise ConformError(f"no cases: {suite.cases_dir} is missing")
    if not suite.stages:
        return list(cases_under(suite, suite.cases_dir, problems))
    problems += outside_stages(suite)
    return [c for stage in stages for c in cases_under(suite, suite.cases_dir / stage, problems)]
