"""The variations, as far as they are the same for every program."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from conform.execute import Conditions

BASELINE_ENV: Mapping[str, str | None] = {
    "LC_ALL": "C.UTF-8",
    "LANG": "C.UTF-8",
    "LANGUAGE": None,
    "TZ": "UTC0",
    "MALLOC_PERTURB_": None,
}
_LOCALES = (("turkish", "tr", "TR"), ("swedish", "sv", "SE"), ("arabic", "ar", "EG"))
_DEEP_DIRECTORY = "/".join(["a folder", "größer 'папка'", "x" * 120, "y" * 120])


class NotAppliedError(Exception):
    """A variation cannot be applied here; the message says why."""


@dataclass(frozen=True)
class Variation:
    """`values` fill the `{placeholders}` in a port's own settings for this `kind`."""

    name: str
    kind: str
    prepare: Callable[[], Conditions]
    values: Mapping[str, str] = field(default_factory=dict)


def all_variations() -> list[Variation]:
    # In the C locale a runtime takes itself to be American.
    american = {"language": "en", "country": "US"}
    return [
        Variation("locale-c", "locale", partial(_variables, LC_ALL="C", LANG="C"), american),
        *(
            Variation(
                f"locale-{name}",
                "locale",
                partial(_compiled_locale, f"{language}_{country}", "UTF-8"),
                {"language": language, "country": country},
            )
            for name, language, country in _LOCALES
        ),
        Variation(
            "charset-latin1",
            "charset",
            partial(_compiled_locale, "en_US", "ISO-8859-1"),
            {"charset": "ISO-8859-1"},
        ),
        Variation("time-zone", "time-zone", _time_zone),
        Variation("clock", "clock", _shifted_clock),
        *(Variation(f"hash-seed-{seed}", "hash-seed", Conditions, {"seed": seed}) for seed in "12"),
        Variation("heap", "heap", _filled_heap),
        Variation("one-cpu", "cpus", _one_processor),
        Variation("directory", "directory", partial(Conditions, subdirectory=_DEEP_DIRECTORY)),
        Variation("output-to-file", "output", partial(Conditions, output_to_files=True)),
        Variation("dribbled-input", "input", partial(Conditions, dribble_input=True)),
    ]


def _variables(**env: str) -> Conditions:
    return Conditions(env=env)


def _time_zone() -> Conditions:
    # Some runtimes know zones by name only; without the zone files, C needs the rule.
    named = Path("/usr/share/zoneinfo/Pacific/Chatham").exists()
    return _variables(TZ="Pacific/Chatham" if named else "CHAST-12:45")


def _filled_heap() -> Conditions:
    # Blocks from glibc's per-thread cache would escape the filling.
    return _variables(MALLOC_PERTURB_="165", GLIBC_TUNABLES="glibc.malloc.tcache_count=0")


def _compiled_locale(source: str, charset: str) -> Conditions:
    name = f"{source}.{charset}"
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    # A compiled locale suits one version of the C library.
    library = _output(_tool("localedef"), "--version").partition("\n")[0].rpartition(" ")[2]
    folder = cache / "conform" / f"locales-{library}"
    if not (folder / name).is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            _output(_tool("localedef"), "-i", source, "-f", charset, f"{scratch}/{name}")
            try:
                Path(scratch, name).rename(folder / name)
            except OSError:
                if not (folder / name).is_dir():
                    raise
    return _variables(LC_ALL=name, LANG=name, LOCPATH=str(folder))


def _shifted_clock() -> Conditions:
    # Only its library is used: the faketime program would hide a port's death by a signal.
    library = _output(_tool("faketime"), "-m", "-f", "+0", "printenv", "LD_PRELOAD").strip()
    return _variables(
        LD_PRELOAD=library,
        FAKETIME="+4000d",
        FAKETIME_DONT_FAKE_MONOTONIC="1",
        FAKETIME_FORCE_MONOTONIC_FIX="0",
    )


def _one_processor() -> Conditions:
    taskset = _tool("taskset")
    allowed = os.sched_getaffinity(0)
    if len(allowed) == 1:
        raise NotAppliedError("there is only one processor to begin with")
    return Conditions(wrapper=(taskset, "--cpu-list", str(min(allowed))))


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NotAppliedError(f"{name} is not on PATH")


def _output(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        said = done.stderr.strip().partition("\n")[0]
        raise NotAppliedError(f"{Path(command[0]).name} failed: {said}")
    return done.stdout
