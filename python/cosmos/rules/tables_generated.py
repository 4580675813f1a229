"""Generated from data/rules.toml by `make generate`. Do not edit."""

# ruff: noqa: E501
# fmt: off
from enum import IntEnum
from typing import NamedTuple

DEFAULT_SYSTEMS_LEAST = 12
DEFAULT_SYSTEMS_SPREAD = 7
FOUR_EMPIRES_CHANCE = 30
EXTRA_LANE_CHANCE = 55
EXTRA_LANE_LIMIT = 4
BASE_SCIENCE = 3
SHIPS_PER_YARD = 4
COLONY_PRICE_STEP = 30
STARGATE_HEAD_START = 100
TURN_LIMIT = 150
ECONOMIC_GOAL = 9800
ECONOMIC_WARNING = 7840
AI_COUNCIL_TURNS = 3
AI_GARRISON_RATIO = 4
AI_LEAST_PRIORITY = 40
AI_SHIP_SCALE = 13
AI_YARD_SCALE = 5
PLAIN_ROLL = 6
FOILED_PERCENT = 70

ARENA_UNITS = (24, 16, 9, 4, 6)
START_RESOURCES = (120, 50, 30)
START_LEVELS = (2, 1, 1, 1)
START_SHIPS = (2, 0, 1, 0)
COLONY_PRICE = (30, 12, 6)
PLANETS_PER_SYSTEM_WEIGHTS = (6, 3, 1)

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


class Resource(IntEnum):
    METAL = 0
    GAS = 1
    CRYSTAL = 2


RESOURCE_IDS: tuple[str, ...] = (
    "metal", "gas", "crystal",
)


class Empire(IntEnum):
    TERRAN = 0
    ORION = 1
    LYRA = 2
    VEGA = 3


EMPIRE_IDS: tuple[str, ...] = (
    "terran", "orion", "lyra", "vega",
)


class Branch(IntEnum):
    INDUSTRY = 0
    MILITARY = 1
    SCIENCE = 2


BRANCH_IDS: tuple[str, ...] = (
    "industry", "military", "science",
)


class Effect(IntEnum):
    NONE = 0
    INCOME = 1
    SCIENCE = 2
    WEAPONS = 3
    ARMOR = 4
    ROOM = 5
    COLONY_DISCOUNT = 6
    SHIP_DISCOUNT = 7


EFFECT_IDS: tuple[str, ...] = (
    "none", "income", "science", "weapons", "armor", "room",
    "colony_discount", "ship_discount",
)


class Phase(IntEnum):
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


PHASE_IDS: tuple[str, ...] = (
    "diplomacy", "orders", "movement", "battles", "conquest", "production",
    "queue", "event", "victory", "upkeep",
)


class Victory(IntEnum):
    CONQUEST = 0
    LOST = 1
    SCIENCE = 2
    ECONOMY = 3
    POINTS = 4


VICTORY_IDS: tuple[str, ...] = (
    "conquest", "lost", "science", "economy", "points",
)


class Fog(IntEnum):
    OFF = 0
    FLEETS = 1
    EXPLORE = 2
    FULL = 3


FOG_IDS: tuple[str, ...] = (
    "off", "fleets", "explore", "full",
)


class Sight(IntEnum):
    PUBLIC = 0
    PLACE = 1
    FLEETS = 2


SIGHT_IDS: tuple[str, ...] = (
    "public", "place", "fleets",
)


class Argument(IntEnum):
    NONE = 0
    NUMBER = 1
    SEAT = 2
    SYSTEM = 3
    PLANET = 4
    TECH = 5
    RESOURCE = 6
    BUILDING = 7
    UNIT = 8


ARGUMENT_IDS: tuple[str, ...] = (
    "none", "number", "seat", "system", "planet", "tech",
    "resource", "building", "unit",
)


class Special(IntEnum):
    NONE = 0
    STUN = 1
    KNOCK_OUT = 2


SPECIAL_IDS: tuple[str, ...] = (
    "none", "stun", "knock_out",
)


class Sensor(IntEnum):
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


SENSOR_IDS: tuple[str, ...] = (
    "round", "damage", "strength", "enemy_strength", "enemy_tactic", "interceptors",
    "bombers", "frigates", "cruisers", "forts", "enemy_interceptors", "enemy_bombers",
    "enemy_frigates", "enemy_cruisers", "enemy_forts",
)


class Overrun(IntEnum):
    NONE = 0
    STEPS = 1
    FULL_STACK = 2
    EMPTY_STACK = 3


OVERRUN_IDS: tuple[str, ...] = (
    "none", "steps", "full_stack", "empty_stack",
)


class Mistake(IntEnum):
    NONE = 0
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


MISTAKE_IDS: tuple[str, ...] = (
    "none", "empty", "too_many_words", "long_word", "no_name", "bad_name",
    "repeated_label", "read_only", "too_many_registers", "bad_number", "unknown_word", "unknown_label",
    "unknown_register",
)


class Refusal(IntEnum):
    NONE = 0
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


REFUSAL_IDS: tuple[str, ...] = (
    "none", "not_your_planet", "planet_busy", "top_level", "no_room", "too_poor",
    "needs_tech", "no_yard", "yard_busy", "yard_too_small", "tech_known", "tech_locked",
    "no_ships_there", "planet_taken", "enemy_there", "same_system", "too_few_ships", "too_many_orders",
    "no_orders", "self", "destroyed", "already_at_war", "truce", "not_at_war",
    "war_too_young", "peace_rejected",
)


class PlanetKind(IntEnum):
    HOMEWORLD = 0
    GARDEN = 1
    DESERT = 2
    GIANT = 3
    ICE = 4
    OCEAN = 5
    VOLCANIC = 6


PLANET_KIND_IDS: tuple[str, ...] = (
    "homeworld", "garden", "desert", "giant", "ice", "ocean",
    "volcanic",
)


class PlanetKindRow(NamedTuple):
    id: str
    weight: int
    richness: tuple[int, ...]
    room: int
    science: int


PLANET_KIND_TABLE: tuple[PlanetKindRow, ...] = (
    PlanetKindRow("homeworld", weight=0, richness=(4, 2, 2), room=12, science=3),
    PlanetKindRow("garden", weight=2, richness=(2, 1, 1), room=9, science=3),
    PlanetKindRow("desert", weight=3, richness=(4, 0, 0), room=6, science=2),
    PlanetKindRow("giant", weight=2, richness=(1, 3, 0), room=5, science=2),
    PlanetKindRow("ice", weight=2, richness=(1, 0, 2), room=5, science=4),
    PlanetKindRow("ocean", weight=1, richness=(1, 1, 0), room=7, science=5),
    PlanetKindRow("volcanic", weight=2, richness=(3, 1, 1), room=4, science=1),
)


class Building(IntEnum):
    MINE = 0
    LAB = 1
    YARD = 2
    FORT = 3


BUILDING_IDS: tuple[str, ...] = (
    "mine", "lab", "yard", "fort",
)


class BuildingRow(NamedTuple):
    id: str
    price: tuple[int, ...]
    turns: int
    top_level: int


BUILDING_TABLE: tuple[BuildingRow, ...] = (
    BuildingRow("mine", price=(14, 4, 0), turns=2, top_level=5),
    BuildingRow("lab", price=(14, 0, 12), turns=2, top_level=4),
    BuildingRow("yard", price=(30, 10, 5), turns=3, top_level=3),
    BuildingRow("fort", price=(20, 5, 8), turns=2, top_level=3),
)


class Unit(IntEnum):
    INTERCEPTOR = 0
    BOMBER = 1
    FRIGATE = 2
    CRUISER = 3
    FORT = 4


UNIT_IDS: tuple[str, ...] = (
    "interceptor", "bomber", "frigate", "cruiser", "fort",
)


class UnitRow(NamedTuple):
    id: str
    price: tuple[int, ...]
    turns: int
    needs: int
    hull: int
    strength: int
    damage: tuple[int, ...]


UNIT_TABLE: tuple[UnitRow, ...] = (
    UnitRow("interceptor", price=(8, 3, 0), turns=1, needs=-1, hull=40, strength=4, damage=(12, 30, 7, 9, 6)),
    UnitRow("bomber", price=(10, 7, 2), turns=2, needs=7, hull=60, strength=7, damage=(9, 20, 20, 50, 60)),
    UnitRow("frigate", price=(20, 6, 2), turns=2, needs=-1, hull=110, strength=10, damage=(48, 30, 28, 18, 24)),
    UnitRow("cruiser", price=(40, 14, 10), turns=3, needs=8, hull=280, strength=24, damage=(60, 45, 115, 70, 70)),
    UnitRow("fort", price=(0, 0, 0), turns=0, needs=-1, hull=140, strength=12, damage=(44, 24, 40, 36, 36)),
)


class Tech(IntEnum):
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


TECH_IDS: tuple[str, ...] = (
    "robotics", "logistics", "terraforming", "mining", "nanoforges", "beams",
    "alloys", "torpedoes", "drydocks", "plasma", "deflectors", "computers",
    "fusion", "quantum", "gravitics", "wormholes", "stargate",
)


class TechRow(NamedTuple):
    id: str
    branch: int
    cost: int
    requires: int
    effect: int
    amount: int


TECH_TABLE: tuple[TechRow, ...] = (
    TechRow("robotics", branch=0, cost=20, requires=0, effect=1, amount=10),
    TechRow("logistics", branch=0, cost=35, requires=0, effect=6, amount=25),
    TechRow("terraforming", branch=0, cost=70, requires=2, effect=5, amount=2),
    TechRow("mining", branch=0, cost=90, requires=1, effect=1, amount=10),
    TechRow("nanoforges", branch=0, cost=220, requires=12, effect=1, amount=15),
    TechRow("beams", branch=1, cost=20, requires=0, effect=3, amount=15),
    TechRow("alloys", branch=1, cost=30, requires=0, effect=4, amount=15),
    TechRow("torpedoes", branch=1, cost=45, requires=32, effect=0, amount=0),
    TechRow("drydocks", branch=1, cost=75, requires=64, effect=0, amount=0),
    TechRow("plasma", branch=1, cost=140, requires=128, effect=3, amount=25),
    TechRow("deflectors", branch=1, cost=160, requires=256, effect=4, amount=25),
    TechRow("computers", branch=2, cost=25, requires=0, effect=2, amount=20),
    TechRow("fusion", branch=2, cost=80, requires=2049, effect=7, amount=15),
    TechRow("quantum", branch=2, cost=130, requires=2048, effect=2, amount=25),
    TechRow("gravitics", branch=2, cost=240, requires=4160, effect=4, amount=10),
    TechRow("wormholes", branch=2, cost=350, requires=24576, effect=2, amount=20),
    TechRow("stargate", branch=2, cost=750, requires=32768, effect=0, amount=0),
)


class Personality(IntEnum):
    WARLORD = 0
    BUILDER = 1
    SCHOLAR = 2


PERSONALITY_IDS: tuple[str, ...] = (
    "warlord", "builder", "scholar",
)


class PersonalityRow(NamedTuple):
    id: str
    attack: int
    peace: int
    wants: tuple[int, ...]
    war_wants: tuple[int, ...]
    studies: tuple[int, ...]
    caution: int


PERSONALITY_TABLE: tuple[PersonalityRow, ...] = (
    PersonalityRow("warlord", attack=160, peace=40, wants=(23, 5, 19, 1, 19, 27), war_wants=(12, 6, 24, 1, 36, 18), studies=(8, 31, 6), caution=144),
    PersonalityRow("builder", attack=90, peace=120, wants=(55, 8, 9, 3, 7, 34), war_wants=(35, 5, 12, 6, 25, 20), studies=(32, 8, 7), caution=156),
    PersonalityRow("scholar", attack=56, peace=129, wants=(24, 29, 10, 3, 8, 26), war_wants=(14, 25, 15, 6, 18, 16), studies=(7, 7, 38), caution=181),
)


class Event(IntEnum):
    METEOR = 0
    VEIN = 1
    PIRATES = 2
    BREAKTHROUGH = 3
    UNREST = 4
    BOOM = 5
    FLARE = 6
    DERELICT = 7


EVENT_IDS: tuple[str, ...] = (
    "meteor", "vein", "pirates", "breakthrough", "unrest", "boom",
    "flare", "derelict",
)


class EventRow(NamedTuple):
    id: str
    weight: int
    from_turn: int


EVENT_TABLE: tuple[EventRow, ...] = (
    EventRow("meteor", weight=20, from_turn=1),
    EventRow("vein", weight=15, from_turn=1),
    EventRow("pirates", weight=20, from_turn=6),
    EventRow("breakthrough", weight=15, from_turn=1),
    EventRow("unrest", weight=10, from_turn=5),
    EventRow("boom", weight=15, from_turn=1),
    EventRow("flare", weight=10, from_turn=1),
    EventRow("derelict", weight=8, from_turn=3),
)


class DamageType(IntEnum):
    KINETIC = 0
    SHRAPNEL = 1
    BEAM = 2
    BLAST = 3
    ION = 4


DAMAGE_TYPE_IDS: tuple[str, ...] = (
    "kinetic", "shrapnel", "beam", "blast", "ion",
)


class DamageTypeRow(NamedTuple):
    id: str
    percents: tuple[int, ...]


DAMAGE_TYPE_TABLE: tuple[DamageTypeRow, ...] = (
    DamageTypeRow("kinetic", percents=(105, 100, 100, 100, 95)),
    DamageTypeRow("shrapnel", percents=(150, 145, 75, 65, 60)),
    DamageTypeRow("beam", percents=(70, 75, 155, 95, 80)),
    DamageTypeRow("blast", percents=(60, 65, 85, 150, 155)),
    DamageTypeRow("ion", percents=(85, 90, 100, 110, 120)),
)


class Tactic(IntEnum):
    VOLLEY = 0
    FLAK = 1
    LANCE = 2
    TORPEDO = 3
    JAM = 4
    BOARD = 5


TACTIC_IDS: tuple[str, ...] = (
    "volley", "flak", "lance", "torpedo", "jam", "board",
)


class TacticRow(NamedTuple):
    id: str
    roll: tuple[int, ...]
    damage_type: int
    speed: int
    foils: int
    special: int
    chance: int


TACTIC_TABLE: tuple[TacticRow, ...] = (
    TacticRow("volley", roll=(2, 4, 1), damage_type=0, speed=10, foils=5, special=0, chance=0),
    TacticRow("flak", roll=(3, 3, 0), damage_type=1, speed=15, foils=0, special=0, chance=0),
    TacticRow("lance", roll=(1, 9, 1), damage_type=2, speed=10, foils=1, special=0, chance=0),
    TacticRow("torpedo", roll=(2, 5, 0), damage_type=3, speed=0, foils=2, special=0, chance=0),
    TacticRow("jam", roll=(1, 4, 2), damage_type=4, speed=20, foils=3, special=1, chance=28),
    TacticRow("board", roll=(1, 4, 2), damage_type=0, speed=0, foils=4, special=2, chance=60),
)


class News(IntEnum):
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


NEWS_IDS: tuple[str, ...] = (
    "battle", "battle_start", "battle_round", "battle_won", "battle_lost", "battle_drawn",
    "colony", "tech", "war", "peace", "offer", "siege",
    "conquest", "eliminated", "meteor", "vein", "pirates", "breakthrough",
    "unrest", "boom", "flare", "derelict", "pirates_beaten", "stargate",
    "riches", "built", "launched", "overrun",
)


class NewsRow(NamedTuple):
    id: str
    sight: int
    arguments: tuple[int, ...]


NEWS_TABLE: tuple[NewsRow, ...] = (
    NewsRow("battle", sight=2, arguments=(3, 2, 1, 2, 1)),
    NewsRow("battle_start", sight=0, arguments=(3, 2, 1, 1, 0)),
    NewsRow("battle_round", sight=0, arguments=(1, 1, 1, 0, 0)),
    NewsRow("battle_won", sight=0, arguments=(1, 0, 0, 0, 0)),
    NewsRow("battle_lost", sight=0, arguments=(1, 0, 0, 0, 0)),
    NewsRow("battle_drawn", sight=0, arguments=(1, 1, 0, 0, 0)),
    NewsRow("colony", sight=1, arguments=(2, 4, 0, 0, 0)),
    NewsRow("tech", sight=0, arguments=(5, 0, 0, 0, 0)),
    NewsRow("war", sight=0, arguments=(2, 2, 0, 0, 0)),
    NewsRow("peace", sight=0, arguments=(2, 2, 0, 0, 0)),
    NewsRow("offer", sight=0, arguments=(2, 0, 0, 0, 0)),
    NewsRow("siege", sight=2, arguments=(2, 4, 2, 0, 0)),
    NewsRow("conquest", sight=1, arguments=(2, 4, 2, 0, 0)),
    NewsRow("eliminated", sight=0, arguments=(2, 0, 0, 0, 0)),
    NewsRow("meteor", sight=1, arguments=(4, 2, 1, 0, 0)),
    NewsRow("vein", sight=1, arguments=(4, 2, 6, 0, 0)),
    NewsRow("pirates", sight=2, arguments=(3, 2, 0, 0, 0)),
    NewsRow("breakthrough", sight=0, arguments=(2, 1, 0, 0, 0)),
    NewsRow("unrest", sight=1, arguments=(4, 2, 0, 0, 0)),
    NewsRow("boom", sight=0, arguments=(2, 0, 0, 0, 0)),
    NewsRow("flare", sight=0, arguments=(2, 0, 0, 0, 0)),
    NewsRow("derelict", sight=2, arguments=(2, 3, 0, 0, 0)),
    NewsRow("pirates_beaten", sight=2, arguments=(2, 3, 0, 0, 0)),
    NewsRow("stargate", sight=0, arguments=(2, 0, 0, 0, 0)),
    NewsRow("riches", sight=0, arguments=(2, 1, 1, 0, 0)),
    NewsRow("built", sight=0, arguments=(4, 7, 1, 0, 0)),
    NewsRow("launched", sight=0, arguments=(4, 8, 1, 0, 0)),
    NewsRow("overrun", sight=0, arguments=(3, 0, 0, 0, 0)),
)
