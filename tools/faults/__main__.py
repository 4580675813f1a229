"""Plant each fault in a copy of its port, and fail unless the harness catches and locates it."""

import argparse
import sys
import tempfile
from pathlib import Path

from conform.errors import AGREE, DIFFER, UNABLE, ConformError
from conform.options import positive_integer
from conform.progress import as_done
from tools.faults.catalogue import Fault, load_faults
from tools.faults.trial import Trial, confirm_innocence, try_fault
from tools.faults.workshop import Workshop
from tools.markdown import table

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.faults", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="a fault, such as js/signed-shift; default all")
    add("--ports", metavar="'NAME ...'", help="only the faults of these ports")
    add("--jobs", type=positive_integer, default=2, metavar="N", help="ports at a time")
    add("-v", "--verbose", action="store_true", help="show what the harness says of each fault")
    return parser.parse_args()


def select(faults: list[Fault], names: list[str], ports: str | None) -> list[Fault]:
    if unknown := set(names) - {fault.name for fault in faults}:
        raise ConformError(f"no fault is named {', '.join(sorted(unknown))}")
    named = [fault for fault in faults if not names or fault.name in names]
    chosen = [fault for fault in named if ports is None or fault.port in ports.split()]
    if not chosen:
        raise ConformError("no fault is selected")
    return chosen


def try_port(faults: list[Fault]) -> list[Trial]:
    with tempfile.TemporaryDirectory(prefix="faults-") as folder:
        workshop = Workshop(ROOT, faults[0].port, Path(folder))
        trials = []
        for fault in faults:
            trials.append(try_fault(workshop, fault))
            print(f"{fault.name}: {trials[-1].problem or 'caught'}", file=sys.stderr, flush=True)
        confirm_innocence(workshop, trials)
        return trials


def table_row(trial: Trial) -> list[str]:
    fault = trial.fault
    told = [f"phase `{trial.phase}`"] if fault.phase else []
    told += [f'"{fault.says}"'] if fault.says else []
    found = f"FAILED: {trial.problem}" if trial.problem else ", ".join(told)
    return [f"`{fault.name}`", fault.mistake, fault.check, trial.case and f"`{trial.case}`", found]


def run(arguments: argparse.Namespace) -> int:
    known = load_faults()
    faults = select(known, arguments.names, arguments.ports)
    ports = dict.fromkeys(fault.port for fault in faults)
    groups = [[fault for fault in faults if fault.port == port] for port in ports]
    trials = [trial for _, done in as_done(try_port, groups, arguments.jobs) for trial in done]
    trials.sort(key=lambda trial: faults.index(trial.fault))
    for trial in trials:
        if trial.problem or arguments.verbose:
            print(f"##### {trial.fault.name}\n{trial.text}")
    print(table(("Fault", "Mistake", "Caught by", "In", "Named as"), map(table_row, trials)))
    in_phases = [trial for trial in trials if trial.fault.phase]
    located = sum(trial.phase == trial.fault.phase for trial in in_phases)
    print(f"\n{sum(bool(trial.case) for trial in trials)} of {len(trials)} caught;", end=" ")
    print(f"{located} of {len(in_phases)} in a turn's rules located to their phase")
    if len(faults) < len(known):
        print(f"Left out, so not checked: {len(known) - len(faults)} faults")
    return DIFFER if any(trial.problem for trial in trials) else AGREE


def main() -> int:
    try:
        return run(parse_arguments())
    except ConformError as error:
        print(f"faults: {error}", file=sys.stderr)
        return UNABLE


if __name__ == "__main__":
    sys.exit(main())
