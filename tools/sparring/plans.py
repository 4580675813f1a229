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
        ("cruiser", "bomber", "frigate", "interceptor"),
        planets=3,
        scouts=5,
        yards=2,
        mines=3,
        labs=1,
        patience=8,
        arm_turn=5,
        war_turn=8,
        odds=95,
        margin=86,
    ),
    "science race": Plan(
        STARGATE,
        ("cruiser", "frigate", "interceptor"),
        planets=6,
        scouts=2,
        yards=1,
        mines=1,
        labs=3,
        forts=1,
        patience=17,
        lab_turn=15,
        guard=2,
    ),
    "mine race": Plan(
        INDUSTRY,
        ("cruiser", "bomber", "frigate", "interceptor"),
        planets=15,
        scouts=1,
        yards=1,
        mines=5,
        labs=1,
        patience=12,
        lab_turn=8,
        guard=30,
    ),
    "turtle": Plan(
        STARGATE,
        ("cruiser", "frigate", "interceptor"),
        planets=6,
        scouts=2,
        yards=2,
        mines=1,
        labs=4,
        forts=2,
        patience=8,
        guard=93,
    ),
    "raider": Plan(
        (),
        ("cruiser", "bomber", "frigate", "interceptor"),
        planets=6,
        scouts=2,
        yards=3,
        mines=3,
        patience=18,
        arm_turn=4,
        war_turn=12,
        odds=136,
        margin=121,
        raid_turns=7,
    ),
    "ambush": Plan(
        MIXED,
        ("frigate",),
        planets=7,
        scouts=1,
        yards=3,
        mines=3,
        labs=1,
        patience=18,
        arm_turn=3,
        war_turn=18,
        odds=106,
        margin=93,
        ambushes=True,
    ),
}
ALL_ROUNDER = Plan(
    STARGATE,
    ("bomber", "frigate", "interceptor"),
    planets=9,
    scouts=1,
    yards=1,
    mines=1,
    labs=4,
    forts=1,
    patience=17,
    lab_turn=15,
    arm_turn=29,
    guard=98,
    war_turn=4,
    odds=207,
    margin=187,
)
