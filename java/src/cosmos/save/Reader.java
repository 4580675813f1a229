package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;
import static cosmos.rules.TablesGenerated.MAX_EMPIRES;
import static cosmos.rules.TablesGenerated.MAX_GRUDGE;
import static cosmos.rules.TablesGenerated.MAX_ORBITS;
import static cosmos.rules.TablesGenerated.MAX_ORDERS;
import static cosmos.rules.TablesGenerated.MAX_RICHNESS;
import static cosmos.rules.TablesGenerated.MAX_SCORE;
import static cosmos.rules.TablesGenerated.MAX_SHIPS;
import static cosmos.rules.TablesGenerated.MAX_SYSTEMS;
import static cosmos.rules.TablesGenerated.MIN_EMPIRES;
import static cosmos.rules.TablesGenerated.MIN_SYSTEMS;

import cosmos.core.Dice;
import cosmos.rules.Amounts;
import cosmos.rules.Compiler;
import cosmos.rules.Construction;
import cosmos.rules.DoctrineMistake;
import cosmos.rules.Economy;
import cosmos.rules.Edition;
import cosmos.rules.Empire;
import cosmos.rules.Empire.Relation;
import cosmos.rules.Galaxy;
import cosmos.rules.Levels;
import cosmos.rules.Order;
import cosmos.rules.Outcome;
import cosmos.rules.Planet;
import cosmos.rules.Seat;
import cosmos.rules.Setup;
import cosmos.rules.Ships;
import cosmos.rules.Sight;
import cosmos.rules.StarSystem;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.rules.Victory;
import cosmos.rules.World;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Builds a new world from a save, and refuses any that the rules could not go on from. */
public final class Reader {
    private final Document document;
    private final Edition edition;
    private final World world;

    private Reader(Document document) throws Fault {
        this.document = document;
        edition = document.edition();
        world = readGalaxy(document);
    }

    public static Save readSave(byte[] file) throws Fault {
        Document document = Document.openDocument(file);
        World world = new Reader(document).readWorld();
        Journal journal = new JournalReader(document, world).readJournal();
        document.refuseUnusedKeys();
        return new Save(world, journal);
    }

    private static Difficulty readDifficulty(Document document) throws Fault {
        if (!document.edition().skilledRivals()) {
            return Difficulty.NORMAL;
        }
        Parts parts = document.openValue("difficulty");
        Difficulty difficulty = parts.takeName(Difficulty.ALL);
        parts.closeValue();
        return difficulty;
    }

    private static World readGalaxy(Document document) throws Fault {
        long seed = document.readWide("seed", 0, Dice.MAX_SEED);
        long state = document.readWide("rng", 0, Dice.MAX_SEED);
        int turn = document.readNumber("turn", 1, document.edition().turnLimit() + 1);
        int systems = document.readNumber("systems", MIN_SYSTEMS, MAX_SYSTEMS);
        int empires = document.readNumber("empires", MIN_EMPIRES, MAX_EMPIRES);
        World world =
                new Setup(
                                document.edition(),
                                readDifficulty(document),
                                seed,
                                Galaxy.Sizes.of(systems, empires),
                                true)
                        .createEmptyWorld();
        world.resumeAt(turn, state);
        int planets = world.planets().size();
        document.readNumber("planets", planets, planets);
        return world;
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
        if (edition.standingOrders()) {
            readStandingOrders();
        }
        if (Sight.remembersPlanets(world)) {
            readSeenLevels();
        }
        readDoctrine();
        return world;
    }

    private Levels takeLevels(Parts parts) throws Fault {
        Levels levels = Levels.ZERO;
        for (Building building : Building.ALL) {
            levels =
                    levels.with(
                            building, parts.takeNumber(0, edition.building(building).topLevel()));
        }
        return levels;
    }

    private void readPlanet(Planet planet) throws Fault {
        Parts parts = document.openValue("planet." + planet.index());
        Optional<Empire> owner = parts.takeOptional(world.empires());
        Levels levels = takeLevels(parts);
        parts.require(owner.isPresent() || levels.total() == 0);
        boolean besieged = parts.takeFlag();
        parts.require(owner.isPresent() || !besieged);
        Amounts richness = parts.takeAmounts(MAX_RICHNESS);
        parts.closeValue();
        if (owner.isPresent()) {
            owner.get()
                    .holdings()
                    .replacePlanet(planet, new Planet.State(levels, besieged, richness));
        } else {
            planet.restoreFree(richness);
        }
    }

    private void readResearch(Empire empire, String key) throws Fault {
        Tech research = new Tech(world, empire);
        Parts techs = document.openList(key + ".techs");
        while (techs.hasMore()) {
            Technology tech = techs.takeName(Technology.ALL);
            techs.require(!empire.knows(tech));
            research.learnTech(tech);
        }
        for (Technology tech : empire.techs()) {
            techs.require(research.missingTechs(tech).isEmpty());
        }
        Parts project = document.openList(key + ".researching");
        if (project.hasMore()) {
            Technology tech = project.takeName(Technology.ALL);
            project.require(research.checkResearch(tech).isEmpty());
            project.closeValue();
            empire.setResearching(tech);
        }
    }

    /** A pair is checked when its later seat is read. */
    private void readRelations(Empire empire, String key) throws Fault {
        int own = empire.seat().number();
        Parts wars = document.openValue(key + ".war");
        for (Empire other : world.empires()) {
            boolean atWar = wars.takeFlag();
            wars.require(other.seat().number() > own || atWar == other.relationTo(empire).atWar());
            empire.setRelation(other, empire.relationTo(other).changedTo(atWar, 0));
        }
        wars.closeValue();
        Parts changes = document.openValue(key + ".since");
        for (Empire other : world.empires()) {
            int since = changes.takeNumber(0, world.turn());
            changes.require(
                    other.seat().number() > own || since == other.relationTo(empire).since());
            Relation relation = empire.relationTo(other);
            empire.setRelation(other, relation.changedTo(relation.atWar(), since));
        }
        changes.closeValue();
        Parts grudges = document.openValue(key + ".grudge");
        for (Empire other : world.empires()) {
            empire.setRelation(
                    other,
                    empire.relationTo(other)
                            .withGrudge(grudges.takeNumber(0, other == empire ? 0 : MAX_GRUDGE)));
        }
        grudges.closeValue();
    }

    private void readWariness(Empire empire, String key) throws Fault {
        Parts parts = document.openValue(key + ".wary");
        for (Empire other : world.empires()) {
            int latest = other == empire ? 0 : world.turn() + edition.waryTurns();
            empire.setRelation(
                    other, empire.relationTo(other).withWariness(parts.takeNumber(0, latest)));
        }
        parts.closeValue();
    }

    private void readOrders(Empire empire, String key) throws Fault {
        int systems = world.systems().size();
        Parts orders = document.openList(key + ".orders");
        while (orders.hasMore()) {
            orders.require(empire.isAlive() && empire.orders().size() < MAX_ORDERS);
            Parts parts = orders.takeItem();
            Order order =
                    new Order(
                            parts.takeIndex(systems),
                            parts.takeIndex(systems),
                            parts.takeIndex(systems),
                            parts.takeShips(Ships.FULL));
            parts.closeValue();
            parts.require(world.galaxy().distance(order.from(), order.to()) == 1);
            parts.require(order.destination() != order.from());
            empire.addOrder(order);
        }
    }

    private void readEmpire(Empire empire) throws Fault {
        String key = "empire." + empire.seat().number();
        Parts parts = document.openValue(key);
        parts.takeName(List.of(empire.identity()));
        empire.setPersonality(parts.takeName(Personality.ALL));
        if (empire.planets().isEmpty()) {
            empire.destroy();
        }
        parts.require(parts.takeFlag() == empire.isAlive());
        empire.addProgress(parts.takeNumber(0, MAX_COUNTER));
        empire.addProduced(parts.takeNumber(0, MAX_COUNTER));
        empire.setFlare(parts.takeFlag());
        empire.gain(parts.takeAmounts(MAX_COUNTER));
        parts.closeValue();
        readResearch(empire, key);
        readRelations(empire, key);
        if (edition.skilledRivals()) {
            readWariness(empire, key);
        }
        readOrders(empire, key);
    }

    private void readFleets() throws Fault {
        int count =
                document.readNumber("fleets", 0, world.systems().size() * world.empires().size());
        for (int index = 0; index < count; index++) {
            Parts parts = document.openValue("fleet." + index);
            Empire owner = parts.takeOne(world.empires());
            StarSystem system = parts.takeOne(world.systems());
            parts.require(owner.isAlive() && !system.hasFleet(owner.seat()));
            owner.holdings().addShips(system, parts.takeShips(Ships.FULL));
            parts.closeValue();
        }
    }

    private void readConstruction(Parts parts) throws Fault {
        List<Project> projects = new ArrayList<>(Building.ALL);
        projects.addAll(Ships.KINDS);
        Economy economy = new Economy(world, parts.takeOne(world.empires()));
        Planet planet = parts.takeOne(world.planets());
        Project project = parts.takeName(projects);
        int count = parts.takeNumber(1, project instanceof Building ? 1 : MAX_SHIPS);
        int turnsLeft = parts.takeNumber(1, economy.projectTurns(project));
        parts.closeValue();
        Optional<Refusal> refusal =
                project instanceof Building building
                        ? economy.checkBuilding(planet, building)
                        : economy.checkShips(planet, (Unit) project, count);
        parts.require(refusal.isEmpty());
        economy.enqueue(new Construction(planet, project, count, turnsLeft));
    }

    /** Each planet of the largest galaxy may have a building and a batch of ships. */
    private void readQueue() throws Fault {
        int count = document.readNumber("queue", 0, 2 * MAX_SYSTEMS * MAX_ORBITS);
        for (int index = 0; index < count; index++) {
            readConstruction(document.openValue("queue." + index));
        }
    }

    private void readOffers() throws Fault {
        Parts offers = document.openList("offers");
        while (offers.hasMore()) {
            Parts parts = offers.takeItem();
            Empire proposer = parts.takeOne(world.empires());
            parts.require(parts.takeOne(world.empires()).isPlayer());
            parts.require(!proposer.isPlayer() && proposer.offerTurn().isEmpty());
            proposer.offerPeace(
                    parts.takeNumber(
                            Math.max(1, world.turn() - edition.offerTurns()), world.turn()));
            parts.closeValue();
        }
    }

    /**
     * A recorded ending must be the one that the world shows, by the rules of its own edition. A
     * game without one must be able to go on.
     */
    private void readVictory() throws Fault {
        Parts parts = document.openList("victory");
        if (!parts.hasMore()) {
            parts.require(world.turn() <= edition.turnLimit());
            parts.require(world.player().isAlive() && !world.livingRivals().isEmpty());
            return;
        }
        parts.require(world.turn() > 1 && !world.living().isEmpty());
        Outcome shown = new Victory(world).judge(world.turn() - 1).orElseThrow(parts::fault);
        parts.takeName(List.of(shown.kind()));
        parts.require(parts.takeOne(Seat.ALL) == shown.winner());
        parts.takeNumber(shown.turn(), shown.turn());
        parts.closeValue();
        world.endWith(shown);
    }

    private void readHistory(Empire empire) throws Fault {
        Parts parts = document.openList("history." + empire.seat().number());
        while (parts.hasMore()) {
            parts.require(empire.history().size() < world.turn() - 1);
            empire.recordScore(parts.takeNumber(0, MAX_SCORE));
        }
        parts.require(empire.history().size() == world.player().history().size());
    }

    private void readRecords() throws Fault {
        Parts stats = document.openValue("stats");
        for (World.Stat stat : World.Stat.values()) {
            world.countStat(stat, stats.takeNumber(0, MAX_COUNTER));
        }
        stats.closeValue();
        readVictory();
        Parts explored = document.openValue("explored");
        for (StarSystem system : world.systems()) {
            if (explored.takeFlag()) {
                system.explore();
            }
        }
        explored.closeValue();
        for (Empire empire : world.empires()) {
            readHistory(empire);
        }
    }

    private void readStandingOrders() throws Fault {
        Parts parts = document.openList("goal");
        if (parts.hasMore()) {
            Technology goal = parts.takeName(Technology.ALL);
            parts.require(!new Tech(world, world.player()).missingTechs(goal).isEmpty());
            world.setResearchGoal(goal);
        }
        parts.closeValue();
        int rally = document.readNumber("rally", Parts.ABSENT, world.systems().size() - 1);
        world.setRally(rally == Parts.ABSENT ? OptionalInt.empty() : OptionalInt.of(rally));
    }

    private void readSeenLevels() throws Fault {
        Parts seen = document.openValue("seen");
        for (Planet planet : world.planets()) {
            Parts levels = seen.takeItem();
            planet.remember(takeLevels(levels));
            levels.closeValue();
        }
        seen.closeValue();
    }

    private void readDoctrine() throws Fault {
        if (document.hasKey("doctrine")) {
            try {
                world.setDoctrine(Compiler.compileDoctrine(document.findEntry("doctrine")));
            } catch (DoctrineMistake mistake) {
                throw new Fault(Fault.Kind.VALUE, "doctrine");
            }
        }
    }
}
