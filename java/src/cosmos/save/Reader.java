package cosmos.save;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.hasSeveral;
import static cosmos.rules.Limits.MAX_COUNTER;
import static cosmos.rules.Limits.MAX_EMPIRES;
import static cosmos.rules.Limits.MAX_GRUDGE;
import static cosmos.rules.Limits.MAX_ORDERS;
import static cosmos.rules.Limits.MAX_QUEUE;
import static cosmos.rules.Limits.MAX_RICHNESS;
import static cosmos.rules.Limits.MAX_SCORE;
import static cosmos.rules.Limits.MAX_SHIPS;
import static cosmos.rules.Limits.MAX_SYSTEMS;
import static cosmos.rules.Limits.MIN_EMPIRES;
import static cosmos.rules.Limits.MIN_SYSTEMS;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.Limits.PLAYER;
import static cosmos.rules.TablesGenerated.TURN_LIMIT;

import cosmos.core.Dice;
import cosmos.rules.Amounts;
import cosmos.rules.Compiler;
import cosmos.rules.Construction;
import cosmos.rules.Diplomacy;
import cosmos.rules.DoctrineMistake;
import cosmos.rules.Economy;
import cosmos.rules.Empire;
import cosmos.rules.Galaxy;
import cosmos.rules.Holdings;
import cosmos.rules.Levels;
import cosmos.rules.Order;
import cosmos.rules.Planet;
import cosmos.rules.Project;
import cosmos.rules.Sector;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.rules.Victory;
import cosmos.rules.World;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds a new world from a save, and refuses any that the rules could not go on from. */
public final class Reader {
    private final Document document;
    private final World world;

    private Reader(Document document) throws Fault {
        this.document = document;
        world = readGalaxy(document);
    }

    private Empire takeSeat(Parts parts) throws Fault {
        return world.empire(parts.takeIndex(world.empires().size()));
    }

    private int takeSystem(Parts parts) throws Fault {
        return parts.takeIndex(world.galaxy.systemCount());
    }

    private static World readGalaxy(Document document) throws Fault {
        long seed = document.readWide("seed", 0, Dice.MAX_SEED);
        long state = document.readWide("rng", 0, Dice.MAX_SEED);
        int turn = document.readNumber("turn", 1, TURN_LIMIT + 1);
        int systems = document.readNumber("systems", MIN_SYSTEMS, MAX_SYSTEMS);
        int empires = document.readNumber("empires", MIN_EMPIRES, MAX_EMPIRES);
        World world = World.createEmptyWorld(seed, new Galaxy.Sizes(systems, empires), true);
        world.dice = new Dice(state);
        world.turn = turn;
        int planets = world.planets().size();
        document.readNumber("planets", planets, planets);
        return world;
    }

    private void readPlanet(Planet planet) throws Fault {
        Parts parts = document.openValue("planet." + planet.index);
        int seat = parts.takeNumber(NONE, world.empires().size() - 1);
        Levels levels = planet.levels();
        for (Building building : Building.values()) {
            levels =
                    levels.with(
                            building, parts.takeNumber(0, seat == NONE ? 0 : building.topLevel()));
        }
        boolean besieged = parts.takeFlag();
        parts.require(seat != NONE || !besieged);
        Amounts richness = parts.takeAmounts(MAX_RICHNESS);
        parts.closeValue();
        Empire owner = seat == NONE ? null : world.empire(seat);
        Holdings.replacePlanet(world, planet, new Planet.State(owner, levels, besieged, richness));
    }

    private void readResearch(Empire empire, String key) throws Fault {
        List<Technology> all = List.of(Technology.values());
        Parts techs = document.openList(key + ".techs");
        while (techs.hasMore()) {
            Technology tech = techs.takeName(all);
            techs.require(!empire.techs().contains(tech));
            Tech.learnTech(empire, tech);
        }
        for (Technology tech : empire.techs()) {
            techs.require(tech.isUnlockedBy(empire.techs()));
        }
        Parts project = document.openList(key + ".researching");
        if (project.hasMore()) {
            empire.researching = project.takeName(all);
            project.require(Tech.checkResearch(empire, empire.researching) == Refusal.NONE);
            project.closeValue();
        }
    }

    /** A number for each seat, which is 0 toward the empire itself. */
    private static void takeRelation(Parts parts, Empire empire, int[] numbers, int highest)
            throws Fault {
        for (int seat = 0; seat < numbers.length; seat++) {
            numbers[seat] = parts.takeNumber(0, seat == empire.seat ? 0 : highest);
        }
        parts.closeValue();
    }

    private void readRelations(Empire empire, String key) throws Fault {
        List<Empire> earlier = world.empires().subList(0, empire.seat);
        Parts war = document.openValue(key + ".war");
        for (Empire other : world.empires()) {
            empire.enemies |= war.takeFlag() ? bit(other.seat) : 0;
        }
        war.closeValue();
        war.require(!Diplomacy.atWar(empire, empire));
        for (Empire other : earlier) {
            war.require(Diplomacy.atWar(empire, other) == Diplomacy.atWar(other, empire));
        }
        Parts since = document.openValue(key + ".since");
        takeRelation(since, empire, empire.since, world.turn);
        for (Empire other : earlier) {
            since.require(empire.since[other.seat] == other.since[empire.seat]);
        }
        takeRelation(document.openValue(key + ".grudge"), empire, empire.grudge, MAX_GRUDGE);
    }

    private void readOrders(Empire empire, String key) throws Fault {
        Parts orders = document.openList(key + ".orders");
        while (orders.hasMore()) {
            orders.require(world.isAlive(empire) && empire.orders.size() < MAX_ORDERS);
            Parts parts = orders.takeItem();
            Order order =
                    new Order(
                            takeSystem(parts),
                            takeSystem(parts),
                            takeSystem(parts),
                            parts.takeShips());
            parts.closeValue();
            parts.require(world.galaxy.distance(order.from(), order.to()) == 1);
            parts.require(order.destination() != order.from());
            empire.orders.add(order);
        }
    }

    private void readEmpire(Empire empire) throws Fault {
        String key = "empire." + empire.seat;
        Parts parts = document.openValue(key);
        parts.takeName(List.of(empire.identity));
        empire.personality = parts.takeName(List.of(Personality.values()));
        boolean alive = parts.takeFlag();
        parts.require(alive != empire.planets().isEmpty());
        if (!alive) {
            world.living &= ~bit(empire.seat);
        }
        empire.progress = parts.takeNumber(0, MAX_COUNTER);
        empire.produced = parts.takeNumber(0, MAX_COUNTER);
        empire.flare = parts.takeFlag();
        empire.resources = parts.takeAmounts(MAX_COUNTER);
        parts.closeValue();
        readResearch(empire, key);
        readRelations(empire, key);
        readOrders(empire, key);
    }

    private void readFleets() throws Fault {
        int count =
                document.readNumber(
                        "fleets", 0, world.galaxy.systemCount() * world.empires().size());
        for (int index = 0; index < count; index++) {
            Parts parts = document.openValue("fleet." + index);
            Empire owner = takeSeat(parts);
            int system = takeSystem(parts);
            parts.require(world.isAlive(owner) && !world.sector(system).hasFleet(owner));
            Holdings.addShips(world, owner, system, parts.takeShips());
            parts.closeValue();
        }
    }

    private void readConstruction(Parts parts) throws Fault {
        List<Project> projects = new ArrayList<>(List.of(Building.values()));
        projects.addAll(Ships.KINDS);
        Empire owner = takeSeat(parts);
        Planet planet = world.planet(parts.takeIndex(world.planets().size()));
        Project project = parts.takeName(projects);
        int count = parts.takeNumber(1, project instanceof Building ? 1 : MAX_SHIPS);
        int turnsLeft = parts.takeNumber(1, Economy.projectTurns(project));
        parts.closeValue();
        Refusal refusal =
                project instanceof Building building
                        ? Economy.checkBuilding(owner, planet, building)
                        : Economy.checkShips(owner, planet, (Unit) project, count);
        parts.require(refusal == Refusal.NONE);
        Economy.enqueue(world, new Construction(planet, project, count, turnsLeft));
    }

    private void readQueue() throws Fault {
        int count = document.readNumber("queue", 0, MAX_QUEUE);
        for (int index = 0; index < count; index++) {
            readConstruction(document.openValue("queue." + index));
        }
    }

    private void readOffers() throws Fault {
        Parts offers = document.openList("offers");
        while (offers.hasMore()) {
            Parts parts = offers.takeItem();
            Empire proposer = takeSeat(parts);
            parts.takeNumber(PLAYER, PLAYER);
            parts.require(proposer.seat != PLAYER && !Diplomacy.hasOffer(proposer, world.player()));
            proposer.offerTurn =
                    parts.takeNumber(Math.max(1, world.turn - Diplomacy.OFFER_TURNS), world.turn);
            parts.closeValue();
        }
    }

    /** An ending must be the one that the world shows, and a game that goes on must be able to. */
    private void readVictory() throws Fault {
        Parts parts = document.openList("victory");
        if (!parts.hasMore()) {
            parts.require(world.turn <= TURN_LIMIT);
            parts.require(world.isAlive(world.player()) && hasSeveral(world.living));
            return;
        }
        parts.require(world.turn > 1 && world.living != 0);
        Optional<Victory> shown = Victory.judge(world, world.turn - 1);
        parts.require(shown.isPresent());
        world.victory = shown.get();
        parts.takeName(List.of(world.victory.kind()));
        parts.require(takeSeat(parts) == world.victory.winner());
        parts.takeNumber(world.victory.turn(), world.victory.turn());
        parts.closeValue();
    }

    private void readHistory(Empire empire) throws Fault {
        Parts parts = document.openList("history." + empire.seat);
        while (parts.hasMore()) {
            parts.require(empire.history.size() < world.turn - 1);
            empire.history.add(parts.takeNumber(0, MAX_SCORE));
        }
        parts.require(empire.history.size() == world.player().history.size());
    }

    private void readRecords() throws Fault {
        Parts stats = document.openValue("stats");
        for (World.Stat stat : World.Stat.values()) {
            world.countStat(stat, stats.takeNumber(0, MAX_COUNTER));
        }
        stats.closeValue();
        readVictory();
        Parts explored = document.openValue("explored");
        for (Sector sector : world.sectors()) {
            sector.explored = explored.takeFlag();
        }
        explored.closeValue();
        for (Empire empire : world.empires()) {
            readHistory(empire);
        }
    }

    private void readDoctrine() throws Fault {
        if (document.hasKey("doctrine")) {
            try {
                world.doctrine = Compiler.compileDoctrine(document.findEntry("doctrine"));
            } catch (DoctrineMistake mistake) {
                throw new Fault(Fault.Kind.VALUE, "doctrine");
            }
        }
    }

    private World readWorld() throws Fault {
        for (Planet planet : world.planets()) {
            readPlanet(planet);
        }
        for (Empire empire : world.empires()) {
            readEmpire(empire);
        }
        readFleets();
        readQueue();
        readOffers();
        readRecords();
        readDoctrine();
        Journal.readJournal(document, world);
        document.refuseUnusedKeys();
        return world;
    }

    public static World readSave(byte[] file) throws Fault {
        return new Reader(Document.openDocument(file)).readWorld();
    }
}
