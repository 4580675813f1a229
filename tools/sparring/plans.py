"""The bots. Each is a plan for the same player, tuned to win as often as its one idea allows."""

from dataclasses import dataclass

NEVER = 999


@dataclass(frozen=True)
class Plan:
    studies: tuple[str, ...]  # the technologies that it researches first
    ships: tuple[str, ...]  # the kinds that it builds
    planets: int  # it founds colonies until it has this many
    scouts: int
    yards: int  # at home
    mines: int = 0  # the highest level that it builds, as for labs and forts
    labs: int = 0
    forts: int = 0
    patience: int = 0  # how poor a mine may be: tenths of a level for each point of richness
    lab_turn: int = 1
    arm_turn: int = NEVER  # from which ships come first
    guard: int = 0  # they also do while its power is under this percent of the strongest rival's
    war_turn: int = NEVER
    odds: int = 100  # the power that it wants for a war, in percent of its prey's
    margin: int = 120  # the strength that it wants for an attack, in percent of the danger
    raid_turns: int = 0  # it asks for peace after this many turns of war, if not 0
    ambushes: bool = False  # it parks over its prey's home before it declares war


STARGATE = (
    "computers",
    "robotics",
    "logistics",
    "quantum",
    "terraforming",
    "alloys",
    "fusion",
    "gravitics",
    "wormholes",
    "stargate",
)
INDUSTRY = ("robotics", "logistics", "mining", "terraforming", "nanoforges")
MIXED = (
    "robotics",
    "logistics",
    "beams",
    "alloys",
    "computers",
    "drydocks",
    "mining",
    "terraforming",
)

ONE_TRACK = {
    "rush": Plan(
        MIXED,
        ("cruiser", "frigate", "interceptor"),
        planets=3,
        scouts=3,
        yards=2,
        mines=3,
        labs=1,
        patience=4,
        arm_turn=5,
        war_turn=8,
        odds=79,
        margin=128,
    ),
    "science race": Plan(
        STARGATE,
        ("frigate",),
        planets=5,
        scouts=1,
        yards=1,
        mines=2,
        labs=3,
        patience=4,
        lab_turn=21,
        guard=15,
    ),
    "mine race": Plan(
        INDUSTRY,
        ("bomber", "frigate", "interceptor"),
        planets=9,
        scouts=1,
        yards=1,
        mines=2,
        labs=1,
        patience=15,
        lab_turn=8,
        guard=1,
    ),
    "turtle": Plan(
        STARGATE,
        ("cruiser", "frigate", "interceptor"),
        planets=4,
        scouts=1,
        yards=2,
        mines=1,
        labs=4,
        forts=3,
        patience=15,
        guard=91,
    ),
    "raider": Plan(
        MIXED,
        ("bomber", "frigate", "interceptor"),
        planets=4,
        scouts=2,
        yards=3,
        mines=3,
        patience=6,
        arm_turn=4,
        war_turn=11,
        odds=132,
        margin=86,
        raid_turns=8,
    ),
    "ambush": Plan(
        MIXED,
        ("cruiser", "bomber", "frigate", "interceptor"),
        planets=6,
        scouts=2,
        yards=3,
        mines=3,
        labs=1,
        patience=4,
        arm_turn=5,
        war_turn=9,
        odds=127,
        margin=93,
        ambushes=True,
    ),
}
ALL_ROUNDER = Plan(
    STARGATE,
    ("cruiser", "frigate", "interceptor"),
    planets=9,
    scouts=1,
    yards=1,
    mines=4,
    labs=4,
    forts=1,
    patience=4,
    lab_turn=12,
    arm_turn=29,
    guard=98,
    war_turn=38,
    odds=181,
    margin=187,
)
