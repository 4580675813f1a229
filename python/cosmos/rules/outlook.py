"""How a skilled AI reads the board: how well it plays, whom it distrusts and who is about to win.

Invariant: it changes nothing, and reads no other empire's orders or queue.
Specification: docs/spec/rivals.md, "Difficulty" and "Outlook".
"""

from cosmos.rules.economy import income
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import capped
from cosmos.rules.tables_generated import Difficulty, DifficultyRow, Tech
from cosmos.rules.tech import research_turns
from cosmos.rules.world import Empire, Presence, World


def skill_of(world: World, empire: Empire) -> DifficultyRow:
    """The difficulty is the rivals'. An AI that acts for the human plays at the normal one."""
    is_human = world.has_human and empire is world.player
    return world.edition.difficulties[Difficulty.NORMAL if is_human else world.difficulty]


def difficulty_bonus(world: World, empire: Empire) -> int:
    """In percent, of both income and science."""
    return skill_of(world, empire).bonus if world.edition.skilled_rivals else 0


def total_income(empire: Empire) -> int:
    metal, gas, crystal = income(empire)
    return metal + gas + crystal


def with_technology(empire: Empire, strength: int) -> int:
    """The *might* of some of an empire's units: their strength, raised as its power is."""
    return strength + strength * empire.battle_bonus // 200


def find_base(world: World, empire: Empire) -> int:
    """The system that it defends: its homeworld's, or else that of its first planet."""
    homeworld = world.planets[empire.seat]
    return (homeworld if homeworld.owner is empire else empire.planets[0]).system


def is_wary(world: World, empire: Empire, other: Empire) -> bool:
    return world.turn <= empire.wary_until[other.seat]


def is_parked(empire: Empire, system: int, visitor: Presence) -> bool:
    """Whether a fleet lies over the empire's planets, with none of its own as an excuse."""
    return not visitor.planets and empire.has_planet_at(system)


def find_prey(world: World, empire: Empire) -> Empire | None:
    """Of the rivals at peace with it, the weakest and nearest: the only one it may wish war on."""
    distance = world.galaxy.distance[empire.home]
    peaceful = [
        other for other in world.living if other is not empire and other not in empire.enemies
    ]
    if len(peaceful) > 1:
        peaceful.sort(key=lambda other: capped(empire_power(world, other)) * distance[other.home])
    return peaceful[0] if peaceful else None


def _turns_to_win(world: World, empire: Empire) -> int:
    """At today's income. The Stargate counts once it is begun, which everyone is told."""
    turns = max(0, world.goals.economy - empire.produced) // (total_income(empire) + 1) + 1
    if empire.researching is Tech.STARGATE:
        return min(turns, research_turns(world, empire, Tech.STARGATE))
    return turns


def find_leader(world: World, empire: Empire) -> Empire | None:
    """The rival that will win first, if that is soon and sooner than the empire itself."""
    if not world.edition.skilled_rivals:
        return None
    leader, soonest = None, skill_of(world, empire).alarm_turns + 1
    for other in world.living:
        if other is not empire and (turns := _turns_to_win(world, other)) < soonest:
            leader, soonest = other, turns
    return leader if leader and soonest < _turns_to_win(world, empire) else None
