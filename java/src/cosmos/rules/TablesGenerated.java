// Generated from data/rules.toml by `make generate`. Do not edit.
package cosmos.rules;

import cosmos.core.Named;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rule tables. Each enum keeps its rows in {@code ALL}, because {@code values()} copies. */
public final class TablesGenerated {
    public static final int DEFAULT_SYSTEMS_LEAST = 12;
    public static final int DEFAULT_SYSTEMS_SPREAD = 7;
    public static final int FOUR_EMPIRES_CHANCE = 30;
    public static final int EXTRA_LANE_CHANCE = 55;
    public static final int EXTRA_LANE_LIMIT = 4;
    public static final int BASE_SCIENCE = 3;
    public static final int SHIPS_PER_YARD = 4;
    public static final int COLONY_PRICE_STEP = 30;
    public static final int STARGATE_HEAD_START = 100;
    public static final int TURN_LIMIT = 150;
    public static final int ECONOMIC_GOAL = 9800;
    public static final int ECONOMIC_WARNING = 7840;
    public static final int AI_COUNCIL_TURNS = 3;
    public static final int AI_GARRISON_RATIO = 4;
    public static final int AI_LEAST_PRIORITY = 40;
    public static final int AI_SHIP_SCALE = 13;
    public static final int AI_YARD_SCALE = 5;
    public static final int PLAIN_ROLL = 6;
    public static final int FOILED_PERCENT = 70;

    public static final int[] ARENA_UNITS = new int[] {24, 16, 9, 4, 6};
    static final Amounts START_RESOURCES = new Amounts(120, 50, 30);
    static final Levels START_LEVELS = new Levels(2, 1, 1, 1);
    static final Ships START_SHIPS = new Ships(2, 0, 1, 0);
    static final Amounts COLONY_PRICE = new Amounts(30, 12, 6);
    static final int[] PLANETS_PER_SYSTEM_WEIGHTS = new int[] {6, 3, 1};

    static final String[] STAR_NAMES = {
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
    };

    private TablesGenerated() {}

    public enum Resource implements Named {
        METAL("metal"),
        GAS("gas"),
        CRYSTAL("crystal");

        static final Resource[] ALL = values();

        private final String id;

        Resource(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Identity implements Named {
        TERRAN("terran"),
        ORION("orion"),
        LYRA("lyra"),
        VEGA("vega");

        static final Identity[] ALL = values();

        private final String id;

        Identity(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Branch implements Named {
        INDUSTRY("industry"),
        MILITARY("military"),
        SCIENCE("science");

        static final Branch[] ALL = values();

        private final String id;

        Branch(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Effect implements Named {
        NONE("none"),
        INCOME("income"),
        SCIENCE("science"),
        WEAPONS("weapons"),
        ARMOR("armor"),
        ROOM("room"),
        COLONY_DISCOUNT("colony_discount"),
        SHIP_DISCOUNT("ship_discount");

        static final Effect[] ALL = values();

        private final String id;

        Effect(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Phase implements Named {
        DIPLOMACY("diplomacy"),
        ORDERS("orders"),
        MOVEMENT("movement"),
        BATTLES("battles"),
        CONQUEST("conquest"),
        PRODUCTION("production"),
        QUEUE("queue"),
        EVENT("event"),
        VICTORY("victory"),
        UPKEEP("upkeep");

        static final Phase[] ALL = values();

        private final String id;

        Phase(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Ending implements Named {
        CONQUEST("conquest"),
        LOST("lost"),
        SCIENCE("science"),
        ECONOMY("economy"),
        POINTS("points");

        static final Ending[] ALL = values();

        private final String id;

        Ending(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Fog implements Named {
        OFF("off"),
        FLEETS("fleets"),
        EXPLORE("explore"),
        FULL("full");

        static final Fog[] ALL = values();

        private final String id;

        Fog(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Visibility implements Named {
        PUBLIC("public"),
        PLACE("place"),
        FLEETS("fleets");

        static final Visibility[] ALL = values();

        private final String id;

        Visibility(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum ArgumentKind implements Named {
        NONE("none"),
        NUMBER("number"),
        SEAT("seat"),
        SYSTEM("system"),
        PLANET("planet"),
        TECH("tech"),
        RESOURCE("resource"),
        BUILDING("building"),
        UNIT("unit");

        static final ArgumentKind[] ALL = values();

        private final String id;

        ArgumentKind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Special implements Named {
        NONE("none"),
        STUN("stun"),
        KNOCK_OUT("knock_out");

        static final Special[] ALL = values();

        private final String id;

        Special(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Sensor implements Named {
        ROUND("round"),
        DAMAGE("damage"),
        STRENGTH("strength"),
        ENEMY_STRENGTH("enemy_strength"),
        ENEMY_TACTIC("enemy_tactic"),
        INTERCEPTORS("interceptors"),
        BOMBERS("bombers"),
        FRIGATES("frigates"),
        CRUISERS("cruisers"),
        FORTS("forts"),
        ENEMY_INTERCEPTORS("enemy_interceptors"),
        ENEMY_BOMBERS("enemy_bombers"),
        ENEMY_FRIGATES("enemy_frigates"),
        ENEMY_CRUISERS("enemy_cruisers"),
        ENEMY_FORTS("enemy_forts");

        static final Sensor[] ALL = values();

        private final String id;

        Sensor(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Overrun implements Named {
        NONE("none"),
        STEPS("steps"),
        FULL_STACK("full_stack"),
        EMPTY_STACK("empty_stack");

        static final Overrun[] ALL = values();

        private final String id;

        Overrun(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum MistakeKind implements Named {
        NONE("none"),
        EMPTY("empty"),
        TOO_MANY_WORDS("too_many_words"),
        LONG_WORD("long_word"),
        NO_NAME("no_name"),
        BAD_NAME("bad_name"),
        REPEATED_LABEL("repeated_label"),
        READ_ONLY("read_only"),
        TOO_MANY_REGISTERS("too_many_registers"),
        BAD_NUMBER("bad_number"),
        UNKNOWN_WORD("unknown_word"),
        UNKNOWN_LABEL("unknown_label"),
        UNKNOWN_REGISTER("unknown_register");

        static final MistakeKind[] ALL = values();

        private final String id;

        MistakeKind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Refusal implements Named {
        NONE("none"),
        NOT_YOUR_PLANET("not_your_planet"),
        PLANET_BUSY("planet_busy"),
        TOP_LEVEL("top_level"),
        NO_ROOM("no_room"),
        TOO_POOR("too_poor"),
        NEEDS_TECH("needs_tech"),
        NO_YARD("no_yard"),
        YARD_BUSY("yard_busy"),
        YARD_TOO_SMALL("yard_too_small"),
        TECH_KNOWN("tech_known"),
        TECH_LOCKED("tech_locked"),
        NO_SHIPS_THERE("no_ships_there"),
        PLANET_TAKEN("planet_taken"),
        ENEMY_THERE("enemy_there"),
        SAME_SYSTEM("same_system"),
        TOO_FEW_SHIPS("too_few_ships"),
        TOO_MANY_ORDERS("too_many_orders"),
        NO_ORDERS("no_orders"),
        SELF("self"),
        DESTROYED("destroyed"),
        ALREADY_AT_WAR("already_at_war"),
        TRUCE("truce"),
        NOT_AT_WAR("not_at_war"),
        WAR_TOO_YOUNG("war_too_young"),
        PEACE_REJECTED("peace_rejected");

        static final Refusal[] ALL = values();

        private final String id;

        Refusal(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum PlanetKind implements Named {
        HOMEWORLD("homeworld", 0, new Amounts(4, 2, 2), 12, 3),
        GARDEN("garden", 2, new Amounts(2, 1, 1), 9, 3),
        DESERT("desert", 3, new Amounts(4, 0, 0), 6, 2),
        GIANT("giant", 2, new Amounts(1, 3, 0), 5, 2),
        ICE("ice", 2, new Amounts(1, 0, 2), 5, 4),
        OCEAN("ocean", 1, new Amounts(1, 1, 0), 7, 5),
        VOLCANIC("volcanic", 2, new Amounts(3, 1, 1), 4, 1);

        static final PlanetKind[] ALL = values();

        private final String id;
        private final int weight;
        private final Amounts richness;
        private final int room;
        private final int science;

        PlanetKind(String id, int weight, Amounts richness, int room, int science) {
            this.id = id;
            this.weight = weight;
            this.richness = richness;
            this.room = room;
            this.science = science;
        }

        @Override
        public String id() {
            return id;
        }

        public int weight() {
            return weight;
        }

        public Amounts richness() {
            return richness;
        }

        public int room() {
            return room;
        }

        public int science() {
            return science;
        }
    }

    public enum Building implements Project {
        MINE("mine", new Amounts(14, 4, 0), 2, 5),
        LAB("lab", new Amounts(14, 0, 12), 2, 4),
        YARD("yard", new Amounts(30, 10, 5), 3, 3),
        FORT("fort", new Amounts(20, 5, 8), 2, 3);

        static final Building[] ALL = values();

        private final String id;
        private final Amounts price;
        private final int turns;
        private final int topLevel;

        Building(String id, Amounts price, int turns, int topLevel) {
            this.id = id;
            this.price = price;
            this.turns = turns;
            this.topLevel = topLevel;
        }

        @Override
        public String id() {
            return id;
        }

        public Amounts price() {
            return price;
        }

        public int turns() {
            return turns;
        }

        public int topLevel() {
            return topLevel;
        }
    }

    public enum Unit implements Project {
        INTERCEPTOR("interceptor", new Amounts(8, 3, 0), 1, Optional.empty(), 40, 4, new int[] {12, 30, 7, 9, 6}),
        BOMBER("bomber", new Amounts(10, 7, 2), 2, Optional.of(Technology.TORPEDOES), 60, 7, new int[] {9, 20, 20, 50, 60}),
        FRIGATE("frigate", new Amounts(20, 6, 2), 2, Optional.empty(), 110, 10, new int[] {48, 30, 28, 18, 24}),
        CRUISER("cruiser", new Amounts(40, 14, 10), 3, Optional.of(Technology.DRYDOCKS), 280, 24, new int[] {60, 45, 115, 70, 70}),
        FORT("fort", new Amounts(0, 0, 0), 0, Optional.empty(), 140, 12, new int[] {44, 24, 40, 36, 36});

        static final Unit[] ALL = values();

        private final String id;
        private final Amounts price;
        private final int turns;
        private final Optional<Technology> needs;
        private final int hull;
        private final int strength;
        private final int[] damage;

        Unit(String id, Amounts price, int turns, Optional<Technology> needs, int hull, int strength, int[] damage) {
            this.id = id;
            this.price = price;
            this.turns = turns;
            this.needs = needs;
            this.hull = hull;
            this.strength = strength;
            this.damage = damage;
        }

        @Override
        public String id() {
            return id;
        }

        public Amounts price() {
            return price;
        }

        public int turns() {
            return turns;
        }

        public Optional<Technology> needs() {
            return needs;
        }

        public int hull() {
            return hull;
        }

        public int strength() {
            return strength;
        }

        public int damage(int index) {
            return damage[index];
        }
    }

    public enum Technology implements Named {
        ROBOTICS("robotics", Branch.INDUSTRY, 20, Effect.INCOME, 10),
        LOGISTICS("logistics", Branch.INDUSTRY, 35, Effect.COLONY_DISCOUNT, 25),
        TERRAFORMING("terraforming", Branch.INDUSTRY, 70, Effect.ROOM, 2),
        MINING("mining", Branch.INDUSTRY, 90, Effect.INCOME, 10),
        NANOFORGES("nanoforges", Branch.INDUSTRY, 220, Effect.INCOME, 15),
        BEAMS("beams", Branch.MILITARY, 20, Effect.WEAPONS, 15),
        ALLOYS("alloys", Branch.MILITARY, 30, Effect.ARMOR, 15),
        TORPEDOES("torpedoes", Branch.MILITARY, 45, Effect.NONE, 0),
        DRYDOCKS("drydocks", Branch.MILITARY, 75, Effect.NONE, 0),
        PLASMA("plasma", Branch.MILITARY, 140, Effect.WEAPONS, 25),
        DEFLECTORS("deflectors", Branch.MILITARY, 160, Effect.ARMOR, 25),
        COMPUTERS("computers", Branch.SCIENCE, 25, Effect.SCIENCE, 20),
        FUSION("fusion", Branch.SCIENCE, 80, Effect.SHIP_DISCOUNT, 15),
        QUANTUM("quantum", Branch.SCIENCE, 130, Effect.SCIENCE, 25),
        GRAVITICS("gravitics", Branch.SCIENCE, 240, Effect.ARMOR, 10),
        WORMHOLES("wormholes", Branch.SCIENCE, 350, Effect.SCIENCE, 20),
        STARGATE("stargate", Branch.SCIENCE, 750, Effect.NONE, 0);

        static final Technology[] ALL = values();

        // Apart from the rows, which may not name a later one.
        private static final List<Set<Technology>> REQUIRES = List.of(
                EnumSet.noneOf(Technology.class), // robotics
                EnumSet.noneOf(Technology.class), // logistics
                EnumSet.of(Technology.LOGISTICS), // terraforming
                EnumSet.of(Technology.ROBOTICS), // mining
                EnumSet.of(Technology.TERRAFORMING, Technology.MINING), // nanoforges
                EnumSet.noneOf(Technology.class), // beams
                EnumSet.noneOf(Technology.class), // alloys
                EnumSet.of(Technology.BEAMS), // torpedoes
                EnumSet.of(Technology.ALLOYS), // drydocks
                EnumSet.of(Technology.TORPEDOES), // plasma
                EnumSet.of(Technology.DRYDOCKS), // deflectors
                EnumSet.noneOf(Technology.class), // computers
                EnumSet.of(Technology.ROBOTICS, Technology.COMPUTERS), // fusion
                EnumSet.of(Technology.COMPUTERS), // quantum
                EnumSet.of(Technology.ALLOYS, Technology.FUSION), // gravitics
                EnumSet.of(Technology.QUANTUM, Technology.GRAVITICS), // wormholes
                EnumSet.of(Technology.WORMHOLES)); // stargate

        private final String id;
        private final Branch branch;
        private final int cost;
        private final Effect effect;
        private final int amount;

        Technology(String id, Branch branch, int cost, Effect effect, int amount) {
            this.id = id;
            this.branch = branch;
            this.cost = cost;
            this.effect = effect;
            this.amount = amount;
        }

        @Override
        public String id() {
            return id;
        }

        public Branch branch() {
            return branch;
        }

        public int cost() {
            return cost;
        }

        public Effect effect() {
            return effect;
        }

        public int amount() {
            return amount;
        }

        public boolean requires(Technology other) {
            return REQUIRES.get(ordinal()).contains(other);
        }

        public boolean isUnlockedBy(Set<Technology> known) {
            return known.containsAll(REQUIRES.get(ordinal()));
        }
    }

    public enum Personality implements Named {
        WARLORD("warlord", 160, 40, new int[] {23, 5, 19, 1, 19, 27}, new int[] {12, 6, 24, 1, 36, 18}, new int[] {8, 31, 6}, 144),
        BUILDER("builder", 90, 120, new int[] {55, 8, 9, 3, 7, 34}, new int[] {35, 5, 12, 6, 25, 20}, new int[] {32, 8, 7}, 156),
        SCHOLAR("scholar", 56, 129, new int[] {24, 29, 10, 3, 8, 26}, new int[] {14, 25, 15, 6, 18, 16}, new int[] {7, 7, 38}, 181);

        static final Personality[] ALL = values();

        private final String id;
        private final int attack;
        private final int peace;
        private final int[] wants;
        private final int[] warWants;
        private final int[] studies;
        private final int caution;

        Personality(String id, int attack, int peace, int[] wants, int[] warWants, int[] studies, int caution) {
            this.id = id;
            this.attack = attack;
            this.peace = peace;
            this.wants = wants;
            this.warWants = warWants;
            this.studies = studies;
            this.caution = caution;
        }

        @Override
        public String id() {
            return id;
        }

        public int attack() {
            return attack;
        }

        public int peace() {
            return peace;
        }

        public int wants(int index) {
            return wants[index];
        }

        public int warWants(int index) {
            return warWants[index];
        }

        public int studies(int index) {
            return studies[index];
        }

        public int caution() {
            return caution;
        }
    }

    public enum Event implements Named {
        METEOR("meteor", 20, 1),
        VEIN("vein", 15, 1),
        PIRATES("pirates", 20, 6),
        BREAKTHROUGH("breakthrough", 15, 1),
        UNREST("unrest", 10, 5),
        BOOM("boom", 15, 1),
        FLARE("flare", 10, 1),
        DERELICT("derelict", 8, 3);

        static final Event[] ALL = values();

        private final String id;
        private final int weight;
        private final int fromTurn;

        Event(String id, int weight, int fromTurn) {
            this.id = id;
            this.weight = weight;
            this.fromTurn = fromTurn;
        }

        @Override
        public String id() {
            return id;
        }

        public int weight() {
            return weight;
        }

        public int fromTurn() {
            return fromTurn;
        }
    }

    public enum DamageType implements Named {
        KINETIC("kinetic", new int[] {105, 100, 100, 100, 95}),
        SHRAPNEL("shrapnel", new int[] {150, 145, 75, 65, 60}),
        BEAM("beam", new int[] {70, 75, 155, 95, 80}),
        BLAST("blast", new int[] {60, 65, 85, 150, 155}),
        ION("ion", new int[] {85, 90, 100, 110, 120});

        static final DamageType[] ALL = values();

        private final String id;
        private final int[] percents;

        DamageType(String id, int[] percents) {
            this.id = id;
            this.percents = percents;
        }

        @Override
        public String id() {
            return id;
        }

        public int percents(int index) {
            return percents[index];
        }
    }

    public enum Tactic implements Named {
        VOLLEY("volley", new int[] {2, 4, 1}, DamageType.KINETIC, 10, 5, Special.NONE, 0),
        FLAK("flak", new int[] {3, 3, 0}, DamageType.SHRAPNEL, 15, 0, Special.NONE, 0),
        LANCE("lance", new int[] {1, 9, 1}, DamageType.BEAM, 10, 1, Special.NONE, 0),
        TORPEDO("torpedo", new int[] {2, 5, 0}, DamageType.BLAST, 0, 2, Special.NONE, 0),
        JAM("jam", new int[] {1, 4, 2}, DamageType.ION, 20, 3, Special.STUN, 28),
        BOARD("board", new int[] {1, 4, 2}, DamageType.KINETIC, 0, 4, Special.KNOCK_OUT, 60);

        static final Tactic[] ALL = values();

        private final String id;
        private final int[] roll;
        private final DamageType damageType;
        private final int speed;
        private final int foils;
        private final Special special;
        private final int chance;

        Tactic(String id, int[] roll, DamageType damageType, int speed, int foils, Special special, int chance) {
            this.id = id;
            this.roll = roll;
            this.damageType = damageType;
            this.speed = speed;
            this.foils = foils;
            this.special = special;
            this.chance = chance;
        }

        @Override
        public String id() {
            return id;
        }

        public int roll(int index) {
            return roll[index];
        }

        public DamageType damageType() {
            return damageType;
        }

        public int speed() {
            return speed;
        }

        public int foils() {
            return foils;
        }

        public Special special() {
            return special;
        }

        public int chance() {
            return chance;
        }
    }

    public enum NewsKind implements Named {
        BATTLE("battle", Visibility.FLEETS, List.of(ArgumentKind.SYSTEM, ArgumentKind.SEAT, ArgumentKind.NUMBER, ArgumentKind.SEAT, ArgumentKind.NUMBER)),
        BATTLE_START("battle_start", Visibility.PUBLIC, List.of(ArgumentKind.SYSTEM, ArgumentKind.SEAT, ArgumentKind.NUMBER, ArgumentKind.NUMBER)),
        BATTLE_ROUND("battle_round", Visibility.PUBLIC, List.of(ArgumentKind.NUMBER, ArgumentKind.NUMBER, ArgumentKind.NUMBER)),
        BATTLE_WON("battle_won", Visibility.PUBLIC, List.of(ArgumentKind.NUMBER)),
        BATTLE_LOST("battle_lost", Visibility.PUBLIC, List.of(ArgumentKind.NUMBER)),
        BATTLE_DRAWN("battle_drawn", Visibility.PUBLIC, List.of(ArgumentKind.NUMBER, ArgumentKind.NUMBER)),
        COLONY("colony", Visibility.PLACE, List.of(ArgumentKind.SEAT, ArgumentKind.PLANET)),
        TECH("tech", Visibility.PUBLIC, List.of(ArgumentKind.TECH)),
        WAR("war", Visibility.PUBLIC, List.of(ArgumentKind.SEAT, ArgumentKind.SEAT)),
        PEACE("peace", Visibility.PUBLIC, List.of(ArgumentKind.SEAT, ArgumentKind.SEAT)),
        OFFER("offer", Visibility.PUBLIC, List.of(ArgumentKind.SEAT)),
        SIEGE("siege", Visibility.FLEETS, List.of(ArgumentKind.SEAT, ArgumentKind.PLANET, ArgumentKind.SEAT)),
        CONQUEST("conquest", Visibility.PLACE, List.of(ArgumentKind.SEAT, ArgumentKind.PLANET, ArgumentKind.SEAT)),
        ELIMINATED("eliminated", Visibility.PUBLIC, List.of(ArgumentKind.SEAT)),
        METEOR("meteor", Visibility.PLACE, List.of(ArgumentKind.PLANET, ArgumentKind.SEAT, ArgumentKind.NUMBER)),
        VEIN("vein", Visibility.PLACE, List.of(ArgumentKind.PLANET, ArgumentKind.SEAT, ArgumentKind.RESOURCE)),
        PIRATES("pirates", Visibility.FLEETS, List.of(ArgumentKind.SYSTEM, ArgumentKind.SEAT)),
        BREAKTHROUGH("breakthrough", Visibility.PUBLIC, List.of(ArgumentKind.SEAT, ArgumentKind.NUMBER)),
        UNREST("unrest", Visibility.PLACE, List.of(ArgumentKind.PLANET, ArgumentKind.SEAT)),
        BOOM("boom", Visibility.PUBLIC, List.of(ArgumentKind.SEAT)),
        FLARE("flare", Visibility.PUBLIC, List.of(ArgumentKind.SEAT)),
        DERELICT("derelict", Visibility.FLEETS, List.of(ArgumentKind.SEAT, ArgumentKind.SYSTEM)),
        PIRATES_BEATEN("pirates_beaten", Visibility.FLEETS, List.of(ArgumentKind.SEAT, ArgumentKind.SYSTEM)),
        STARGATE("stargate", Visibility.PUBLIC, List.of(ArgumentKind.SEAT)),
        RICHES("riches", Visibility.PUBLIC, List.of(ArgumentKind.SEAT, ArgumentKind.NUMBER, ArgumentKind.NUMBER)),
        BUILT("built", Visibility.PUBLIC, List.of(ArgumentKind.PLANET, ArgumentKind.BUILDING, ArgumentKind.NUMBER)),
        LAUNCHED("launched", Visibility.PUBLIC, List.of(ArgumentKind.PLANET, ArgumentKind.UNIT, ArgumentKind.NUMBER)),
        OVERRUN("overrun", Visibility.PUBLIC, List.of(ArgumentKind.SYSTEM));

        static final NewsKind[] ALL = values();

        private final String id;
        private final Visibility sight;
        private final List<ArgumentKind> arguments;

        NewsKind(String id, Visibility sight, List<ArgumentKind> arguments) {
            this.id = id;
            this.sight = sight;
            this.arguments = arguments;
        }

        @Override
        public String id() {
            return id;
        }

        public Visibility sight() {
            return sight;
        }

        public List<ArgumentKind> arguments() {
            return arguments;
        }
    }
}
