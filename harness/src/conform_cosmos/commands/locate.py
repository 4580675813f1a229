"""`conform locate` with the game's options, as one command. It lives in the engine."""

import argparse

from conform.commands import locate
from conform.suite import Suite
from conform_cosmos.locate import seeds


def configure(parser: argparse.ArgumentParser) -> None:
    locate.configure(parser)
    seeds.add_options(parser)


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    arguments.extension_options = {name: vars(arguments)[name] for name in seeds.OPTIONS}
    return locate.main(arguments, suite)
