"""Reads the commands off the built lessons, and types them into one new shell."""

import re
import subprocess
from html import unescape

from browsing import CHECKOUT, SITE
from cosmos_site.exercises import EXERCISES
from cosmos_site.runs import SETUP, Run, fresh_environment, without_places

LESSONS = list(EXERCISES)
EXAMPLE = re.compile(r'<div data-example="(\w+)".*?</div>', re.DOTALL)
RUN = re.compile(r'data-status="(\d+)">(.*?)</kbd>\n<samp[^>]*>(.*?)</samp>', re.DOTALL)


def html_of(lesson):
    return (SITE / f"lesson-{lesson}.html").read_text(encoding="utf-8")


def commands_in(html, language):
    """Of the small examples, only those in this language."""
    html = EXAMPLE.sub(lambda example: example[0] if example[1] == language else "", html)
    return [
        Run(unescape(command), unescape(output), int(status))
        for status, command, output in RUN.findall(html)
    ]


def type_in_order(commands, home):
    """A person's shell has no `pipefail`, so a status is that of the last program of a line."""
    script = "".join(f"{command}\nprintf '\\0%d\\0' $?\n" for command in commands)
    done = subprocess.run(
        ["bash", "--norc", "-c", "\n".join([*SETUP, script])],
        cwd=CHECKOUT,
        env=fresh_environment(home),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=True,
    )
    *parts, _ = without_places(done.stdout, CHECKOUT, home).split("\0")
    return [
        Run(command, output, int(status))
        for command, output, status in zip(commands, parts[::2], parts[1::2], strict=True)
    ]
