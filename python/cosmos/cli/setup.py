"""The new game that the options ask for."""

from cosmos.cli.choices import chosen_difficulty, chosen_edition
from cosmos.cli.options import Options
from cosmos.rules.setup import Setup


def chosen_setup(options: Options) -> Setup:
    edition, sizes = chosen_edition(options), (options.systems, options.empires)
    return Setup(edition, options.seed_or_default, *sizes, difficulty=chosen_difficulty(options))
