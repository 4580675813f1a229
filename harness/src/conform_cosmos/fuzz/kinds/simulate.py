"""Simulations over seeds and sizes. A row ends in its game's final state, so any drift shows."""

from collections.abc import Iterator

from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.simulations import Games

STAGE = "simulate"
# A game's cost grows with its galaxy, so a sweep has about this many systems in all.
_SYSTEMS_IN_ALL = 360
_USUAL_SYSTEMS = 15


def generate(source: Source) -> Iterator[Invocation]:
    sweep = Invocation(source.galaxy())
    games = max(1, _SYSTEMS_IN_ALL // sweep.number("systems", _USUAL_SYSTEMS))
    if source.chance(20):
        # Only a trace shows a drift that heals before the game ends.
        sweep, games = sweep.with_option("trace", "trace.txt"), max(1, games // 8)
    if source.chance(25):
        sweep = sweep.with_option("jobs", source.random.randint(2, 5))
    if source.chance(15):
        sweep = sweep.with_option("lang", source.language)
    else:
        sweep = sweep.with_option("format", "csv")
    yield sweep.with_option("simulate", games)


def narrow(shrinker: Shrinker) -> None:
    whole = shrinker.best
    games = shrinker.lower(1, whole.number("simulate"), lambda n: whole.with_option("simulate", n))
    shrinker.attempt(Games.up_to(whole, games - 1).invocation)
