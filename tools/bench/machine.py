"""What the figures were measured on."""

import os
import platform
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

import psutil

from conform.options import processor_count
from tools.bench.measure import output

_VERSIONS = {
    "c": [*shlex.split(os.environ.get("CC") or "cc"), "--version"],
    "java": ["java", "--version"],
    "csharp": ["dotnet", "--version"],
    "js": ["node", "--version"],
}


def describe(ports: Sequence[str]) -> str:
    memory = psutil.virtual_memory().total / 2**30
    lines = [
        f"Hardware: {_processor()}, {processor_count()} processors, {memory:.0f} GiB",
        f"System: {platform.system()} {platform.machine()}, "
        f"load average {os.getloadavg()[0]:.1f} at the start",
    ]
    for port in dict.fromkeys(["c", *ports]):
        if port == "python":
            lines.append(f"python: {platform.python_implementation()} {platform.python_version()}")
        elif port in _VERSIONS:
            lines.append(f"{port}: {output(_VERSIONS[port]).splitlines()[0]}")
    return "\n".join(f"- {line}" for line in lines)


def _processor() -> str:
    path = Path("/proc/cpuinfo")
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    found = re.search(r"^model name\s*: (.+)$", text, re.MULTILINE)
    return found[1] if found else platform.processor() or "an unknown processor"
