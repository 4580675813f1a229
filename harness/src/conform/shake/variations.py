"""The variations, as far as they are the same for every program."""

import itertools
import os
import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from conform.shake.stage import (
    DAY,
    HASH_SEED_VARIABLES,
    PINNED_SECOND,
    SEED_DIGITS,
    Means,
    Stage,
    system_file,
)
from conform.shake.tools import NotAppliedError, locale_folder, tool

_LOCALES = (("turkish", "tr", "TR"), ("swedish", "sv", "SE"), ("arabic", "ar", "EG"))
_DEEP_DIRECTORY = "/".join(["a folder", "größer 'папка'", "x" * 120, "y" * 120])
_STREAMS = ("input", "output", "error")
_REVERSED = 2
_workers = threading.local()
_worker_numbers = itertools.count()

Change = Callable[[Stage, Random], None]


@dataclass(frozen=True)
class Variation:
    """One change to the pinned surroundings, made from a seeded source of choices.

    Variations of one `slot` exclude each other, so they take turns. `obstacle` says why a machine
    cannot apply it. `values` fill the `{placeholders}` in a port's own settings for this `kind`.
    """

    name: str
    kind: str
    change: Change
    slot: str = ""
    obstacle: Callable[[Means], str] = lambda _: ""
    values: Mapping[str, str] = field(default_factory=dict)


def all_variations() -> list[Variation]:
    """Every built-in variation but those of single variables, the likelier causes first."""
    supervised = partial(Variation, obstacle=lambda means: means.no_supervisor)
    return [
        supervised("clock", "clock", _other_time),
        supervised("random", "random", _other_random_bytes),
        Variation("pid", "pid", _other_pid, obstacle=lambda means: means.no_namespace),
        *(_hash_seed(seed) for seed in "123"),
        Variation("address", "address", _scattered, obstacle=lambda m: m.no_fixed_addresses),
        supervised("threads", "threads", _staggered_threads),
        supervised("file-order", "file-order", _other_file_order),
        Variation("file-times", "file-times", _other_file_times),
        Variation("time-zone", "time-zone", _other_time_zone),
        # In the C locale a runtime takes itself to be American.
        Variation("locale-c", "locale", _c_locale, "locale", values=_speaking("en", "US")),
        *(_locale(*each) for each in _LOCALES),
        Variation("charset-latin1", "charset", _latin1, "locale", values={"charset": "ISO-8859-1"}),
        supervised("umask", "umask", _other_umask),
        Variation("home", "home", _other_home),
        supervised("user", "user", _other_user),
        supervised("host", "host", _other_host),
        supervised("host-kernel", "host", _other_kernel),
        Variation("heap", "heap", _filled_heap),
        Variation("one-cpu", "cpus", _one_processor),
        Variation("directory", "directory", _deep_directory),
        Variation("output-to-file", "output", _output_to_files, "output"),
        Variation("dribbled-input", "input", _dribbled_input, "input"),
        *(
            supervised(f"terminal-{stream}", "terminal", partial(_terminal, number), stream)
            for number, stream in enumerate(_STREAMS)
        ),
        supervised("environment-order", "environment", _other_variable_order),
    ]


def _other_time(stage: Stage, draw: Random) -> None:
    # A step in each field, so that none of them comes round to the same value.
    days = 7 * draw.randrange(60, 800) + draw.randrange(1, 7)
    seconds = 3600 * draw.randrange(1, 24) + 60 * draw.randrange(1, 39) + draw.randrange(1, 49)
    stage.supervisor |= {"clock": PINNED_SECOND + days * DAY + seconds, "frozen": 0}
    stage.stand_ins.pop("/proc/uptime", None)


def _other_random_bytes(stage: Stage, draw: Random) -> None:
    stage.supervisor["random"] = draw.randrange(1, 1 << 62)


def _other_pid(stage: Stage, draw: Random) -> None:
    stage.supervisor["pid"] = draw.randrange(10000, 30000)


def _hash_seed(seed: str) -> Variation:
    def change(stage: Stage, draw: Random) -> None:
        # Two keys keep their order under half of all seeds, so the last one is drawn afresh.
        number = str(draw.randrange(3, 1 << 31)) if seed == "3" else seed
        stage.env |= dict.fromkeys(HASH_SEED_VARIABLES, number.zfill(SEED_DIGITS))
        stage.supervisor["hash_seed"] = number
        stage.java_hash = seed

    return Variation(f"hash-seed-{seed}", "hash-seed", change, "hash-seed", values={"seed": seed})


def _scattered(stage: Stage, _: Random) -> None:
    if system_file("/proc/sys/kernel/randomize_va_space") == "0\n":
        raise NotAppliedError("this kernel puts memory at the same addresses in every run")
    stage.fixed_addresses = False


def _staggered_threads(stage: Stage, draw: Random) -> None:
    stage.supervisor |= {"serial": 0, "jitter": draw.randrange(1, 1 << 62)}


def _other_file_order(stage: Stage, draw: Random) -> None:
    stage.supervisor["file_order"] = draw.choice([_REVERSED, draw.randrange(3, 1 << 62)])


def _other_file_times(stage: Stage, draw: Random) -> None:
    stage.file_ages = draw
    stage.supervisor["aging"] = draw.randrange(1 << 62)
    stage.supervisor["aged"] = f",{','.join(map(str, stage.named_inodes))},"


def _other_time_zone(stage: Stage, _: Random) -> None:
    # Some runtimes know zones by name only; without the zone files, C needs the rule.
    named = Path("/usr/share/zoneinfo/Pacific/Chatham").exists()
    stage.env["TZ"] = "Pacific/Chatham" if named else "CHAST-12:45"


def _speaking(language: str, country: str) -> dict[str, str]:
    return {"language": language, "country": country}


def _c_locale(stage: Stage, _: Random) -> None:
    stage.env |= {"LC_ALL": "C", "LANG": "C"}


def _locale(name: str, language: str, country: str) -> Variation:
    def change(stage: Stage, _: Random) -> None:
        _use_locale(stage, f"{language}_{country}", "UTF-8")
        stage.java_options += [f"-Duser.language={language}", f"-Duser.country={country}"]

    values = _speaking(language, country)
    return Variation(f"locale-{name}", "locale", change, "locale", values=values)


def _latin1(stage: Stage, _: Random) -> None:
    # A country's locale would also change the order of letters.
    _use_locale(stage, "C", "ISO-8859-1")
    stage.java_options.append("-Dfile.encoding=ISO-8859-1")


def _use_locale(stage: Stage, source: str, charset: str) -> None:
    name = f"{source}.{charset}"
    stage.env |= {"LC_ALL": name, "LANG": name, "LOCPATH": locale_folder(source, charset)}


def _other_umask(stage: Stage, draw: Random) -> None:
    found = re.search(r"Umask:\s*(\d+)", system_file("/proc/self/status"))
    masks = [mask for mask in ("0077", "0002", "0027") if not found or mask != found[1]]
    stage.supervisor["umask"] = draw.choice(masks[:2])


def _other_home(stage: Stage, _: Random) -> None:
    stage.env["HOME"] = stage.account["home"] = stage.folder("another home")
    # Toolchains that are installed in the real home must still be found.
    for name, folder in (("PYTHONUSERBASE", ".local"), ("RUSTUP_HOME", ".rustup")):
        stage.env[name] = os.environ.get(name) or os.path.expanduser(f"~/{folder}")


def _other_user(stage: Stage, draw: Random) -> None:
    ordinary = ("shaken", 4242)
    name, number = draw.choice([ordinary, ("root", 0)]) if os.geteuid() else ordinary
    stage.env |= {"USER": name, "LOGNAME": name, "USERNAME": name}
    stage.account |= {"name": name, "about": name, "user": number, "group": number}
    stage.supervisor["user"] = number


def _other_host(stage: Stage, draw: Random) -> None:
    name = f"shaken-{draw.randrange(100000)}"
    stage.supervisor["host"] = stage.env["HOSTNAME"] = name
    stage.stand_ins |= {
        "/etc/hostname": f"{name}\n",
        "/proc/sys/kernel/hostname": f"{name}\n",
        "/etc/machine-id": f"{draw.getrandbits(128):032x}\n",
        # A program that looks up its own name must not have to ask the network.
        "/etc/hosts": f"{system_file('/etc/hosts')}\n127.0.0.1 {name}\n::1 {name}\n",
    }


def _other_kernel(stage: Stage, _: Random) -> None:
    # A later release, since runtimes turn features off for earlier ones.
    name, release = "Linux-shaken", f"{int(os.uname().release.partition('.')[0]) + 1}.99.0-shaken"
    stage.supervisor |= {"kernel": name, "release": release}
    stage.stand_ins |= {
        "/proc/sys/kernel/ostype": f"{name}\n",
        "/proc/sys/kernel/osrelease": f"{release}\n",
        "/proc/sys/kernel/version": f"#1 {release}\n",
        "/proc/version": f"{name} version {release}\n",
    }
    # Java starts no child on a system that it has not heard of.
    stage.java_options.append("-Dos.name=Linux")


def _filled_heap(stage: Stage, _: Random) -> None:
    # Blocks from glibc's per-thread cache would escape the filling.
    stage.env |= {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}


def _one_processor(stage: Stage, _: Random) -> None:
    taskset = tool("taskset")
    allowed = sorted(os.sched_getaffinity(0))
    if len(allowed) == 1:
        raise NotAppliedError("there is only one processor to begin with")
    # Each worker has its own, or all runs would queue for the same one.
    if not hasattr(_workers, "processor"):
        _workers.processor = allowed[next(_worker_numbers) % len(allowed)]
    stage.outer_wrapper = (taskset, "--cpu-list", str(_workers.processor))
    stage.stand_ins |= {
        "/sys/devices/system/cpu/online": f"{_workers.processor}\n",
        "/proc/cpuinfo": system_file("/proc/cpuinfo").partition("\n\n")[0] + "\n\n",
        "/proc/stat": re.sub(r"(?m)^cpu[1-9].*\n", "", system_file("/proc/stat")),
    }


def _deep_directory(stage: Stage, _: Random) -> None:
    stage.subdirectory = _DEEP_DIRECTORY


def _output_to_files(stage: Stage, _: Random) -> None:
    stage.output_to_files = True


def _dribbled_input(stage: Stage, _: Random) -> None:
    stage.dribble_input = True


def _terminal(stream: int, stage: Stage, draw: Random) -> None:
    stage.supervisor["terminals"] = int(str(stage.supervisor.get("terminals", 0))) | 1 << stream
    stage.supervisor["columns"] = draw.choice([45, 132])


def _other_variable_order(stage: Stage, _: Random) -> None:
    stage.supervisor["reverse_environment"] = 1
    # One more, for a program that sorts or counts them.
    stage.env["SHAKEN"] = "1"
