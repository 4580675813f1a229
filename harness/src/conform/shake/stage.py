"""The surroundings of one run. They start with everything pinned, and variations change them."""

import os
import pwd
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from conform.execute import Conditions
from conform.shake import tools

DAY = 86400
JAVA_OPTIONS = "JAVA_TOOL_OPTIONS"
HASH_SEED_VARIABLES = ("PYTHONHASHSEED", "PERL_HASH_SEED")
# Every seed has this many digits, since a longer variable would move the stack.
SEED_DIGITS = 10
BASELINE_ENV: Mapping[str, str | None] = {
    "LC_ALL": "C.UTF-8",
    "LANG": "C.UTF-8",
    "LANGUAGE": None,
    "TZ": "UTC0",
    "MALLOC_PERTURB_": None,
    **dict.fromkeys(HASH_SEED_VARIABLES, "0" * SEED_DIGITS),
    "PERL_PERTURB_KEYS": "0",
    # Node colours each number that it prints on a terminal, which is not the program's doing.
    "NODE_DISABLE_COLORS": "1",
    # LeakSanitizer traces its own process, and a process can have only one tracer.
    "LSAN_OPTIONS": "detect_leaks=0",
}
# Tomorrow, so that no file is from the future; at an hour when the varied zone has the same date.
PINNED_SECOND = (int(time.time()) // DAY + 1) * DAY + 9 * 3600 + 20 * 60 + 10
_SORTED = 1
_JAVAS_OWN_HASH = "5"


@dataclass(frozen=True)
class Pins:
    """The two pins that can change what a sound program does, so only a search uses them."""

    frozen: bool = False
    serial: bool = False


@dataclass(frozen=True)
class Means:
    """Why this machine cannot pin a thing, for each that it cannot."""

    no_supervisor: str = ""
    no_namespace: str = ""
    no_fixed_addresses: str = ""

    @classmethod
    def of_this_machine(cls) -> "Means":
        """Try each means once."""
        no_supervisor = _why_not_supervised()
        return cls(
            no_supervisor, no_supervisor or _why_not_supervised("pid=300"), _why_no_setarch()
        )


@dataclass
class Stage:
    """`place` is an empty folder with the same path in every run of one case."""

    place: str
    env: dict[str, str | None]
    supervisor: dict[str, object]
    java_options: list[str] = field(default_factory=list)
    java_hash: str = ""
    stand_ins: dict[str, str] = field(default_factory=dict)
    account: dict[str, object] = field(default_factory=dict)
    outer_wrapper: tuple[str, ...] = ()
    inner_wrapper: tuple[str, ...] = ()
    fixed_addresses: bool = True
    subdirectory: str = ""
    output_to_files: bool = False
    dribble_input: bool = False
    file_ages: Random | None = None
    named_inodes: tuple[int, ...] = ()

    @classmethod
    def pinned(cls, place: str, draw: Random, pins: Pins) -> "Stage":
        """Cases differ in their pid and random bytes, so that their temporary files do not meet."""
        stage = cls(
            place,
            {**BASELINE_ENV, "TMPDIR": f"{place}/tmp"},
            {
                "clock": PINNED_SECOND,
                "frozen": int(pins.frozen),
                "serial": int(pins.serial),
                "pid": draw.randrange(1000, 9000),
                "random": draw.randrange(1, 1 << 62),
                "file_order": _SORTED,
                "notes": f"{place}/notes",
            },
        )
        # The JVM's file under /tmp is named by the pid, which runs in other namespaces may share.
        stage.java_options.append("-XX:-UsePerfData")
        stage.java_hash = _JAVAS_OWN_HASH
        if pins.frozen:
            stage.stand_ins["/proc/uptime"] = "1000.00 1000.00\n"
        return stage

    def set_variables(self, variables: Mapping[str, str]) -> None:
        """Java's options add up, since several variations need that one variable."""
        self.env |= variables
        if options := self.env.pop(JAVA_OPTIONS, None):
            self.java_options.append(options)

    def variables(self) -> dict[str, str | None]:
        """All that differ from the caller's."""
        hashing = ["-XX:+UnlockExperimentalVMOptions", f"-XX:hashCode={self.java_hash}"]
        options = [*(hashing if self.java_hash else []), *self.java_options]
        return {**self.env, JAVA_OPTIONS: " ".join(options) or None}

    def folder(self, name: str) -> str:
        """An empty folder for this run."""
        os.makedirs(path := f"{self.place}/{name}", exist_ok=True)
        return path

    def conditions(self, means: Means) -> Conditions:
        """Write the files that the run needs, and say how to run it."""
        self.folder("tmp")
        fixed = self.fixed_addresses and not means.no_fixed_addresses
        return Conditions(
            env=self.variables(),
            wrapper=(
                *self.outer_wrapper,
                *((_setarch(), os.uname().machine, "-R") if fixed else ()),
                *(() if means.no_supervisor else self._supervision(means)),
                *self.inner_wrapper,
            ),
            folder=self.folder("work"),
            subdirectory=self._subdirectory(),
            output_to_files=self.output_to_files,
            dribble_input=self.dribble_input,
            prepare=self._set_file_times,
        )

    def _subdirectory(self) -> str:
        # Java cannot open files in a folder whose name the locale cannot spell.
        spells_all = str(self.env.get("LC_ALL")).endswith("UTF-8")
        return (
            self.subdirectory
            if spells_all
            else self.subdirectory.encode("ascii", "ignore").decode()
        )

    def _supervision(self, means: Means) -> Iterator[str]:
        stand_ins = self.stand_ins | (_account_files(self.account) if self.account else {})
        for name, text in stand_ins.items():
            path = Path(f"{self.place}/in{name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(os.fsencode(text))
        options = self.supervisor | ({"stand_ins": f"{self.place}/in"} if stand_ins else {})
        if means.no_namespace:
            del options["pid"]
        yield tools.supervisor()
        yield from (f"{name}={value}" for name, value in options.items())
        yield "--"

    def _set_file_times(self, directory: str) -> None:
        paths = [directory]
        for parent, folders, files in os.walk(directory):
            paths += (os.path.join(parent, name) for name in (*folders, *files))
        for path in sorted(paths):
            age = 30 * DAY + (self.file_ages.randrange(DAY, 900 * DAY) if self.file_ages else 0)
            os.utime(path, (PINNED_SECOND - age,) * 2, follow_symlinks=False)


def system_file(path: str) -> str:
    """The text of a file such as /etc/hosts, which a small system may lack."""
    with suppress(OSError):
        return os.fsdecode(Path(path).read_bytes())
    return ""


def _account_files(changes: Mapping[str, object]) -> dict[str, str]:
    """The lists of users and groups, with the changed account first so that it is the one found."""
    account: dict[str, object] = {"name": "someone", "home": "/", "shell": "/bin/sh", "about": ""}
    with suppress(KeyError):
        own = pwd.getpwuid(os.geteuid())
        account = {"name": own.pw_name, "home": own.pw_dir, "shell": own.pw_shell}
        account["about"] = own.pw_gecos
    account |= {"user": os.geteuid(), "group": os.getegid(), **changes}
    line = "{name}:x:{user}:{group}:{about}:{home}:{shell}\n".format_map(account)
    files = {"/etc/passwd": line + system_file("/etc/passwd")}
    if "group" in changes:
        files["/etc/group"] = "{name}:x:{group}:\n".format_map(account) + system_file("/etc/group")
    return files


@cache
def _setarch() -> str:
    return tools.tool("setarch")


def _why_no_setarch() -> str:
    try:
        tools.output_of(_setarch(), os.uname().machine, "-R", "/bin/sh", "-c", ":")
    except (tools.NotAppliedError, OSError) as reason:
        return str(reason)
    return ""


def _why_not_supervised(*options: str) -> str:
    try:
        tools.output_of(tools.supervisor(), *options, "--", "/bin/sh", "-c", ":")
    except (tools.NotAppliedError, OSError) as reason:
        return str(reason)
    return ""
