// Generated from data/ by `make generate`. Do not edit.
package cosmos.rules;

import cosmos.core.Named;

import java.util.List;

/** What all editions share: the limits, and the rows of each table by name. */
public final class TablesGenerated {
    public static final int MIN_SYSTEMS = 8;
    public static final int MAX_SYSTEMS = 200;
    public static final int MIN_EMPIRES = 2;
    public static final int MAX_EMPIRES = 4;
    public static final int MAX_ORBITS = 3;
    public static final int MAX_ORDERS = 200;
    public static final int MAX_RICHNESS = 5;
    public static final int MAX_SHIPS = 999;
    public static final int MAX_GRUDGE = 999;
    public static final int MAX_COUNTER = 999999;
    public static final int MAX_SCORE = 9999999;
    public static final int MAX_ROUNDS = 6;
    public static final int MAX_NEWS = 60;
    public static final int MAX_UNDO = 100;
    public static final int MAX_PROGRAM_WORDS = 256;
    public static final int MAX_NAME_LENGTH = 24;
    public static final int MAX_REGISTERS = 16;
    public static final int MAX_STACK = 32;
    public static final int MAX_STEPS = 1000;
    public static final int MAX_LINE_BYTES = 4096;
    public static final int MAX_SAVE_BYTES = 1048576;
    public static final int PROSE_WIDTH = 60;
    public static final int MAX_QUOTED = 40;
    public static final int MAX_SUMMARY = 60;
    public static final int MAX_DETAIL = 60;
    public static final int MAX_PROBE_FORTS = 9;
    public static final int MAX_PROBE_BONUS = 100;

    static final List<String> STAR_NAMES = List.of(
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
            "Wasat", "Wazn", "Wezen", "Yildun", "Zaniah", "Zaurak", "Zosma");

    private TablesGenerated() {}

    /** What a planet can work on: a level of a building, or a batch of ships. */
    public sealed interface Project extends Named permits Building, Unit {}

    /** How a rival's ships look to the AI. */
    public enum Stance { PEACEFUL, THREATENING }

    /** What the AI spends on. */
    public enum Want {
        MINE, LAB, YARD, FORT, SHIPS, COLONY;

        public static final List<Want> ALL = List.of(values());
    }

    public enum Resource implements Named {
        METAL("metal"),
        GAS("gas"),
        CRYSTAL("crystal");

        public static final List<Resource> ALL = List.of(values());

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

        public static final List<Identity> ALL = List.of(values());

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

        public static final List<Branch> ALL = List.of(values());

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

        public static final List<Effect> ALL = List.of(values());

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

        public static final List<Phase> ALL = List.of(values());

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

        public static final List<Ending> ALL = List.of(values());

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

        public static final List<Fog> ALL = List.of(values());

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

        public static final List<Visibility> ALL = List.of(values());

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
        NUMBER("number"),
        SEAT("seat"),
        SYSTEM("system"),
        PLANET("planet"),
        TECH("tech"),
        RESOURCE("resource"),
        BUILDING("building"),
        UNIT("unit");

        public static final List<ArgumentKind> ALL = List.of(values());

        private final String id;

        ArgumentKind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Alert implements Named {
        NEVER("never"),
        INVOLVED("involved"),
        TARGET("target"),
        RIVAL("rival");

        public static final List<Alert> ALL = List.of(values());

        private final String id;

        Alert(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Operand implements Named {
        NONE("none"),
        LABEL("label"),
        REGISTER("register");

        public static final List<Operand> ALL = List.of(values());

        private final String id;

        Operand(String id) {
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

        public static final List<Special> ALL = List.of(values());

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

        public static final List<Sensor> ALL = List.of(values());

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

        public static final List<Overrun> ALL = List.of(values());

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

        public static final List<MistakeKind> ALL = List.of(values());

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
        PEACE_REJECTED("peace_rejected"),
        NOTHING_TO_CANCEL("nothing_to_cancel");

        public static final List<Refusal> ALL = List.of(values());

        private final String id;

        Refusal(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Rejection implements Named {
        TOO_LONG("too_long"),
        NOT_TEXT("not_text"),
        UNKNOWN_COMMAND("unknown_command"),
        USAGE("usage"),
        GAME_OVER("game_over"),
        BAD_NUMBER("bad_number"),
        UNKNOWN_NAME("unknown_name"),
        AMBIGUOUS("ambiguous"),
        NOTHING_FITS("nothing_fits"),
        UNEXPLORED("unexplored"),
        NOTHING_TO_UNDO("nothing_to_undo"),
        CANNOT_UNDO("cannot_undo"),
        AUTOSAVE_SLOT("autosave_slot"),
        NOT_SAVED("not_saved"),
        NOT_LOADED("not_loaded"),
        BAD_SAVE("bad_save"),
        BAD_DOCTRINE("bad_doctrine");

        public static final List<Rejection> ALL = List.of(values());

        private final String id;

        Rejection(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum PlanetKind implements Named {
        HOMEWORLD("homeworld"),
        GARDEN("garden"),
        DESERT("desert"),
        GIANT("giant"),
        ICE("ice"),
        OCEAN("ocean"),
        VOLCANIC("volcanic");

        public static final List<PlanetKind> ALL = List.of(values());

        private final String id;

        PlanetKind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Building implements Project {
        MINE("mine"),
        LAB("lab"),
        YARD("yard"),
        FORT("fort");

        public static final List<Building> ALL = List.of(values());

        private final String id;

        Building(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Unit implements Project {
        INTERCEPTOR("interceptor"),
        BOMBER("bomber"),
        FRIGATE("frigate"),
        CRUISER("cruiser"),
        FORT("fort");

        public static final List<Unit> ALL = List.of(values());

        private final String id;

        Unit(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Technology implements Named {
        ROBOTICS("robotics"),
        LOGISTICS("logistics"),
        TERRAFORMING("terraforming"),
        MINING("mining"),
        NANOFORGES("nanoforges"),
        BEAMS("beams"),
        ALLOYS("alloys"),
        TORPEDOES("torpedoes"),
        DRYDOCKS("drydocks"),
        PLASMA("plasma"),
        DEFLECTORS("deflectors"),
        COMPUTERS("computers"),
        FUSION("fusion"),
        QUANTUM("quantum"),
        GRAVITICS("gravitics"),
        WORMHOLES("wormholes"),
        STARGATE("stargate");

        public static final List<Technology> ALL = List.of(values());

        private final String id;

        Technology(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Personality implements Named {
        WARLORD("warlord"),
        BUILDER("builder"),
        SCHOLAR("scholar");

        public static final List<Personality> ALL = List.of(values());

        private final String id;

        Personality(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Difficulty implements Named {
        EASY("easy"),
        NORMAL("normal"),
        HARD("hard");

        public static final List<Difficulty> ALL = List.of(values());

        private final String id;

        Difficulty(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Scale implements Named {
        USUAL("usual"),
        LARGE("large"),
        HUGE("huge"),
        LARGEST("largest");

        public static final List<Scale> ALL = List.of(values());

        private final String id;

        Scale(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Event implements Named {
        METEOR("meteor"),
        VEIN("vein"),
        PIRATES("pirates"),
        BREAKTHROUGH("breakthrough"),
        UNREST("unrest"),
        BOOM("boom"),
        FLARE("flare"),
        DERELICT("derelict");

        public static final List<Event> ALL = List.of(values());

        private final String id;

        Event(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum DamageType implements Named {
        KINETIC("kinetic"),
        SHRAPNEL("shrapnel"),
        BEAM("beam"),
        BLAST("blast"),
        ION("ion");

        public static final List<DamageType> ALL = List.of(values());

        private final String id;

        DamageType(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Tactic implements Named {
        VOLLEY("volley"),
        FLAK("flak"),
        LANCE("lance"),
        TORPEDO("torpedo"),
        JAM("jam"),
        BOARD("board");

        public static final List<Tactic> ALL = List.of(values());

        private final String id;

        Tactic(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Operation implements Named {
        ADD("add", "+", 0, Operand.NONE),
        SUBTRACT("subtract", "-", 0, Operand.NONE),
        MULTIPLY("multiply", "*", 0, Operand.NONE),
        DIVIDE("divide", "/", 0, Operand.NONE),
        REMAINDER("remainder", "%", 0, Operand.NONE),
        LESS("less", "<", 0, Operand.NONE),
        AT_MOST("at_most", "<=", 0, Operand.NONE),
        GREATER("greater", ">", 0, Operand.NONE),
        AT_LEAST("at_least", ">=", 0, Operand.NONE),
        EQUAL("equal", "=", 0, Operand.NONE),
        UNEQUAL("unequal", "!=", 0, Operand.NONE),
        DUPLICATE("duplicate", "dup", 0, Operand.NONE),
        DROP("drop", "drop", 0, Operand.NONE),
        SWAP("swap", "swap", 0, Operand.NONE),
        RANDOM("random", "random", 0, Operand.NONE),
        END("end", "end", 0, Operand.NONE),
        JUMP("jump", "jump", 1, Operand.LABEL),
        IF("if", "if", 1, Operand.LABEL),
        BRANCH("branch", "branch", 2, Operand.LABEL),
        STORE("store", "store", 1, Operand.REGISTER),
        RECALL("recall", "recall", 1, Operand.REGISTER),
        PUSH("push", "", 0, Operand.NONE);

        public static final List<Operation> ALL = List.of(values());

        private final String id;
        private final String word;
        private final int operands;
        private final Operand operand;

        Operation(String id, String word, int operands, Operand operand) {
            this.id = id;
            this.word = word;
            this.operands = operands;
            this.operand = operand;
        }

        @Override
        public String id() {
            return id;
        }

        public String word() {
            return word;
        }

        public int operands() {
            return operands;
        }

        public Operand operand() {
            return operand;
        }
    }

    public enum FactKind implements Named {
        BATTLE("battle"),
        COLONY("colony"),
        TECH("tech"),
        WAR("war"),
        PEACE("peace"),
        OFFER("offer"),
        SIEGE("siege"),
        CONQUEST("conquest"),
        ELIMINATED("eliminated"),
        EVENT("event"),
        WARNING("warning"),
        BUILT("built");

        public static final List<FactKind> ALL = List.of(values());

        private final String id;

        FactKind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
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

        public static final List<NewsKind> ALL = List.of(values());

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

    public enum Command implements Named {
        HELP("help"),
        STATUS("status"),
        MAP("map"),
        SYSTEM("system"),
        PLANETS("planets"),
        FLEET_LIST("fleet_list"),
        TECH("tech"),
        RESEARCH("research"),
        BUILD("build"),
        SHIP("ship"),
        GO("go"),
        STOP("stop"),
        RALLY("rally"),
        FORECAST("forecast"),
        COLONISE("colonise"),
        CANCEL("cancel"),
        UNDO("undo"),
        EMPIRES("empires"),
        WAR("war"),
        PEACE("peace"),
        END("end"),
        WAIT("wait"),
        AUTO("auto"),
        BATTLE("battle"),
        DOCTRINE("doctrine"),
        NEWS("news"),
        HISTORY("history"),
        SAVE("save"),
        LOAD("load"),
        SLOTS("slots"),
        DUMP("dump"),
        QUIT("quit");

        public static final List<Command> ALL = List.of(values());

        private final String id;

        Command(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
