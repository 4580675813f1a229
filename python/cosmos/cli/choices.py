"""The rules that the options ask for. options.py knows no rules, so that it loads quickly."""

from cosmos.cli.options import Options
from cosmos.rules.edition import Edition, find_edition, first_edition


def chosen_edition(options: Options) -> Edition:
    return find_edition(options.edition or "") or first_edition()
