"""The rules that the options ask for. options.py knows no rules, so that it loads quickly."""

from cosmos.cli.options import Options
from cosmos.rules.edition import Edition, find_edition, first_edition
from cosmos.rules.tables_generated import Difficulty


def chosen_edition(options: Options) -> Edition:
    return find_edition(options.edition or "") or first_edition()


def chosen_difficulty(options: Options) -> Difficulty:
    return Difficulty.from_id(options.difficulty) if options.difficulty else Difficulty.NORMAL
