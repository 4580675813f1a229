"""Generated from data/ by `make generate`. Do not edit."""

# ruff: noqa: E501
# fmt: off
from collections.abc import Mapping
from typing import NamedTuple

from cosmos.core.dice import Roll
from cosmos.core.ids import Id

STAR_NAMES: tuple[str, ...] = (
    "Acamar", "Achernar", "Achird", "Acrab", "Acrux", "Acubens", "Adhafera", "Adhara",
    "Adhil", "Ain", "Aladfar", "Albali", "Albireo", "Alchiba", "Alcor", "Alcyone",
    "Aldhanab", "Aldhibah", "Alfirk", "Algedi", "Algenib", "Algieba", "Algol", "Algorab",
    "Alhena", "Alioth", "Aljanah", "Alkaid", "Alkes", "Almaaz", "Almach", "Alnair",
    "Alnasl", "Alnilam", "Alnitak", "Alniyat", "Alphard", "Alphecca", "Alrakis", "Alrescha",
    "Alsafi", "Alshain", "Altair", "Altais", "Alterf", "Aludra", "Alya", "Alzirr",
    "Ancha", "Ankaa", "Anser", "Antares", "Arcturus", "Arneb", "Ascella", "Asterope",
    "Atik", "Atlas", "Atria", "Avior", "Azha", "Baham", "Beid", "Botein",
    "Brachium", "Canopus", "Capella", "Caph", "Castor", "Cebalrai", "Celaeno", "Chara",
    "Chertan", "Cujam", "Cursa", "Dabih", "Deneb", "Denebola", "Diadem", "Diphda",
    "Dschubba", "Dubhe", "Edasich", "Electra", "Elnath", "Eltanin", "Enif", "Errai",
    "Fulu", "Furud", "Gacrux", "Giausar", "Gienah", "Gomeisa", "Grumium", "Hadar",
    "Hamal", "Hatysa", "Heze", "Homam", "Izar", "Jabbah", "Kaus", "Keid",
    "Kitalpha", "Kochab", "Kraz", "Kurhah", "Lesath", "Maasym", "Maia", "Marfik",
    "Markab", "Matar", "Mebsuta", "Megrez", "Meissa", "Mekbuda", "Menkar", "Menkent",
    "Merak", "Merga", "Merope", "Mimosa", "Mintaka", "Mira", "Mirach", "Miram",
    "Mirfak", "Mirzam", "Mizar", "Muliphen", "Muphrid", "Muscida", "Naos", "Nashira",
    "Nekkar", "Nihal", "Nunki", "Nusakan", "Okab", "Peacock", "Phact", "Phecda",
    "Pherkad", "Pleione", "Polaris", "Pollux", "Porrima", "Procyon", "Propus", "Proxima",
    "Rasalas", "Rastaban", "Regulus", "Rigel", "Rotanev", "Ruchbah", "Rukbat", "Sabik",
    "Sadr", "Saiph", "Sargas", "Sarin", "Sceptrum", "Scheat", "Schedar", "Segin",
    "Seginus", "Sham", "Shaula", "Sheliak", "Sheratan", "Sirius", "Situla", "Skat",
    "Spica", "Sualocin", "Subra", "Suhail", "Sulafat", "Syrma", "Tabit", "Talitha",
    "Tarazed", "Taygeta", "Tegmine", "Tejat", "Thuban", "Tiaki", "Toliman", "Tureis",
    "Wasat", "Wazn", "Wezen", "Yildun", "Zaniah", "Zaurak", "Zosma",
)


class Resource(Id):
    METAL = 0
    GAS = 1
    CRYSTAL = 2


class Identity(Id):
    TERRAN = 0
    ORION = 1
    LYRA = 2
    VEGA = 3


class Branch(Id):
    INDUSTRY = 0
    MILITARY = 1
    SCIENCE = 2


class Effect(Id):
    INCOME = 1
    SCIENCE = 2
    WEAPONS = 3
    ARMOR = 4
    ROOM = 5
    COLONY_DISCOUNT = 6
    SHIP_DISCOUNT = 7


class Phase(Id):
    DIPLOMACY = 0
    ORDERS = 1
    MOVEMENT = 2
    BATTLES = 3
    CONQUEST = 4
    PRODUCTION = 5
    QUEUE = 6
    EVENT = 7
    VICTORY = 8
    UPKEEP = 9


class Victory(Id):
    CONQUEST = 0
    LOST = 1
    SCIENCE = 2
    ECONOMY = 3
    POINTS = 4


class Fog(Id):
    OFF = 0
    FLEETS = 1
    EXPLORE = 2
    FULL = 3


class Sight(Id):
    PUBLIC = 0
    PLACE = 1
    FLEETS = 2


class Argument(Id):
    NUMBER = 1
    SEAT = 2
    SYSTEM = 3
    PLANET = 4
    TECH = 5
    RESOURCE = 6
    BUILDING = 7
    UNIT = 8


class Alert(Id):
    NEVER = 0
    INVOLVED = 1
    TARGET = 2
    RIVAL = 3


class Operand(Id):
    LABEL = 1
    REGISTER = 2


class Special(Id):
    STUN = 1
    KNOCK_OUT = 2


class Sensor(Id):
    ROUND = 0
    DAMAGE = 1
    STRENGTH = 2
    ENEMY_STRENGTH = 3
    ENEMY_TACTIC = 4
    INTERCEPTORS = 5
    BOMBERS = 6
    FRIGATES = 7
    CRUISERS = 8
    FORTS = 9
    ENEMY_INTERCEPTORS = 10
    ENEMY_BOMBERS = 11
    ENEMY_FRIGATES = 12
    ENEMY_CRUISERS = 13
    ENEMY_FORTS = 14


class Overrun(Id):
    STEPS = 1
    FULL_STACK = 2
    EMPTY_STACK = 3


class Mistake(Id):
    EMPTY = 1
    TOO_MANY_WORDS = 2
    LONG_WORD = 3
    NO_NAME = 4
    BAD_NAME = 5
    REPEATED_LABEL = 6
    READ_ONLY = 7
    TOO_MANY_REGISTERS = 8
    BAD_NUMBER = 9
    UNKNOWN_WORD = 10
    UNKNOWN_LABEL = 11
    UNKNOWN_REGISTER = 12


class Refusal(Id):
    NOT_YOUR_PLANET = 1
    PLANET_BUSY = 2
    TOP_LEVEL = 3
    NO_ROOM = 4
    TOO_POOR = 5
    NEEDS_TECH = 6
    NO_YARD = 7
    YARD_BUSY = 8
    YARD_TOO_SMALL = 9
    TECH_KNOWN = 10
    TECH_LOCKED = 11
    NO_SHIPS_THERE = 12
    PLANET_TAKEN = 13
    ENEMY_THERE = 14
    SAME_SYSTEM = 15
    TOO_FEW_SHIPS = 16
    TOO_MANY_ORDERS = 17
    NO_ORDERS = 18
    SELF = 19
    DESTROYED = 20
    ALREADY_AT_WAR = 21
    TRUCE = 22
    NOT_AT_WAR = 23
    WAR_TOO_YOUNG = 24
    PEACE_REJECTED = 25
    NOTHING_TO_CANCEL = 26


class Rejection(Id):
    TOO_LONG = 0
    NOT_TEXT = 1
    UNKNOWN_COMMAND = 2
    USAGE = 3
    GAME_OVER = 4
    BAD_NUMBER = 5
    UNKNOWN_NAME = 6
    AMBIGUOUS = 7
    NOTHING_FITS = 8
    UNEXPLORED = 9
    NOTHING_TO_UNDO = 10
    CANNOT_UNDO = 11
    AUTOSAVE_SLOT = 12
    NOT_SAVED = 13
    NOT_LOADED = 14
    BAD_SAVE = 15
    BAD_DOCTRINE = 16


class PlanetKind(Id):
    HOMEWORLD = 0
    GARDEN = 1
    DESERT = 2
    GIANT = 3
    ICE = 4
    OCEAN = 5
    VOLCANIC = 6


class Building(Id):
    MINE = 0
    LAB = 1
    YARD = 2
    FORT = 3


class Unit(Id):
    INTERCEPTOR = 0
    BOMBER = 1
    FRIGATE = 2
    CRUISER = 3
    FORT = 4


class Tech(Id):
    ROBOTICS = 0
    LOGISTICS = 1
    TERRAFORMING = 2
    MINING = 3
    NANOFORGES = 4
    BEAMS = 5
    ALLOYS = 6
    TORPEDOES = 7
    DRYDOCKS = 8
    PLASMA = 9
    DEFLECTORS = 10
    COMPUTERS = 11
    FUSION = 12
    QUANTUM = 13
    GRAVITICS = 14
    WORMHOLES = 15
    STARGATE = 16


class Personality(Id):
    WARLORD = 0
    BUILDER = 1
    SCHOLAR = 2


class Difficulty(Id):
    EASY = 0
    NORMAL = 1
    HARD = 2


class Scale(Id):
    USUAL = 0
    LARGE = 1
    HUGE = 2
    LARGEST = 3


class Event(Id):
    METEOR = 0
    VEIN = 1
    PIRATES = 2
    BREAKTHROUGH = 3
    UNREST = 4
    BOOM = 5
    FLARE = 6
    DERELICT = 7


class DamageType(Id):
    KINETIC = 0
    SHRAPNEL = 1
    BEAM = 2
    BLAST = 3
    ION = 4


class Tactic(Id):
    VOLLEY = 0
    FLAK = 1
    LANCE = 2
    TORPEDO = 3
    JAM = 4
    BOARD = 5


class Operation(Id):
    ADD = 0
    SUBTRACT = 1
    MULTIPLY = 2
    DIVIDE = 3
    REMAINDER = 4
    LESS = 5
    AT_MOST = 6
    GREATER = 7
    AT_LEAST = 8
    EQUAL = 9
    UNEQUAL = 10
    DUPLICATE = 11
    DROP = 12
    SWAP = 13
    RANDOM = 14
    END = 15
    JUMP = 16
    IF = 17
    BRANCH = 18
    STORE = 19
    RECALL = 20
    PUSH = 21


class FactKind(Id):
    BATTLE = 0
    COLONY = 1
    TECH = 2
    WAR = 3
    PEACE = 4
    OFFER = 5
    SIEGE = 6
    CONQUEST = 7
    ELIMINATED = 8
    EVENT = 9
    WARNING = 10
    BUILT = 11


class News(Id):
    BATTLE = 0
    BATTLE_START = 1
    BATTLE_ROUND = 2
    BATTLE_WON = 3
    BATTLE_LOST = 4
    BATTLE_DRAWN = 5
    COLONY = 6
    TECH = 7
    WAR = 8
    PEACE = 9
    OFFER = 10
    SIEGE = 11
    CONQUEST = 12
    ELIMINATED = 13
    METEOR = 14
    VEIN = 15
    PIRATES = 16
    BREAKTHROUGH = 17
    UNREST = 18
    BOOM = 19
    FLARE = 20
    DERELICT = 21
    PIRATES_BEATEN = 22
    STARGATE = 23
    RICHES = 24
    BUILT = 25
    LAUNCHED = 26
    OVERRUN = 27


class Command(Id):
    HELP = 0
    STATUS = 1
    MAP = 2
    SYSTEM = 3
    PLANETS = 4
    FLEET_LIST = 5
    TECH = 6
    RESEARCH = 7
    BUILD = 8
    SHIP = 9
    GO = 10
    STOP = 11
    RALLY = 12
    FORECAST = 13
    COLONISE = 14
    CANCEL = 15
    UNDO = 16
    EMPIRES = 17
    WAR = 18
    PEACE = 19
    END = 20
    WAIT = 21
    AUTO = 22
    BATTLE = 23
    DOCTRINE = 24
    NEWS = 25
    HISTORY = 26
    SAVE = 27
    LOAD = 28
    SLOTS = 29
    DUMP = 30
    QUIT = 31


class PlanetKindRow(NamedTuple):
    weight: int
    richness: tuple[int, ...]
    room: int
    science: int


class BuildingRow(NamedTuple):
    price: tuple[int, ...]
    turns: int
    top_level: int


class UnitRow(NamedTuple):
    price: tuple[int, ...]
    turns: int
    needs: Tech | None
    hull: int
    strength: int
    damage: tuple[int, ...]
    sensor: Sensor
    enemy_sensor: Sensor


class TechRow(NamedTuple):
    branch: Branch
    cost: int
    requires: frozenset[Tech]
    effect: Effect | None
    amount: int


class PersonalityRow(NamedTuple):
    attack: int
    peace: int
    wants: tuple[int, ...]
    war_wants: tuple[int, ...]
    studies: tuple[int, ...]
    caution: int
    guard: tuple[int, ...]
    doctrine: str


class DifficultyRow(NamedTuple):
    council_turns: int
    fleet_turns: int
    vigilance: int
    alarm_turns: int
    counters: bool
    bonus: int


class ScaleRow(NamedTuple):
    systems: int
    economy: int
    science: int
    appeal: int


class EventRow(NamedTuple):
    weight: int
    from_turn: int
    news: News


class DamageTypeRow(NamedTuple):
    percents: tuple[int, ...]


class TacticRow(NamedTuple):
    roll: Roll
    damage_type: DamageType
    speed: int
    foils: Tactic
    special: Special | None
    chance: int


class OperationRow(NamedTuple):
    word: str
    operands: int
    operand: Operand | None


OPERATION_TABLE: Mapping[Operation, OperationRow] = {
    Operation.ADD: OperationRow(word="+", operands=0, operand=None),
    Operation.SUBTRACT: OperationRow(word="-", operands=0, operand=None),
    Operation.MULTIPLY: OperationRow(word="*", operands=0, operand=None),
    Operation.DIVIDE: OperationRow(word="/", operands=0, operand=None),
    Operation.REMAINDER: OperationRow(word="%", operands=0, operand=None),
    Operation.LESS: OperationRow(word="<", operands=0, operand=None),
    Operation.AT_MOST: OperationRow(word="<=", operands=0, operand=None),
    Operation.GREATER: OperationRow(word=">", operands=0, operand=None),
    Operation.AT_LEAST: OperationRow(word=">=", operands=0, operand=None),
    Operation.EQUAL: OperationRow(word="=", operands=0, operand=None),
    Operation.UNEQUAL: OperationRow(word="!=", operands=0, operand=None),
    Operation.DUPLICATE: OperationRow(word="dup", operands=0, operand=None),
    Operation.DROP: OperationRow(word="drop", operands=0, operand=None),
    Operation.SWAP: OperationRow(word="swap", operands=0, operand=None),
    Operation.RANDOM: OperationRow(word="random", operands=0, operand=None),
    Operation.END: OperationRow(word="end", operands=0, operand=None),
    Operation.JUMP: OperationRow(word="jump", operands=1, operand=Operand.LABEL),
    Operation.IF: OperationRow(word="if", operands=1, operand=Operand.LABEL),
    Operation.BRANCH: OperationRow(word="branch", operands=2, operand=Operand.LABEL),
    Operation.STORE: OperationRow(word="store", operands=1, operand=Operand.REGISTER),
    Operation.RECALL: OperationRow(word="recall", operands=1, operand=Operand.REGISTER),
    Operation.PUSH: OperationRow(word="", operands=0, operand=None),
}


class FactRow(NamedTuple):
    alert: Alert


class NewsRow(NamedTuple):
    sight: Sight
    arguments: tuple[Argument, ...]


NEWS_TABLE: Mapping[News, NewsRow] = {
    News.BATTLE: NewsRow(sight=Sight.FLEETS, arguments=(Argument.SYSTEM, Argument.SEAT, Argument.NUMBER, Argument.SEAT, Argument.NUMBER)),
    News.BATTLE_START: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SYSTEM, Argument.SEAT, Argument.NUMBER, Argument.NUMBER)),
    News.BATTLE_ROUND: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.NUMBER, Argument.NUMBER, Argument.NUMBER)),
    News.BATTLE_WON: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.NUMBER,)),
    News.BATTLE_LOST: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.NUMBER,)),
    News.BATTLE_DRAWN: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.NUMBER, Argument.NUMBER)),
    News.COLONY: NewsRow(sight=Sight.PLACE, arguments=(Argument.SEAT, Argument.PLANET)),
    News.TECH: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.TECH,)),
    News.WAR: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT, Argument.SEAT)),
    News.PEACE: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT, Argument.SEAT)),
    News.OFFER: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT,)),
    News.SIEGE: NewsRow(sight=Sight.FLEETS, arguments=(Argument.SEAT, Argument.PLANET, Argument.SEAT)),
    News.CONQUEST: NewsRow(sight=Sight.PLACE, arguments=(Argument.SEAT, Argument.PLANET, Argument.SEAT)),
    News.ELIMINATED: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT,)),
    News.METEOR: NewsRow(sight=Sight.PLACE, arguments=(Argument.PLANET, Argument.SEAT, Argument.NUMBER)),
    News.VEIN: NewsRow(sight=Sight.PLACE, arguments=(Argument.PLANET, Argument.SEAT, Argument.RESOURCE)),
    News.PIRATES: NewsRow(sight=Sight.FLEETS, arguments=(Argument.SYSTEM, Argument.SEAT)),
    News.BREAKTHROUGH: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT, Argument.NUMBER)),
    News.UNREST: NewsRow(sight=Sight.PLACE, arguments=(Argument.PLANET, Argument.SEAT)),
    News.BOOM: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT,)),
    News.FLARE: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT,)),
    News.DERELICT: NewsRow(sight=Sight.FLEETS, arguments=(Argument.SEAT, Argument.SYSTEM)),
    News.PIRATES_BEATEN: NewsRow(sight=Sight.FLEETS, arguments=(Argument.SEAT, Argument.SYSTEM)),
    News.STARGATE: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT,)),
    News.RICHES: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SEAT, Argument.NUMBER, Argument.NUMBER)),
    News.BUILT: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.PLANET, Argument.BUILDING, Argument.NUMBER)),
    News.LAUNCHED: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.PLANET, Argument.UNIT, Argument.NUMBER)),
    News.OVERRUN: NewsRow(sight=Sight.PUBLIC, arguments=(Argument.SYSTEM,)),
}


class CommandRow(NamedTuple):
    words: tuple[str, ...]
    topic: str
    parameters: str
    required: int
    optional: int
    repeats: int
    shows: bool
    acts: bool
    path: bool
    ends_turn: bool
    answered: bool


class EditionData(NamedTuple):
    number: int
    skilled_rivals: bool
    rival_doctrines: bool
    strongest_besieges: bool
    scaled_goals: bool
    plain_arguments: bool
    keeps_orders: bool
    standing_orders: bool
    decision_aids: bool
    strict_fog: bool
    default_systems_least: int
    default_systems_spread: int
    four_empires_chance: int
    extra_lane_chance: int
    extra_lane_limit: int
    base_science: int
    ships_per_yard: int
    colony_price_step: int
    stargate_head_start: int
    capture_mine_loss: int
    truce_turns: int
    shortest_war: int
    offer_turns: int
    peace_threshold: int
    peace_ratio_cap: int
    peace_weakness_divisor: int
    peace_per_other_war: int
    peace_per_grudge: int
    war_threshold: int
    war_chance: int
    war_ratio_cap: int
    war_attack_divisor: int
    war_strength_divisor: int
    war_weakness_divisor: int
    war_per_own_war: int
    neighbour_lanes: int
    neighbour_bonus: int
    ai_shortest_war: int
    ai_shortest_peace: int
    battle_grudge: int
    refusal_grudge: int
    conquest_grudge: int
    grudge_fade_turns: int
    event_chance: int
    meteor_metal: int
    meteor_spread: int
    pirate_growth_turns: int
    pirate_bounty_metal: int
    pirate_bounty_gas: int
    pirate_loot_divisor: int
    breakthrough_progress: int
    breakthrough_spread: int
    boom_gas: int
    boom_crystal: int
    derelict_frigates: int
    score_per_planet: int
    score_per_tech: int
    score_power_divisor: int
    score_produced_divisor: int
    turn_limit: int
    economic_goal: int
    economic_warning: int
    ai_council_turns: int
    ai_garrison_ratio: int
    ai_least_priority: int
    ai_ship_scale: int
    ai_yard_scale: int
    ai_owned_offset: int
    wary_turns: int
    ai_least_appeal: int
    ai_prime_appeal: int
    ai_reserve: int
    ai_scouts: int
    ai_planets_per_scout: int
    ai_home_lanes: int
    ai_decoy_divisor: int
    ai_leader_percent: int
    ai_sure_percent: int
    duel_economy_percent: int
    duel_science_percent: int
    plain_roll: int
    foiled_percent: int
    arena_units: tuple[int, ...]
    start_resources: tuple[int, ...]
    start_levels: tuple[int, ...]
    start_ships: tuple[int, ...]
    colony_price: tuple[int, ...]
    planets_per_system_weights: tuple[int, ...]
    pirate_ships: tuple[int, ...]
    pirate_size_divisors: tuple[int, ...]
    planet_kinds: Mapping[PlanetKind, PlanetKindRow]
    buildings: Mapping[Building, BuildingRow]
    units: Mapping[Unit, UnitRow]
    techs: Mapping[Tech, TechRow]
    personalities: Mapping[Personality, PersonalityRow]
    difficulties: Mapping[Difficulty, DifficultyRow]
    scales: Mapping[Scale, ScaleRow]
    events: Mapping[Event, EventRow]
    damage_types: Mapping[DamageType, DamageTypeRow]
    tactics: Mapping[Tactic, TacticRow]
    facts: Mapping[FactKind, FactRow]
    commands: Mapping[Command, CommandRow]


EDITION_DATA = (  # the oldest first
    EditionData(
        number=1,
        skilled_rivals=False,
        rival_doctrines=False,
        strongest_besieges=False,
        scaled_goals=False,
        plain_arguments=False,
        keeps_orders=False,
        standing_orders=False,
        decision_aids=False,
        strict_fog=False,
        default_systems_least=12,
        default_systems_spread=7,
        four_empires_chance=30,
        extra_lane_chance=55,
        extra_lane_limit=4,
        base_science=3,
        ships_per_yard=4,
        colony_price_step=30,
        stargate_head_start=100,
        capture_mine_loss=1,
        truce_turns=4,
        shortest_war=2,
        offer_turns=3,
        peace_threshold=90,
        peace_ratio_cap=150,
        peace_weakness_divisor=2,
        peace_per_other_war=15,
        peace_per_grudge=3,
        war_threshold=95,
        war_chance=40,
        war_ratio_cap=300,
        war_attack_divisor=2,
        war_strength_divisor=4,
        war_weakness_divisor=2,
        war_per_own_war=30,
        neighbour_lanes=3,
        neighbour_bonus=25,
        ai_shortest_war=3,
        ai_shortest_peace=6,
        battle_grudge=1,
        refusal_grudge=1,
        conquest_grudge=3,
        grudge_fade_turns=5,
        event_chance=40,
        meteor_metal=8,
        meteor_spread=8,
        pirate_growth_turns=6,
        pirate_bounty_metal=20,
        pirate_bounty_gas=10,
        pirate_loot_divisor=5,
        breakthrough_progress=6,
        breakthrough_spread=7,
        boom_gas=20,
        boom_crystal=10,
        derelict_frigates=2,
        score_per_planet=10,
        score_per_tech=6,
        score_power_divisor=10,
        score_produced_divisor=40,
        turn_limit=150,
        economic_goal=9800,
        economic_warning=7840,
        ai_council_turns=3,
        ai_garrison_ratio=4,
        ai_least_priority=40,
        ai_ship_scale=13,
        ai_yard_scale=5,
        ai_owned_offset=2,
        wary_turns=12,
        ai_least_appeal=20,
        ai_prime_appeal=400,
        ai_reserve=60,
        ai_scouts=2,
        ai_planets_per_scout=4,
        ai_home_lanes=2,
        ai_decoy_divisor=3,
        ai_leader_percent=120,
        ai_sure_percent=200,
        duel_economy_percent=100,
        duel_science_percent=100,
        plain_roll=6,
        foiled_percent=70,
        arena_units=(24, 16, 9, 4, 6),
        start_resources=(120, 50, 30),
        start_levels=(2, 1, 1, 1),
        start_ships=(2, 0, 1, 0),
        colony_price=(30, 12, 6),
        planets_per_system_weights=(6, 3, 1),
        pirate_ships=(2, 0, 0, 0),
        pirate_size_divisors=(1, 2, 3, 0),
        planet_kinds={
            PlanetKind.HOMEWORLD: PlanetKindRow(weight=0, richness=(4, 2, 2), room=12, science=3),
            PlanetKind.GARDEN: PlanetKindRow(weight=2, richness=(2, 1, 1), room=9, science=3),
            PlanetKind.DESERT: PlanetKindRow(weight=3, richness=(4, 0, 0), room=6, science=2),
            PlanetKind.GIANT: PlanetKindRow(weight=2, richness=(1, 3, 0), room=5, science=2),
            PlanetKind.ICE: PlanetKindRow(weight=2, richness=(1, 0, 2), room=5, science=4),
            PlanetKind.OCEAN: PlanetKindRow(weight=1, richness=(1, 1, 0), room=7, science=5),
            PlanetKind.VOLCANIC: PlanetKindRow(weight=2, richness=(3, 1, 1), room=4, science=1),
        },
        buildings={
            Building.MINE: BuildingRow(price=(14, 4, 0), turns=2, top_level=5),
            Building.LAB: BuildingRow(price=(14, 0, 12), turns=2, top_level=4),
            Building.YARD: BuildingRow(price=(30, 10, 5), turns=3, top_level=3),
            Building.FORT: BuildingRow(price=(20, 5, 8), turns=2, top_level=3),
        },
        units={
            Unit.INTERCEPTOR: UnitRow(price=(8, 3, 0), turns=1, needs=None, hull=40, strength=4, damage=(12, 30, 7, 9, 6), sensor=Sensor.INTERCEPTORS, enemy_sensor=Sensor.ENEMY_INTERCEPTORS),
            Unit.BOMBER: UnitRow(price=(10, 7, 2), turns=2, needs=Tech.TORPEDOES, hull=60, strength=7, damage=(9, 20, 20, 50, 60), sensor=Sensor.BOMBERS, enemy_sensor=Sensor.ENEMY_BOMBERS),
            Unit.FRIGATE: UnitRow(price=(20, 6, 2), turns=2, needs=None, hull=110, strength=10, damage=(48, 30, 28, 18, 24), sensor=Sensor.FRIGATES, enemy_sensor=Sensor.ENEMY_FRIGATES),
            Unit.CRUISER: UnitRow(price=(40, 14, 10), turns=3, needs=Tech.DRYDOCKS, hull=280, strength=24, damage=(60, 45, 115, 70, 70), sensor=Sensor.CRUISERS, enemy_sensor=Sensor.ENEMY_CRUISERS),
            Unit.FORT: UnitRow(price=(0, 0, 0), turns=0, needs=None, hull=140, strength=12, damage=(44, 24, 40, 36, 36), sensor=Sensor.FORTS, enemy_sensor=Sensor.ENEMY_FORTS),
        },
        techs={
            Tech.ROBOTICS: TechRow(branch=Branch.INDUSTRY, cost=20, requires=frozenset([]), effect=Effect.INCOME, amount=10),
            Tech.LOGISTICS: TechRow(branch=Branch.INDUSTRY, cost=35, requires=frozenset([]), effect=Effect.COLONY_DISCOUNT, amount=25),
            Tech.TERRAFORMING: TechRow(branch=Branch.INDUSTRY, cost=70, requires=frozenset([Tech.LOGISTICS]), effect=Effect.ROOM, amount=2),
            Tech.MINING: TechRow(branch=Branch.INDUSTRY, cost=90, requires=frozenset([Tech.ROBOTICS]), effect=Effect.INCOME, amount=10),
            Tech.NANOFORGES: TechRow(branch=Branch.INDUSTRY, cost=220, requires=frozenset([Tech.TERRAFORMING, Tech.MINING]), effect=Effect.INCOME, amount=15),
            Tech.BEAMS: TechRow(branch=Branch.MILITARY, cost=20, requires=frozenset([]), effect=Effect.WEAPONS, amount=15),
            Tech.ALLOYS: TechRow(branch=Branch.MILITARY, cost=30, requires=frozenset([]), effect=Effect.ARMOR, amount=15),
            Tech.TORPEDOES: TechRow(branch=Branch.MILITARY, cost=45, requires=frozenset([Tech.BEAMS]), effect=None, amount=0),
            Tech.DRYDOCKS: TechRow(branch=Branch.MILITARY, cost=75, requires=frozenset([Tech.ALLOYS]), effect=None, amount=0),
            Tech.PLASMA: TechRow(branch=Branch.MILITARY, cost=140, requires=frozenset([Tech.TORPEDOES]), effect=Effect.WEAPONS, amount=25),
            Tech.DEFLECTORS: TechRow(branch=Branch.MILITARY, cost=160, requires=frozenset([Tech.DRYDOCKS]), effect=Effect.ARMOR, amount=25),
            Tech.COMPUTERS: TechRow(branch=Branch.SCIENCE, cost=25, requires=frozenset([]), effect=Effect.SCIENCE, amount=20),
            Tech.FUSION: TechRow(branch=Branch.SCIENCE, cost=80, requires=frozenset([Tech.ROBOTICS, Tech.COMPUTERS]), effect=Effect.SHIP_DISCOUNT, amount=15),
            Tech.QUANTUM: TechRow(branch=Branch.SCIENCE, cost=130, requires=frozenset([Tech.COMPUTERS]), effect=Effect.SCIENCE, amount=25),
            Tech.GRAVITICS: TechRow(branch=Branch.SCIENCE, cost=240, requires=frozenset([Tech.ALLOYS, Tech.FUSION]), effect=Effect.ARMOR, amount=10),
            Tech.WORMHOLES: TechRow(branch=Branch.SCIENCE, cost=350, requires=frozenset([Tech.QUANTUM, Tech.GRAVITICS]), effect=Effect.SCIENCE, amount=20),
            Tech.STARGATE: TechRow(branch=Branch.SCIENCE, cost=750, requires=frozenset([Tech.WORMHOLES]), effect=None, amount=0),
        },
        personalities={
            Personality.WARLORD: PersonalityRow(attack=160, peace=40, wants=(23, 5, 19, 1, 19, 27), war_wants=(12, 6, 24, 1, 36, 18), studies=(8, 31, 6), caution=144, guard=(0, 0), doctrine=""),
            Personality.BUILDER: PersonalityRow(attack=90, peace=120, wants=(55, 8, 9, 3, 7, 34), war_wants=(35, 5, 12, 6, 25, 20), studies=(32, 8, 7), caution=156, guard=(0, 0), doctrine=""),
            Personality.SCHOLAR: PersonalityRow(attack=56, peace=129, wants=(24, 29, 10, 3, 8, 26), war_wants=(14, 25, 15, 6, 18, 16), studies=(7, 7, 38), caution=181, guard=(0, 0), doctrine=""),
        },
        difficulties={
            Difficulty.EASY: DifficultyRow(council_turns=3, fleet_turns=3, vigilance=50, alarm_turns=0, counters=False, bonus=0),
            Difficulty.NORMAL: DifficultyRow(council_turns=2, fleet_turns=1, vigilance=100, alarm_turns=15, counters=True, bonus=0),
            Difficulty.HARD: DifficultyRow(council_turns=1, fleet_turns=1, vigilance=110, alarm_turns=20, counters=True, bonus=10),
        },
        scales={
            Scale.USUAL: ScaleRow(systems=18, economy=100, science=100, appeal=100),
            Scale.LARGE: ScaleRow(systems=60, economy=100, science=100, appeal=100),
            Scale.HUGE: ScaleRow(systems=150, economy=100, science=100, appeal=100),
            Scale.LARGEST: ScaleRow(systems=200, economy=100, science=100, appeal=100),
        },
        events={
            Event.METEOR: EventRow(weight=20, from_turn=1, news=News.METEOR),
            Event.VEIN: EventRow(weight=15, from_turn=1, news=News.VEIN),
            Event.PIRATES: EventRow(weight=20, from_turn=6, news=News.PIRATES),
            Event.BREAKTHROUGH: EventRow(weight=15, from_turn=1, news=News.BREAKTHROUGH),
            Event.UNREST: EventRow(weight=10, from_turn=5, news=News.UNREST),
            Event.BOOM: EventRow(weight=15, from_turn=1, news=News.BOOM),
            Event.FLARE: EventRow(weight=10, from_turn=1, news=News.FLARE),
            Event.DERELICT: EventRow(weight=8, from_turn=3, news=News.DERELICT),
        },
        damage_types={
            DamageType.KINETIC: DamageTypeRow(percents=(105, 100, 100, 100, 95)),
            DamageType.SHRAPNEL: DamageTypeRow(percents=(150, 145, 75, 65, 60)),
            DamageType.BEAM: DamageTypeRow(percents=(70, 75, 155, 95, 80)),
            DamageType.BLAST: DamageTypeRow(percents=(60, 65, 85, 150, 155)),
            DamageType.ION: DamageTypeRow(percents=(85, 90, 100, 110, 120)),
        },
        tactics={
            Tactic.VOLLEY: TacticRow(roll=Roll(2, 4, 1), damage_type=DamageType.KINETIC, speed=10, foils=Tactic.BOARD, special=None, chance=0),
            Tactic.FLAK: TacticRow(roll=Roll(3, 3, 0), damage_type=DamageType.SHRAPNEL, speed=15, foils=Tactic.VOLLEY, special=None, chance=0),
            Tactic.LANCE: TacticRow(roll=Roll(1, 9, 1), damage_type=DamageType.BEAM, speed=10, foils=Tactic.FLAK, special=None, chance=0),
            Tactic.TORPEDO: TacticRow(roll=Roll(2, 5, 0), damage_type=DamageType.BLAST, speed=0, foils=Tactic.LANCE, special=None, chance=0),
            Tactic.JAM: TacticRow(roll=Roll(1, 4, 2), damage_type=DamageType.ION, speed=20, foils=Tactic.TORPEDO, special=Special.STUN, chance=28),
            Tactic.BOARD: TacticRow(roll=Roll(1, 4, 2), damage_type=DamageType.KINETIC, speed=0, foils=Tactic.JAM, special=Special.KNOCK_OUT, chance=60),
        },
        facts={
            FactKind.BATTLE: FactRow(alert=Alert.INVOLVED),
            FactKind.COLONY: FactRow(alert=Alert.NEVER),
            FactKind.TECH: FactRow(alert=Alert.NEVER),
            FactKind.WAR: FactRow(alert=Alert.INVOLVED),
            FactKind.PEACE: FactRow(alert=Alert.NEVER),
            FactKind.OFFER: FactRow(alert=Alert.TARGET),
            FactKind.SIEGE: FactRow(alert=Alert.TARGET),
            FactKind.CONQUEST: FactRow(alert=Alert.INVOLVED),
            FactKind.ELIMINATED: FactRow(alert=Alert.NEVER),
            FactKind.EVENT: FactRow(alert=Alert.NEVER),
            FactKind.WARNING: FactRow(alert=Alert.NEVER),
            FactKind.BUILT: FactRow(alert=Alert.NEVER),
        },
        commands={
            Command.HELP: CommandRow(words=("help",), topic="help", parameters="[COMMAND]", required=1, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.STATUS: CommandRow(words=(), topic="status", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.MAP: CommandRow(words=("map",), topic="map", parameters="[N]", required=1, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.SYSTEM: CommandRow(words=("sys",), topic="sys", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.PLANETS: CommandRow(words=("planets",), topic="planets", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.FLEET_LIST: CommandRow(words=(), topic="fleets", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.TECH: CommandRow(words=("tech",), topic="tech", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.RESEARCH: CommandRow(words=("r",), topic="r", parameters="TECH", required=1, optional=0, repeats=0, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.BUILD: CommandRow(words=("b",), topic="b", parameters="mine|lab|yard|fort PLANET", required=2, optional=0, repeats=0, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.SHIP: CommandRow(words=("ship",), topic="ship", parameters="KIND COUNT PLANET", required=3, optional=0, repeats=0, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.GO: CommandRow(words=("go",), topic="go", parameters="FROM TO [KIND COUNT]...", required=2, optional=0, repeats=2, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.STOP: CommandRow(words=("stop",), topic="stop", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.RALLY: CommandRow(words=(), topic="rally", parameters="SYSTEM|off", required=0, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.FORECAST: CommandRow(words=(), topic="forecast", parameters="SYSTEM [FROM]...", required=1, optional=0, repeats=1, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.COLONISE: CommandRow(words=("col",), topic="col", parameters="PLANET", required=1, optional=0, repeats=0, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.CANCEL: CommandRow(words=(), topic="cancel", parameters="[KIND] [PLANET]...", required=0, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.UNDO: CommandRow(words=(), topic="undo", parameters="", required=0, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.EMPIRES: CommandRow(words=("emp",), topic="emp", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.WAR: CommandRow(words=("war",), topic="war", parameters="LETTER", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.PEACE: CommandRow(words=("peace",), topic="peace", parameters="LETTER", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=False, answered=True),
            Command.END: CommandRow(words=("end",), topic="end", parameters="", required=0, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.WAIT: CommandRow(words=("wait",), topic="wait", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.AUTO: CommandRow(words=("auto",), topic="auto", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.BATTLE: CommandRow(words=("battle",), topic="battle", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.DOCTRINE: CommandRow(words=("doctrine",), topic="doctrine", parameters="FILE|off", required=1, optional=0, repeats=0, shows=True, acts=True, path=True, ends_turn=False, answered=False),
            Command.NEWS: CommandRow(words=("news",), topic="news", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.HISTORY: CommandRow(words=("history",), topic="history", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.SAVE: CommandRow(words=("save",), topic="save", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.LOAD: CommandRow(words=("load",), topic="load", parameters="N|backup", required=1, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.SLOTS: CommandRow(words=("slots",), topic="slots", parameters="", required=0, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.DUMP: CommandRow(words=("dump",), topic="dump", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.QUIT: CommandRow(words=("quit",), topic="quit", parameters="", required=0, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
        },
    ),
    EditionData(
        number=2,
        skilled_rivals=True,
        rival_doctrines=True,
        strongest_besieges=False,
        scaled_goals=True,
        plain_arguments=True,
        keeps_orders=True,
        standing_orders=True,
        decision_aids=True,
        strict_fog=True,
        default_systems_least=12,
        default_systems_spread=7,
        four_empires_chance=30,
        extra_lane_chance=55,
        extra_lane_limit=4,
        base_science=3,
        ships_per_yard=4,
        colony_price_step=30,
        stargate_head_start=100,
        capture_mine_loss=1,
        truce_turns=4,
        shortest_war=2,
        offer_turns=3,
        peace_threshold=90,
        peace_ratio_cap=150,
        peace_weakness_divisor=2,
        peace_per_other_war=15,
        peace_per_grudge=3,
        war_threshold=95,
        war_chance=40,
        war_ratio_cap=300,
        war_attack_divisor=2,
        war_strength_divisor=4,
        war_weakness_divisor=2,
        war_per_own_war=30,
        neighbour_lanes=3,
        neighbour_bonus=25,
        ai_shortest_war=3,
        ai_shortest_peace=6,
        battle_grudge=1,
        refusal_grudge=1,
        conquest_grudge=3,
        grudge_fade_turns=5,
        event_chance=40,
        meteor_metal=8,
        meteor_spread=8,
        pirate_growth_turns=6,
        pirate_bounty_metal=20,
        pirate_bounty_gas=10,
        pirate_loot_divisor=5,
        breakthrough_progress=6,
        breakthrough_spread=7,
        boom_gas=20,
        boom_crystal=10,
        derelict_frigates=2,
        score_per_planet=10,
        score_per_tech=6,
        score_power_divisor=10,
        score_produced_divisor=40,
        turn_limit=150,
        economic_goal=9800,
        economic_warning=7840,
        ai_council_turns=3,
        ai_garrison_ratio=4,
        ai_least_priority=40,
        ai_ship_scale=13,
        ai_yard_scale=5,
        ai_owned_offset=2,
        wary_turns=12,
        ai_least_appeal=5,
        ai_prime_appeal=1168,
        ai_reserve=20,
        ai_scouts=3,
        ai_planets_per_scout=9,
        ai_home_lanes=1,
        ai_decoy_divisor=2,
        ai_leader_percent=168,
        ai_sure_percent=210,
        duel_economy_percent=86,
        duel_science_percent=59,
        plain_roll=6,
        foiled_percent=70,
        arena_units=(24, 16, 9, 4, 6),
        start_resources=(110, 55, 45),
        start_levels=(2, 1, 1, 1),
        start_ships=(2, 0, 1, 0),
        colony_price=(26, 13, 11),
        planets_per_system_weights=(6, 3, 1),
        pirate_ships=(2, 0, 0, 0),
        pirate_size_divisors=(1, 2, 3, 0),
        planet_kinds={
            PlanetKind.HOMEWORLD: PlanetKindRow(weight=0, richness=(4, 2, 2), room=12, science=3),
            PlanetKind.GARDEN: PlanetKindRow(weight=2, richness=(2, 1, 1), room=9, science=3),
            PlanetKind.DESERT: PlanetKindRow(weight=3, richness=(4, 0, 0), room=6, science=2),
            PlanetKind.GIANT: PlanetKindRow(weight=2, richness=(1, 3, 0), room=5, science=2),
            PlanetKind.ICE: PlanetKindRow(weight=2, richness=(1, 0, 2), room=5, science=4),
            PlanetKind.OCEAN: PlanetKindRow(weight=1, richness=(1, 1, 0), room=7, science=5),
            PlanetKind.VOLCANIC: PlanetKindRow(weight=2, richness=(3, 1, 1), room=4, science=1),
        },
        buildings={
            Building.MINE: BuildingRow(price=(12, 6, 4), turns=2, top_level=5),
            Building.LAB: BuildingRow(price=(10, 4, 10), turns=2, top_level=4),
            Building.YARD: BuildingRow(price=(24, 12, 10), turns=3, top_level=3),
            Building.FORT: BuildingRow(price=(12, 6, 12), turns=2, top_level=3),
        },
        units={
            Unit.INTERCEPTOR: UnitRow(price=(6, 4, 1), turns=1, needs=None, hull=40, strength=4, damage=(12, 30, 9, 19, 8), sensor=Sensor.INTERCEPTORS, enemy_sensor=Sensor.ENEMY_INTERCEPTORS),
            Unit.BOMBER: UnitRow(price=(8, 5, 6), turns=2, needs=Tech.TORPEDOES, hull=60, strength=7, damage=(9, 20, 24, 50, 60), sensor=Sensor.BOMBERS, enemy_sensor=Sensor.ENEMY_BOMBERS),
            Unit.FRIGATE: UnitRow(price=(16, 7, 5), turns=2, needs=None, hull=110, strength=10, damage=(48, 30, 28, 18, 24), sensor=Sensor.FRIGATES, enemy_sensor=Sensor.ENEMY_FRIGATES),
            Unit.CRUISER: UnitRow(price=(32, 17, 17), turns=3, needs=Tech.DRYDOCKS, hull=280, strength=24, damage=(60, 45, 115, 70, 70), sensor=Sensor.CRUISERS, enemy_sensor=Sensor.ENEMY_CRUISERS),
            Unit.FORT: UnitRow(price=(0, 0, 0), turns=0, needs=None, hull=140, strength=12, damage=(44, 24, 40, 36, 36), sensor=Sensor.FORTS, enemy_sensor=Sensor.ENEMY_FORTS),
        },
        techs={
            Tech.ROBOTICS: TechRow(branch=Branch.INDUSTRY, cost=20, requires=frozenset([]), effect=Effect.INCOME, amount=10),
            Tech.LOGISTICS: TechRow(branch=Branch.INDUSTRY, cost=35, requires=frozenset([]), effect=Effect.COLONY_DISCOUNT, amount=25),
            Tech.TERRAFORMING: TechRow(branch=Branch.INDUSTRY, cost=70, requires=frozenset([Tech.LOGISTICS]), effect=Effect.ROOM, amount=2),
            Tech.MINING: TechRow(branch=Branch.INDUSTRY, cost=90, requires=frozenset([Tech.ROBOTICS]), effect=Effect.INCOME, amount=10),
            Tech.NANOFORGES: TechRow(branch=Branch.INDUSTRY, cost=220, requires=frozenset([Tech.TERRAFORMING, Tech.MINING]), effect=Effect.INCOME, amount=15),
            Tech.BEAMS: TechRow(branch=Branch.MILITARY, cost=20, requires=frozenset([]), effect=Effect.WEAPONS, amount=15),
            Tech.ALLOYS: TechRow(branch=Branch.MILITARY, cost=30, requires=frozenset([]), effect=Effect.ARMOR, amount=15),
            Tech.TORPEDOES: TechRow(branch=Branch.MILITARY, cost=45, requires=frozenset([Tech.BEAMS]), effect=None, amount=0),
            Tech.DRYDOCKS: TechRow(branch=Branch.MILITARY, cost=75, requires=frozenset([Tech.ALLOYS]), effect=None, amount=0),
            Tech.PLASMA: TechRow(branch=Branch.MILITARY, cost=140, requires=frozenset([Tech.TORPEDOES]), effect=Effect.WEAPONS, amount=25),
            Tech.DEFLECTORS: TechRow(branch=Branch.MILITARY, cost=160, requires=frozenset([Tech.DRYDOCKS]), effect=Effect.ARMOR, amount=25),
            Tech.COMPUTERS: TechRow(branch=Branch.SCIENCE, cost=25, requires=frozenset([]), effect=Effect.SCIENCE, amount=20),
            Tech.FUSION: TechRow(branch=Branch.SCIENCE, cost=80, requires=frozenset([Tech.ROBOTICS, Tech.COMPUTERS]), effect=Effect.SHIP_DISCOUNT, amount=15),
            Tech.QUANTUM: TechRow(branch=Branch.SCIENCE, cost=130, requires=frozenset([Tech.COMPUTERS]), effect=Effect.SCIENCE, amount=25),
            Tech.GRAVITICS: TechRow(branch=Branch.SCIENCE, cost=240, requires=frozenset([Tech.ALLOYS, Tech.FUSION]), effect=Effect.ROOM, amount=2),
            Tech.WORMHOLES: TechRow(branch=Branch.SCIENCE, cost=350, requires=frozenset([Tech.QUANTUM, Tech.GRAVITICS]), effect=Effect.SCIENCE, amount=20),
            Tech.STARGATE: TechRow(branch=Branch.SCIENCE, cost=860, requires=frozenset([Tech.WORMHOLES]), effect=None, amount=0),
        },
        personalities={
            Personality.WARLORD: PersonalityRow(attack=238, peace=78, wants=(31, 14, 11, 8, 573, 134), war_wants=(45, 6, 10, 10, 505, 76), studies=(23, 31, 3), caution=114, guard=(137, 200), doctrine="random 3 % if strike board end strike: enemy_frigates 2 * enemy_interceptors enemy_bombers + < if light enemy_frigates enemy_cruisers 3 * enemy_forts + > if medium torpedo end medium: lance end light: flak"),
            Personality.BUILDER: PersonalityRow(attack=168, peace=112, wants=(26, 17, 8, 15, 54, 34), war_wants=(20, 5, 12, 34, 83, 150), studies=(35, 5, 7), caution=123, guard=(72, 121), doctrine="enemy_tactic 0 >= random 3 % * if foil jam random 2 % + end foil: enemy_tactic 1 + 6 %"),
            Personality.SCHOLAR: PersonalityRow(attack=132, peace=116, wants=(33, 71, 24, 15, 90, 79), war_wants=(18, 80, 6, 11, 138, 61), studies=(3, 3, 38), caution=123, guard=(33, 109), doctrine="enemy_tactic 0 >= random 4 % 0 = * if foil enemy_interceptors 2 * enemy_bombers 3 * + store light enemy_frigates 5 * store medium enemy_cruisers 14 * enemy_forts 8 * + dup recall light > swap recall medium > * if heavy recall light recall medium > if swarm lance end swarm: flak end heavy: torpedo end foil: enemy_tactic 1 + 6 %"),
        },
        difficulties={
            Difficulty.EASY: DifficultyRow(council_turns=5, fleet_turns=5, vigilance=40, alarm_turns=0, counters=False, bonus=0),
            Difficulty.NORMAL: DifficultyRow(council_turns=2, fleet_turns=1, vigilance=100, alarm_turns=35, counters=True, bonus=0),
            Difficulty.HARD: DifficultyRow(council_turns=1, fleet_turns=1, vigilance=110, alarm_turns=35, counters=True, bonus=10),
        },
        scales={
            Scale.USUAL: ScaleRow(systems=18, economy=100, science=100, appeal=100),
            Scale.LARGE: ScaleRow(systems=60, economy=820, science=640, appeal=79),
            Scale.HUGE: ScaleRow(systems=150, economy=1340, science=1360, appeal=57),
            Scale.LARGEST: ScaleRow(systems=200, economy=1480, science=1560, appeal=57),
        },
        events={
            Event.METEOR: EventRow(weight=20, from_turn=1, news=News.METEOR),
            Event.VEIN: EventRow(weight=15, from_turn=1, news=News.VEIN),
            Event.PIRATES: EventRow(weight=20, from_turn=6, news=News.PIRATES),
            Event.BREAKTHROUGH: EventRow(weight=15, from_turn=1, news=News.BREAKTHROUGH),
            Event.UNREST: EventRow(weight=10, from_turn=5, news=News.UNREST),
            Event.BOOM: EventRow(weight=15, from_turn=1, news=News.BOOM),
            Event.FLARE: EventRow(weight=10, from_turn=1, news=News.FLARE),
            Event.DERELICT: EventRow(weight=8, from_turn=3, news=News.DERELICT),
        },
        damage_types={
            DamageType.KINETIC: DamageTypeRow(percents=(105, 100, 100, 100, 95)),
            DamageType.SHRAPNEL: DamageTypeRow(percents=(150, 145, 75, 65, 60)),
            DamageType.BEAM: DamageTypeRow(percents=(70, 75, 155, 95, 80)),
            DamageType.BLAST: DamageTypeRow(percents=(60, 65, 85, 150, 155)),
            DamageType.ION: DamageTypeRow(percents=(85, 90, 100, 110, 120)),
        },
        tactics={
            Tactic.VOLLEY: TacticRow(roll=Roll(2, 4, 1), damage_type=DamageType.KINETIC, speed=10, foils=Tactic.BOARD, special=None, chance=0),
            Tactic.FLAK: TacticRow(roll=Roll(3, 3, 0), damage_type=DamageType.SHRAPNEL, speed=15, foils=Tactic.VOLLEY, special=None, chance=0),
            Tactic.LANCE: TacticRow(roll=Roll(1, 9, 1), damage_type=DamageType.BEAM, speed=10, foils=Tactic.FLAK, special=None, chance=0),
            Tactic.TORPEDO: TacticRow(roll=Roll(2, 5, 0), damage_type=DamageType.BLAST, speed=0, foils=Tactic.LANCE, special=None, chance=0),
            Tactic.JAM: TacticRow(roll=Roll(1, 4, 2), damage_type=DamageType.ION, speed=20, foils=Tactic.TORPEDO, special=Special.STUN, chance=28),
            Tactic.BOARD: TacticRow(roll=Roll(1, 4, 2), damage_type=DamageType.KINETIC, speed=0, foils=Tactic.JAM, special=Special.KNOCK_OUT, chance=60),
        },
        facts={
            FactKind.BATTLE: FactRow(alert=Alert.INVOLVED),
            FactKind.COLONY: FactRow(alert=Alert.NEVER),
            FactKind.TECH: FactRow(alert=Alert.NEVER),
            FactKind.WAR: FactRow(alert=Alert.INVOLVED),
            FactKind.PEACE: FactRow(alert=Alert.NEVER),
            FactKind.OFFER: FactRow(alert=Alert.TARGET),
            FactKind.SIEGE: FactRow(alert=Alert.TARGET),
            FactKind.CONQUEST: FactRow(alert=Alert.INVOLVED),
            FactKind.ELIMINATED: FactRow(alert=Alert.NEVER),
            FactKind.EVENT: FactRow(alert=Alert.NEVER),
            FactKind.WARNING: FactRow(alert=Alert.RIVAL),
            FactKind.BUILT: FactRow(alert=Alert.NEVER),
        },
        commands={
            Command.HELP: CommandRow(words=("help", "?"), topic="help", parameters="[TOPIC]", required=1, optional=0, repeats=1, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.STATUS: CommandRow(words=("status",), topic="status", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.MAP: CommandRow(words=("map",), topic="map", parameters="[SYSTEM] [strength]", required=1, optional=0, repeats=1, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.SYSTEM: CommandRow(words=("sys", "system"), topic="sys", parameters="SYSTEM", required=1, optional=0, repeats=1, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.PLANETS: CommandRow(words=("planets",), topic="planets", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.FLEET_LIST: CommandRow(words=("fleets",), topic="fleets", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.TECH: CommandRow(words=("tech",), topic="tech", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.RESEARCH: CommandRow(words=("r", "research"), topic="r", parameters="TECH", required=1, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.BUILD: CommandRow(words=("b", "build"), topic="b", parameters="BUILDING [PLANET]...", required=1, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.SHIP: CommandRow(words=("ship", "ships"), topic="ship", parameters="KIND [COUNT] [PLANET]...", required=1, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.GO: CommandRow(words=("go", "move", "send"), topic="go", parameters="[FROM] TO [KIND COUNT]...", required=1, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.STOP: CommandRow(words=("stop",), topic="stop", parameters="[SYSTEM]", required=0, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.RALLY: CommandRow(words=("rally",), topic="rally", parameters="SYSTEM|off", required=0, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.FORECAST: CommandRow(words=("forecast",), topic="forecast", parameters="SYSTEM [FROM]...", required=1, optional=0, repeats=1, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.COLONISE: CommandRow(words=("col", "colonize", "colonise", "settle"), topic="col", parameters="PLANET...", required=1, optional=0, repeats=1, shows=True, acts=True, path=False, ends_turn=False, answered=False),
            Command.CANCEL: CommandRow(words=("cancel",), topic="cancel", parameters="[KIND] [PLANET]...", required=0, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.UNDO: CommandRow(words=("undo",), topic="undo", parameters="", required=0, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.EMPIRES: CommandRow(words=("emp", "empires"), topic="emp", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.WAR: CommandRow(words=("war",), topic="war", parameters="[EMPIRE]", required=0, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=False),
            Command.PEACE: CommandRow(words=("peace",), topic="peace", parameters="[EMPIRE]", required=0, optional=0, repeats=1, shows=False, acts=True, path=False, ends_turn=False, answered=True),
            Command.END: CommandRow(words=("end",), topic="end", parameters="", required=0, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.WAIT: CommandRow(words=("wait",), topic="wait", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.AUTO: CommandRow(words=("auto",), topic="auto", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=True, path=False, ends_turn=True, answered=False),
            Command.BATTLE: CommandRow(words=("battle",), topic="battle", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.DOCTRINE: CommandRow(words=("doctrine",), topic="doctrine", parameters="FILE|off", required=1, optional=0, repeats=0, shows=True, acts=True, path=True, ends_turn=False, answered=False),
            Command.NEWS: CommandRow(words=("news",), topic="news", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.HISTORY: CommandRow(words=("history",), topic="history", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.SAVE: CommandRow(words=("save",), topic="save", parameters="N", required=1, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.LOAD: CommandRow(words=("load",), topic="load", parameters="N|backup", required=1, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.SLOTS: CommandRow(words=("slots",), topic="slots", parameters="", required=0, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
            Command.DUMP: CommandRow(words=("dump",), topic="dump", parameters="", required=0, optional=0, repeats=0, shows=True, acts=False, path=False, ends_turn=False, answered=False),
            Command.QUIT: CommandRow(words=("quit", "exit"), topic="quit", parameters="", required=0, optional=0, repeats=0, shows=False, acts=False, path=False, ends_turn=False, answered=False),
        },
    ),
)
