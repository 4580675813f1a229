// Generated from data/ by `make generate`. Do not edit.
package cosmos.rules;

import cosmos.core.Counts;
import cosmos.core.Roll;
import cosmos.rules.TablesGenerated.*;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The settings, constants and tables of an edition. */
public abstract class EditionGenerated {
    public record PlanetKindRow(int weight, Amounts richness, int room, int science) {}

    public record BuildingRow(Amounts price, int turns, int topLevel) {}

    public record UnitRow(Amounts price, int turns, Optional<Technology> needs, int hull, int strength, Counts<Unit> damage, Sensor sensor, Sensor enemySensor) {}

    public record TechRow(Branch branch, int cost, Set<Technology> requires, Effect effect, int amount) {}

    public record PersonalityRow(int attack, int peace, Counts<Want> wants, Counts<Want> warWants, Counts<Branch> studies, int caution, Counts<Stance> guard, String doctrine) {}

    public record DifficultyRow(int councilTurns, int fleetTurns, int vigilance, int alarmTurns, boolean counters, int bonus) {}

    public record ScaleRow(int systems, int economy, int science, int appeal) {}

    public record EventRow(int weight, int fromTurn, NewsKind news) {}

    public record DamageTypeRow(Counts<Unit> percents) {}

    public record TacticRow(Roll roll, DamageType damageType, int speed, Tactic foils, Special special, int chance) {}

    public record FactRow(Alert alert) {}

    public record CommandRow(List<String> words, String topic, String parameters, int required, int optional, int repeats, boolean shows, boolean acts, boolean path, boolean endsTurn, boolean answered) {}

    /** The oldest first. */
    static final List<Integer> NUMBERS = List.of(1, 2);

    private final int number;
    private final boolean skilledRivals;
    private final boolean rivalDoctrines;
    private final boolean strongestBesieges;
    private final boolean scaledGoals;
    private final boolean plainArguments;
    private final boolean keepsOrders;
    private final boolean standingOrders;
    private final boolean decisionAids;
    private final boolean strictFog;
    private final int defaultSystemsLeast;
    private final int defaultSystemsSpread;
    private final int fourEmpiresChance;
    private final int extraLaneChance;
    private final int extraLaneLimit;
    private final int baseScience;
    private final int shipsPerYard;
    private final int colonyPriceStep;
    private final int stargateHeadStart;
    private final int captureMineLoss;
    private final int truceTurns;
    private final int shortestWar;
    private final int offerTurns;
    private final int peaceThreshold;
    private final int peaceRatioCap;
    private final int peaceWeaknessDivisor;
    private final int peacePerOtherWar;
    private final int peacePerGrudge;
    private final int warThreshold;
    private final int warChance;
    private final int warRatioCap;
    private final int warAttackDivisor;
    private final int warStrengthDivisor;
    private final int warWeaknessDivisor;
    private final int warPerOwnWar;
    private final int neighbourLanes;
    private final int neighbourBonus;
    private final int aiShortestWar;
    private final int aiShortestPeace;
    private final int battleGrudge;
    private final int refusalGrudge;
    private final int conquestGrudge;
    private final int grudgeFadeTurns;
    private final int eventChance;
    private final int meteorMetal;
    private final int meteorSpread;
    private final int pirateGrowthTurns;
    private final int pirateBountyMetal;
    private final int pirateBountyGas;
    private final int pirateLootDivisor;
    private final int breakthroughProgress;
    private final int breakthroughSpread;
    private final int boomGas;
    private final int boomCrystal;
    private final int derelictFrigates;
    private final int scorePerPlanet;
    private final int scorePerTech;
    private final int scorePowerDivisor;
    private final int scoreProducedDivisor;
    private final int turnLimit;
    private final int economicGoal;
    private final int economicWarning;
    private final int aiCouncilTurns;
    private final int aiGarrisonRatio;
    private final int aiLeastPriority;
    private final int aiShipScale;
    private final int aiYardScale;
    private final int aiOwnedOffset;
    private final int waryTurns;
    private final int aiLeastAppeal;
    private final int aiPrimeAppeal;
    private final int aiReserve;
    private final int aiScouts;
    private final int aiPlanetsPerScout;
    private final int aiHomeLanes;
    private final int aiDecoyDivisor;
    private final int aiLeaderPercent;
    private final int aiSurePercent;
    private final int duelEconomyPercent;
    private final int duelSciencePercent;
    private final int plainRoll;
    private final int foiledPercent;
    private final Counts<Unit> arenaUnits;
    private final Amounts startResources;
    private final Levels startLevels;
    private final Ships startShips;
    private final Amounts colonyPrice;
    private final List<Integer> planetsPerSystemWeights;
    private final Ships pirateShips;
    private final Ships pirateSizeDivisors;
    private final PlanetKindRow[] planetKindRows;
    private final BuildingRow[] buildingRows;
    private final UnitRow[] unitRows;
    private final TechRow[] techRows;
    private final PersonalityRow[] personalityRows;
    private final DifficultyRow[] difficultyRows;
    private final ScaleRow[] scaleRows;
    private final EventRow[] eventRows;
    private final DamageTypeRow[] damageTypeRows;
    private final TacticRow[] tacticRows;
    private final FactRow[] factRows;
    private final CommandRow[] commandRows;

    EditionGenerated(int number) {
        this.number = number;
        switch (number) {
            case 1 -> {
                skilledRivals = false;
                rivalDoctrines = false;
                strongestBesieges = false;
                scaledGoals = false;
                plainArguments = false;
                keepsOrders = false;
                standingOrders = false;
                decisionAids = false;
                strictFog = false;
                defaultSystemsLeast = 12;
                defaultSystemsSpread = 7;
                fourEmpiresChance = 30;
                extraLaneChance = 55;
                extraLaneLimit = 4;
                baseScience = 3;
                shipsPerYard = 4;
                colonyPriceStep = 30;
                stargateHeadStart = 100;
                captureMineLoss = 1;
                truceTurns = 4;
                shortestWar = 2;
                offerTurns = 3;
                peaceThreshold = 90;
                peaceRatioCap = 150;
                peaceWeaknessDivisor = 2;
                peacePerOtherWar = 15;
                peacePerGrudge = 3;
                warThreshold = 95;
                warChance = 40;
                warRatioCap = 300;
                warAttackDivisor = 2;
                warStrengthDivisor = 4;
                warWeaknessDivisor = 2;
                warPerOwnWar = 30;
                neighbourLanes = 3;
                neighbourBonus = 25;
                aiShortestWar = 3;
                aiShortestPeace = 6;
                battleGrudge = 1;
                refusalGrudge = 1;
                conquestGrudge = 3;
                grudgeFadeTurns = 5;
                eventChance = 40;
                meteorMetal = 8;
                meteorSpread = 8;
                pirateGrowthTurns = 6;
                pirateBountyMetal = 20;
                pirateBountyGas = 10;
                pirateLootDivisor = 5;
                breakthroughProgress = 6;
                breakthroughSpread = 7;
                boomGas = 20;
                boomCrystal = 10;
                derelictFrigates = 2;
                scorePerPlanet = 10;
                scorePerTech = 6;
                scorePowerDivisor = 10;
                scoreProducedDivisor = 40;
                turnLimit = 150;
                economicGoal = 9800;
                economicWarning = 7840;
                aiCouncilTurns = 3;
                aiGarrisonRatio = 4;
                aiLeastPriority = 40;
                aiShipScale = 13;
                aiYardScale = 5;
                aiOwnedOffset = 2;
                waryTurns = 12;
                aiLeastAppeal = 20;
                aiPrimeAppeal = 400;
                aiReserve = 60;
                aiScouts = 2;
                aiPlanetsPerScout = 4;
                aiHomeLanes = 2;
                aiDecoyDivisor = 3;
                aiLeaderPercent = 120;
                aiSurePercent = 200;
                duelEconomyPercent = 100;
                duelSciencePercent = 100;
                plainRoll = 6;
                foiledPercent = 70;
                arenaUnits = new Counts<>(24, 16, 9, 4, 6);
                startResources = new Amounts(120, 50, 30);
                startLevels = new Levels(2, 1, 1, 1);
                startShips = new Ships(2, 0, 1, 0);
                colonyPrice = new Amounts(30, 12, 6);
                planetsPerSystemWeights = List.of(6, 3, 1);
                pirateShips = new Ships(2, 0, 0, 0);
                pirateSizeDivisors = new Ships(1, 2, 3, 0);
                planetKindRows = new PlanetKindRow[] {
                    new PlanetKindRow(0, new Amounts(4, 2, 2), 12, 3), // homeworld
                    new PlanetKindRow(2, new Amounts(2, 1, 1), 9, 3), // garden
                    new PlanetKindRow(3, new Amounts(4, 0, 0), 6, 2), // desert
                    new PlanetKindRow(2, new Amounts(1, 3, 0), 5, 2), // giant
                    new PlanetKindRow(2, new Amounts(1, 0, 2), 5, 4), // ice
                    new PlanetKindRow(1, new Amounts(1, 1, 0), 7, 5), // ocean
                    new PlanetKindRow(2, new Amounts(3, 1, 1), 4, 1), // volcanic
                };
                buildingRows = new BuildingRow[] {
                    new BuildingRow(new Amounts(14, 4, 0), 2, 5), // mine
                    new BuildingRow(new Amounts(14, 0, 12), 2, 4), // lab
                    new BuildingRow(new Amounts(30, 10, 5), 3, 3), // yard
                    new BuildingRow(new Amounts(20, 5, 8), 2, 3), // fort
                };
                unitRows = new UnitRow[] {
                    new UnitRow(new Amounts(8, 3, 0), 1, Optional.empty(), 40, 4, new Counts<>(12, 30, 7, 9, 6), Sensor.INTERCEPTORS, Sensor.ENEMY_INTERCEPTORS), // interceptor
                    new UnitRow(new Amounts(10, 7, 2), 2, Optional.of(Technology.TORPEDOES), 60, 7, new Counts<>(9, 20, 20, 50, 60), Sensor.BOMBERS, Sensor.ENEMY_BOMBERS), // bomber
                    new UnitRow(new Amounts(20, 6, 2), 2, Optional.empty(), 110, 10, new Counts<>(48, 30, 28, 18, 24), Sensor.FRIGATES, Sensor.ENEMY_FRIGATES), // frigate
                    new UnitRow(new Amounts(40, 14, 10), 3, Optional.of(Technology.DRYDOCKS), 280, 24, new Counts<>(60, 45, 115, 70, 70), Sensor.CRUISERS, Sensor.ENEMY_CRUISERS), // cruiser
                    new UnitRow(new Amounts(0, 0, 0), 0, Optional.empty(), 140, 12, new Counts<>(44, 24, 40, 36, 36), Sensor.FORTS, Sensor.ENEMY_FORTS), // fort
                };
                techRows = new TechRow[] {
                    new TechRow(Branch.INDUSTRY, 20, setOf(Technology.class), Effect.INCOME, 10), // robotics
                    new TechRow(Branch.INDUSTRY, 35, setOf(Technology.class), Effect.COLONY_DISCOUNT, 25), // logistics
                    new TechRow(Branch.INDUSTRY, 70, setOf(Technology.class, Technology.LOGISTICS), Effect.ROOM, 2), // terraforming
                    new TechRow(Branch.INDUSTRY, 90, setOf(Technology.class, Technology.ROBOTICS), Effect.INCOME, 10), // mining
                    new TechRow(Branch.INDUSTRY, 220, setOf(Technology.class, Technology.TERRAFORMING, Technology.MINING), Effect.INCOME, 15), // nanoforges
                    new TechRow(Branch.MILITARY, 20, setOf(Technology.class), Effect.WEAPONS, 15), // beams
                    new TechRow(Branch.MILITARY, 30, setOf(Technology.class), Effect.ARMOR, 15), // alloys
                    new TechRow(Branch.MILITARY, 45, setOf(Technology.class, Technology.BEAMS), Effect.NONE, 0), // torpedoes
                    new TechRow(Branch.MILITARY, 75, setOf(Technology.class, Technology.ALLOYS), Effect.NONE, 0), // drydocks
                    new TechRow(Branch.MILITARY, 140, setOf(Technology.class, Technology.TORPEDOES), Effect.WEAPONS, 25), // plasma
                    new TechRow(Branch.MILITARY, 160, setOf(Technology.class, Technology.DRYDOCKS), Effect.ARMOR, 25), // deflectors
                    new TechRow(Branch.SCIENCE, 25, setOf(Technology.class), Effect.SCIENCE, 20), // computers
                    new TechRow(Branch.SCIENCE, 80, setOf(Technology.class, Technology.ROBOTICS, Technology.COMPUTERS), Effect.SHIP_DISCOUNT, 15), // fusion
                    new TechRow(Branch.SCIENCE, 130, setOf(Technology.class, Technology.COMPUTERS), Effect.SCIENCE, 25), // quantum
                    new TechRow(Branch.SCIENCE, 240, setOf(Technology.class, Technology.ALLOYS, Technology.FUSION), Effect.ARMOR, 10), // gravitics
                    new TechRow(Branch.SCIENCE, 350, setOf(Technology.class, Technology.QUANTUM, Technology.GRAVITICS), Effect.SCIENCE, 20), // wormholes
                    new TechRow(Branch.SCIENCE, 750, setOf(Technology.class, Technology.WORMHOLES), Effect.NONE, 0), // stargate
                };
                personalityRows = new PersonalityRow[] {
                    new PersonalityRow(160, 40, new Counts<>(23, 5, 19, 1, 19, 27), new Counts<>(12, 6, 24, 1, 36, 18), new Counts<>(8, 31, 6), 144, new Counts<>(0, 0), ""), // warlord
                    new PersonalityRow(90, 120, new Counts<>(55, 8, 9, 3, 7, 34), new Counts<>(35, 5, 12, 6, 25, 20), new Counts<>(32, 8, 7), 156, new Counts<>(0, 0), ""), // builder
                    new PersonalityRow(56, 129, new Counts<>(24, 29, 10, 3, 8, 26), new Counts<>(14, 25, 15, 6, 18, 16), new Counts<>(7, 7, 38), 181, new Counts<>(0, 0), ""), // scholar
                };
                difficultyRows = new DifficultyRow[] {
                    new DifficultyRow(3, 3, 50, 0, false, 0), // easy
                    new DifficultyRow(2, 1, 100, 15, true, 0), // normal
                    new DifficultyRow(1, 1, 110, 20, true, 10), // hard
                };
                scaleRows = new ScaleRow[] {
                    new ScaleRow(18, 100, 100, 100), // usual
                    new ScaleRow(60, 100, 100, 100), // large
                    new ScaleRow(150, 100, 100, 100), // huge
                    new ScaleRow(200, 100, 100, 100), // largest
                };
                eventRows = new EventRow[] {
                    new EventRow(20, 1, NewsKind.METEOR), // meteor
                    new EventRow(15, 1, NewsKind.VEIN), // vein
                    new EventRow(20, 6, NewsKind.PIRATES), // pirates
                    new EventRow(15, 1, NewsKind.BREAKTHROUGH), // breakthrough
                    new EventRow(10, 5, NewsKind.UNREST), // unrest
                    new EventRow(15, 1, NewsKind.BOOM), // boom
                    new EventRow(10, 1, NewsKind.FLARE), // flare
                    new EventRow(8, 3, NewsKind.DERELICT), // derelict
                };
                damageTypeRows = new DamageTypeRow[] {
                    new DamageTypeRow(new Counts<>(105, 100, 100, 100, 95)), // kinetic
                    new DamageTypeRow(new Counts<>(150, 145, 75, 65, 60)), // shrapnel
                    new DamageTypeRow(new Counts<>(70, 75, 155, 95, 80)), // beam
                    new DamageTypeRow(new Counts<>(60, 65, 85, 150, 155)), // blast
                    new DamageTypeRow(new Counts<>(85, 90, 100, 110, 120)), // ion
                };
                tacticRows = new TacticRow[] {
                    new TacticRow(new Roll(2, 4, 1), DamageType.KINETIC, 10, Tactic.BOARD, Special.NONE, 0), // volley
                    new TacticRow(new Roll(3, 3, 0), DamageType.SHRAPNEL, 15, Tactic.VOLLEY, Special.NONE, 0), // flak
                    new TacticRow(new Roll(1, 9, 1), DamageType.BEAM, 10, Tactic.FLAK, Special.NONE, 0), // lance
                    new TacticRow(new Roll(2, 5, 0), DamageType.BLAST, 0, Tactic.LANCE, Special.NONE, 0), // torpedo
                    new TacticRow(new Roll(1, 4, 2), DamageType.ION, 20, Tactic.TORPEDO, Special.STUN, 28), // jam
                    new TacticRow(new Roll(1, 4, 2), DamageType.KINETIC, 0, Tactic.JAM, Special.KNOCK_OUT, 60), // board
                };
                factRows = new FactRow[] {
                    new FactRow(Alert.INVOLVED), // battle
                    new FactRow(Alert.NEVER), // colony
                    new FactRow(Alert.NEVER), // tech
                    new FactRow(Alert.INVOLVED), // war
                    new FactRow(Alert.NEVER), // peace
                    new FactRow(Alert.TARGET), // offer
                    new FactRow(Alert.TARGET), // siege
                    new FactRow(Alert.INVOLVED), // conquest
                    new FactRow(Alert.NEVER), // eliminated
                    new FactRow(Alert.NEVER), // event
                    new FactRow(Alert.NEVER), // warning
                    new FactRow(Alert.NEVER), // built
                };
                commandRows = new CommandRow[] {
                    new CommandRow(List.of("help"), "help", "[COMMAND]", 1, 0, 0, true, false, false, false, false), // help
                    new CommandRow(List.of(), "status", "", 0, 0, 0, true, false, false, false, false), // status
                    new CommandRow(List.of("map"), "map", "[N]", 1, 0, 0, true, false, false, false, false), // map
                    new CommandRow(List.of("sys"), "sys", "N", 1, 0, 0, false, false, false, false, false), // system
                    new CommandRow(List.of("planets"), "planets", "", 0, 0, 0, true, false, false, false, false), // planets
                    new CommandRow(List.of(), "fleets", "", 0, 0, 0, true, false, false, false, false), // fleet_list
                    new CommandRow(List.of("tech"), "tech", "", 0, 0, 0, true, false, false, false, false), // tech
                    new CommandRow(List.of("r"), "r", "TECH", 1, 0, 0, true, true, false, false, false), // research
                    new CommandRow(List.of("b"), "b", "mine|lab|yard|fort PLANET", 2, 0, 0, true, true, false, false, false), // build
                    new CommandRow(List.of("ship"), "ship", "KIND COUNT PLANET", 3, 0, 0, true, true, false, false, false), // ship
                    new CommandRow(List.of("go"), "go", "FROM TO [KIND COUNT]...", 2, 0, 2, false, true, false, false, false), // go
                    new CommandRow(List.of("stop"), "stop", "N", 1, 0, 0, false, true, false, false, false), // stop
                    new CommandRow(List.of(), "rally", "SYSTEM|off", 0, 0, 1, true, true, false, false, false), // rally
                    new CommandRow(List.of(), "forecast", "SYSTEM [FROM]...", 1, 0, 1, false, false, false, false, false), // forecast
                    new CommandRow(List.of("col"), "col", "PLANET", 1, 0, 0, true, true, false, false, false), // colonise
                    new CommandRow(List.of(), "cancel", "[KIND] [PLANET]...", 0, 0, 1, false, true, false, false, false), // cancel
                    new CommandRow(List.of(), "undo", "", 0, 0, 0, false, true, false, false, false), // undo
                    new CommandRow(List.of("emp"), "emp", "", 0, 0, 0, true, false, false, false, false), // empires
                    new CommandRow(List.of("war"), "war", "LETTER", 1, 0, 0, false, true, false, false, false), // war
                    new CommandRow(List.of("peace"), "peace", "LETTER", 1, 0, 0, false, true, false, false, true), // peace
                    new CommandRow(List.of("end"), "end", "", 0, 0, 0, false, true, false, true, false), // end
                    new CommandRow(List.of("wait"), "wait", "N", 1, 0, 0, false, true, false, true, false), // wait
                    new CommandRow(List.of("auto"), "auto", "N", 1, 0, 0, false, true, false, true, false), // auto
                    new CommandRow(List.of("battle"), "battle", "", 0, 0, 0, true, false, false, false, false), // battle
                    new CommandRow(List.of("doctrine"), "doctrine", "FILE|off", 1, 0, 0, true, true, true, false, false), // doctrine
                    new CommandRow(List.of("news"), "news", "", 0, 0, 0, true, false, false, false, false), // news
                    new CommandRow(List.of("history"), "history", "", 0, 0, 0, true, false, false, false, false), // history
                    new CommandRow(List.of("save"), "save", "N", 1, 0, 0, false, false, false, false, false), // save
                    new CommandRow(List.of("load"), "load", "N|backup", 1, 0, 0, false, false, false, false, false), // load
                    new CommandRow(List.of("slots"), "slots", "", 0, 0, 0, false, false, false, false, false), // slots
                    new CommandRow(List.of("dump"), "dump", "", 0, 0, 0, true, false, false, false, false), // dump
                    new CommandRow(List.of("quit"), "quit", "", 0, 0, 0, false, false, false, false, false), // quit
                };
            }
            case 2 -> {
                skilledRivals = true;
                rivalDoctrines = true;
                strongestBesieges = false;
                scaledGoals = true;
                plainArguments = true;
                keepsOrders = true;
                standingOrders = true;
                decisionAids = true;
                strictFog = true;
                defaultSystemsLeast = 12;
                defaultSystemsSpread = 7;
                fourEmpiresChance = 30;
                extraLaneChance = 55;
                extraLaneLimit = 4;
                baseScience = 3;
                shipsPerYard = 4;
                colonyPriceStep = 30;
                stargateHeadStart = 100;
                captureMineLoss = 1;
                truceTurns = 4;
                shortestWar = 2;
                offerTurns = 3;
                peaceThreshold = 90;
                peaceRatioCap = 150;
                peaceWeaknessDivisor = 2;
                peacePerOtherWar = 15;
                peacePerGrudge = 3;
                warThreshold = 95;
                warChance = 40;
                warRatioCap = 300;
                warAttackDivisor = 2;
                warStrengthDivisor = 4;
                warWeaknessDivisor = 2;
                warPerOwnWar = 30;
                neighbourLanes = 3;
                neighbourBonus = 25;
                aiShortestWar = 3;
                aiShortestPeace = 6;
                battleGrudge = 1;
                refusalGrudge = 1;
                conquestGrudge = 3;
                grudgeFadeTurns = 5;
                eventChance = 40;
                meteorMetal = 8;
                meteorSpread = 8;
                pirateGrowthTurns = 6;
                pirateBountyMetal = 20;
                pirateBountyGas = 10;
                pirateLootDivisor = 5;
                breakthroughProgress = 6;
                breakthroughSpread = 7;
                boomGas = 20;
                boomCrystal = 10;
                derelictFrigates = 2;
                scorePerPlanet = 10;
                scorePerTech = 6;
                scorePowerDivisor = 10;
                scoreProducedDivisor = 40;
                turnLimit = 150;
                economicGoal = 9800;
                economicWarning = 7840;
                aiCouncilTurns = 3;
                aiGarrisonRatio = 4;
                aiLeastPriority = 40;
                aiShipScale = 13;
                aiYardScale = 5;
                aiOwnedOffset = 2;
                waryTurns = 12;
                aiLeastAppeal = 5;
                aiPrimeAppeal = 1168;
                aiReserve = 20;
                aiScouts = 3;
                aiPlanetsPerScout = 9;
                aiHomeLanes = 1;
                aiDecoyDivisor = 2;
                aiLeaderPercent = 168;
                aiSurePercent = 210;
                duelEconomyPercent = 86;
                duelSciencePercent = 59;
                plainRoll = 6;
                foiledPercent = 70;
                arenaUnits = new Counts<>(24, 16, 9, 4, 6);
                startResources = new Amounts(110, 55, 45);
                startLevels = new Levels(2, 1, 1, 1);
                startShips = new Ships(2, 0, 1, 0);
                colonyPrice = new Amounts(26, 13, 11);
                planetsPerSystemWeights = List.of(6, 3, 1);
                pirateShips = new Ships(2, 0, 0, 0);
                pirateSizeDivisors = new Ships(1, 2, 3, 0);
                planetKindRows = new PlanetKindRow[] {
                    new PlanetKindRow(0, new Amounts(4, 2, 2), 12, 3), // homeworld
                    new PlanetKindRow(2, new Amounts(2, 1, 1), 9, 3), // garden
                    new PlanetKindRow(3, new Amounts(4, 0, 0), 6, 2), // desert
                    new PlanetKindRow(2, new Amounts(1, 3, 0), 5, 2), // giant
                    new PlanetKindRow(2, new Amounts(1, 0, 2), 5, 4), // ice
                    new PlanetKindRow(1, new Amounts(1, 1, 0), 7, 5), // ocean
                    new PlanetKindRow(2, new Amounts(3, 1, 1), 4, 1), // volcanic
                };
                buildingRows = new BuildingRow[] {
                    new BuildingRow(new Amounts(12, 6, 4), 2, 5), // mine
                    new BuildingRow(new Amounts(10, 4, 10), 2, 4), // lab
                    new BuildingRow(new Amounts(24, 12, 10), 3, 3), // yard
                    new BuildingRow(new Amounts(12, 6, 12), 2, 3), // fort
                };
                unitRows = new UnitRow[] {
                    new UnitRow(new Amounts(6, 4, 1), 1, Optional.empty(), 40, 4, new Counts<>(12, 30, 9, 19, 8), Sensor.INTERCEPTORS, Sensor.ENEMY_INTERCEPTORS), // interceptor
                    new UnitRow(new Amounts(8, 5, 6), 2, Optional.of(Technology.TORPEDOES), 60, 7, new Counts<>(9, 20, 24, 50, 60), Sensor.BOMBERS, Sensor.ENEMY_BOMBERS), // bomber
                    new UnitRow(new Amounts(16, 7, 5), 2, Optional.empty(), 110, 10, new Counts<>(48, 30, 28, 18, 24), Sensor.FRIGATES, Sensor.ENEMY_FRIGATES), // frigate
                    new UnitRow(new Amounts(32, 17, 17), 3, Optional.of(Technology.DRYDOCKS), 280, 24, new Counts<>(60, 45, 115, 70, 70), Sensor.CRUISERS, Sensor.ENEMY_CRUISERS), // cruiser
                    new UnitRow(new Amounts(0, 0, 0), 0, Optional.empty(), 140, 12, new Counts<>(44, 24, 40, 36, 36), Sensor.FORTS, Sensor.ENEMY_FORTS), // fort
                };
                techRows = new TechRow[] {
                    new TechRow(Branch.INDUSTRY, 20, setOf(Technology.class), Effect.INCOME, 10), // robotics
                    new TechRow(Branch.INDUSTRY, 35, setOf(Technology.class), Effect.COLONY_DISCOUNT, 25), // logistics
                    new TechRow(Branch.INDUSTRY, 70, setOf(Technology.class, Technology.LOGISTICS), Effect.ROOM, 2), // terraforming
                    new TechRow(Branch.INDUSTRY, 90, setOf(Technology.class, Technology.ROBOTICS), Effect.INCOME, 10), // mining
                    new TechRow(Branch.INDUSTRY, 220, setOf(Technology.class, Technology.TERRAFORMING, Technology.MINING), Effect.INCOME, 15), // nanoforges
                    new TechRow(Branch.MILITARY, 20, setOf(Technology.class), Effect.WEAPONS, 15), // beams
                    new TechRow(Branch.MILITARY, 30, setOf(Technology.class), Effect.ARMOR, 15), // alloys
                    new TechRow(Branch.MILITARY, 45, setOf(Technology.class, Technology.BEAMS), Effect.NONE, 0), // torpedoes
                    new TechRow(Branch.MILITARY, 75, setOf(Technology.class, Technology.ALLOYS), Effect.NONE, 0), // drydocks
                    new TechRow(Branch.MILITARY, 140, setOf(Technology.class, Technology.TORPEDOES), Effect.WEAPONS, 25), // plasma
                    new TechRow(Branch.MILITARY, 160, setOf(Technology.class, Technology.DRYDOCKS), Effect.ARMOR, 25), // deflectors
                    new TechRow(Branch.SCIENCE, 25, setOf(Technology.class), Effect.SCIENCE, 20), // computers
                    new TechRow(Branch.SCIENCE, 80, setOf(Technology.class, Technology.ROBOTICS, Technology.COMPUTERS), Effect.SHIP_DISCOUNT, 15), // fusion
                    new TechRow(Branch.SCIENCE, 130, setOf(Technology.class, Technology.COMPUTERS), Effect.SCIENCE, 25), // quantum
                    new TechRow(Branch.SCIENCE, 240, setOf(Technology.class, Technology.ALLOYS, Technology.FUSION), Effect.ROOM, 2), // gravitics
                    new TechRow(Branch.SCIENCE, 350, setOf(Technology.class, Technology.QUANTUM, Technology.GRAVITICS), Effect.SCIENCE, 20), // wormholes
                    new TechRow(Branch.SCIENCE, 860, setOf(Technology.class, Technology.WORMHOLES), Effect.NONE, 0), // stargate
                };
                personalityRows = new PersonalityRow[] {
                    new PersonalityRow(238, 78, new Counts<>(31, 14, 11, 8, 573, 134), new Counts<>(45, 6, 10, 10, 505, 76), new Counts<>(23, 31, 3), 114, new Counts<>(137, 200), "random 3 % if strike board end strike: enemy_frigates 2 * enemy_interceptors enemy_bombers + < if light enemy_frigates enemy_cruisers 3 * enemy_forts + > if medium torpedo end medium: lance end light: flak"), // warlord
                    new PersonalityRow(168, 112, new Counts<>(26, 17, 8, 15, 54, 34), new Counts<>(20, 5, 12, 34, 83, 150), new Counts<>(35, 5, 7), 123, new Counts<>(72, 121), "enemy_tactic 0 >= random 3 % * if foil jam random 2 % + end foil: enemy_tactic 1 + 6 %"), // builder
                    new PersonalityRow(132, 116, new Counts<>(33, 71, 24, 15, 90, 79), new Counts<>(18, 80, 6, 11, 138, 61), new Counts<>(3, 3, 38), 123, new Counts<>(33, 109), "enemy_tactic 0 >= random 4 % 0 = * if foil enemy_interceptors 2 * enemy_bombers 3 * + store light enemy_frigates 5 * store medium enemy_cruisers 14 * enemy_forts 8 * + dup recall light > swap recall medium > * if heavy recall light recall medium > if swarm lance end swarm: flak end heavy: torpedo end foil: enemy_tactic 1 + 6 %"), // scholar
                };
                difficultyRows = new DifficultyRow[] {
                    new DifficultyRow(5, 5, 40, 0, false, 0), // easy
                    new DifficultyRow(2, 1, 100, 35, true, 0), // normal
                    new DifficultyRow(1, 1, 110, 35, true, 10), // hard
                };
                scaleRows = new ScaleRow[] {
                    new ScaleRow(18, 100, 100, 100), // usual
                    new ScaleRow(60, 820, 640, 79), // large
                    new ScaleRow(150, 1340, 1360, 57), // huge
                    new ScaleRow(200, 1480, 1560, 57), // largest
                };
                eventRows = new EventRow[] {
                    new EventRow(20, 1, NewsKind.METEOR), // meteor
                    new EventRow(15, 1, NewsKind.VEIN), // vein
                    new EventRow(20, 6, NewsKind.PIRATES), // pirates
                    new EventRow(15, 1, NewsKind.BREAKTHROUGH), // breakthrough
                    new EventRow(10, 5, NewsKind.UNREST), // unrest
                    new EventRow(15, 1, NewsKind.BOOM), // boom
                    new EventRow(10, 1, NewsKind.FLARE), // flare
                    new EventRow(8, 3, NewsKind.DERELICT), // derelict
                };
                damageTypeRows = new DamageTypeRow[] {
                    new DamageTypeRow(new Counts<>(105, 100, 100, 100, 95)), // kinetic
                    new DamageTypeRow(new Counts<>(150, 145, 75, 65, 60)), // shrapnel
                    new DamageTypeRow(new Counts<>(70, 75, 155, 95, 80)), // beam
                    new DamageTypeRow(new Counts<>(60, 65, 85, 150, 155)), // blast
                    new DamageTypeRow(new Counts<>(85, 90, 100, 110, 120)), // ion
                };
                tacticRows = new TacticRow[] {
                    new TacticRow(new Roll(2, 4, 1), DamageType.KINETIC, 10, Tactic.BOARD, Special.NONE, 0), // volley
                    new TacticRow(new Roll(3, 3, 0), DamageType.SHRAPNEL, 15, Tactic.VOLLEY, Special.NONE, 0), // flak
                    new TacticRow(new Roll(1, 9, 1), DamageType.BEAM, 10, Tactic.FLAK, Special.NONE, 0), // lance
                    new TacticRow(new Roll(2, 5, 0), DamageType.BLAST, 0, Tactic.LANCE, Special.NONE, 0), // torpedo
                    new TacticRow(new Roll(1, 4, 2), DamageType.ION, 20, Tactic.TORPEDO, Special.STUN, 28), // jam
                    new TacticRow(new Roll(1, 4, 2), DamageType.KINETIC, 0, Tactic.JAM, Special.KNOCK_OUT, 60), // board
                };
                factRows = new FactRow[] {
                    new FactRow(Alert.INVOLVED), // battle
                    new FactRow(Alert.NEVER), // colony
                    new FactRow(Alert.NEVER), // tech
                    new FactRow(Alert.INVOLVED), // war
                    new FactRow(Alert.NEVER), // peace
                    new FactRow(Alert.TARGET), // offer
                    new FactRow(Alert.TARGET), // siege
                    new FactRow(Alert.INVOLVED), // conquest
                    new FactRow(Alert.NEVER), // eliminated
                    new FactRow(Alert.NEVER), // event
                    new FactRow(Alert.RIVAL), // warning
                    new FactRow(Alert.NEVER), // built
                };
                commandRows = new CommandRow[] {
                    new CommandRow(List.of("help", "?"), "help", "[TOPIC]", 1, 0, 1, true, false, false, false, false), // help
                    new CommandRow(List.of("status"), "status", "", 0, 0, 0, true, false, false, false, false), // status
                    new CommandRow(List.of("map"), "map", "[SYSTEM] [strength]", 1, 0, 1, true, false, false, false, false), // map
                    new CommandRow(List.of("sys", "system"), "sys", "SYSTEM", 1, 0, 1, false, false, false, false, false), // system
                    new CommandRow(List.of("planets"), "planets", "", 0, 0, 0, true, false, false, false, false), // planets
                    new CommandRow(List.of("fleets"), "fleets", "", 0, 0, 0, true, false, false, false, false), // fleet_list
                    new CommandRow(List.of("tech"), "tech", "", 0, 0, 0, true, false, false, false, false), // tech
                    new CommandRow(List.of("r", "research"), "r", "TECH", 1, 0, 1, true, true, false, false, false), // research
                    new CommandRow(List.of("b", "build"), "b", "BUILDING [PLANET]...", 1, 0, 1, true, true, false, false, false), // build
                    new CommandRow(List.of("ship", "ships"), "ship", "KIND [COUNT] [PLANET]...", 1, 0, 1, true, true, false, false, false), // ship
                    new CommandRow(List.of("go", "move", "send"), "go", "[FROM] TO [KIND COUNT]...", 1, 0, 1, false, true, false, false, false), // go
                    new CommandRow(List.of("stop"), "stop", "[SYSTEM]", 0, 0, 1, false, true, false, false, false), // stop
                    new CommandRow(List.of("rally"), "rally", "SYSTEM|off", 0, 0, 1, true, true, false, false, false), // rally
                    new CommandRow(List.of("forecast"), "forecast", "SYSTEM [FROM]...", 1, 0, 1, false, false, false, false, false), // forecast
                    new CommandRow(List.of("col", "colonize", "colonise", "settle"), "col", "PLANET...", 1, 0, 1, true, true, false, false, false), // colonise
                    new CommandRow(List.of("cancel"), "cancel", "[KIND] [PLANET]...", 0, 0, 1, false, true, false, false, false), // cancel
                    new CommandRow(List.of("undo"), "undo", "", 0, 0, 0, false, true, false, false, false), // undo
                    new CommandRow(List.of("emp", "empires"), "emp", "", 0, 0, 0, true, false, false, false, false), // empires
                    new CommandRow(List.of("war"), "war", "[EMPIRE]", 0, 0, 1, false, true, false, false, false), // war
                    new CommandRow(List.of("peace"), "peace", "[EMPIRE]", 0, 0, 1, false, true, false, false, true), // peace
                    new CommandRow(List.of("end"), "end", "", 0, 0, 0, false, true, false, true, false), // end
                    new CommandRow(List.of("wait"), "wait", "N", 1, 0, 0, false, true, false, true, false), // wait
                    new CommandRow(List.of("auto"), "auto", "N", 1, 0, 0, false, true, false, true, false), // auto
                    new CommandRow(List.of("battle"), "battle", "", 0, 0, 0, true, false, false, false, false), // battle
                    new CommandRow(List.of("doctrine"), "doctrine", "FILE|off", 1, 0, 0, true, true, true, false, false), // doctrine
                    new CommandRow(List.of("news"), "news", "", 0, 0, 0, true, false, false, false, false), // news
                    new CommandRow(List.of("history"), "history", "", 0, 0, 0, true, false, false, false, false), // history
                    new CommandRow(List.of("save"), "save", "N", 1, 0, 0, false, false, false, false, false), // save
                    new CommandRow(List.of("load"), "load", "N|backup", 1, 0, 0, false, false, false, false, false), // load
                    new CommandRow(List.of("slots"), "slots", "", 0, 0, 0, false, false, false, false, false), // slots
                    new CommandRow(List.of("dump"), "dump", "", 0, 0, 0, true, false, false, false, false), // dump
                    new CommandRow(List.of("quit", "exit"), "quit", "", 0, 0, 0, false, false, false, false, false), // quit
                };
            }
            default -> throw new IllegalArgumentException("there is no edition " + number);
        }
    }

    @SafeVarargs
    private static <E extends Enum<E>> Set<E> setOf(Class<E> type, E... members) {
        Set<E> set = EnumSet.noneOf(type);
        for (E member : members) {
            set.add(member);
        }
        return Collections.unmodifiableSet(set);
    }

    public final int number() {
        return number;
    }

    public final boolean skilledRivals() {
        return skilledRivals;
    }

    public final boolean rivalDoctrines() {
        return rivalDoctrines;
    }

    public final boolean strongestBesieges() {
        return strongestBesieges;
    }

    public final boolean scaledGoals() {
        return scaledGoals;
    }

    public final boolean plainArguments() {
        return plainArguments;
    }

    public final boolean keepsOrders() {
        return keepsOrders;
    }

    public final boolean standingOrders() {
        return standingOrders;
    }

    public final boolean decisionAids() {
        return decisionAids;
    }

    public final boolean strictFog() {
        return strictFog;
    }

    public final int defaultSystemsLeast() {
        return defaultSystemsLeast;
    }

    public final int defaultSystemsSpread() {
        return defaultSystemsSpread;
    }

    public final int fourEmpiresChance() {
        return fourEmpiresChance;
    }

    public final int extraLaneChance() {
        return extraLaneChance;
    }

    public final int extraLaneLimit() {
        return extraLaneLimit;
    }

    public final int baseScience() {
        return baseScience;
    }

    public final int shipsPerYard() {
        return shipsPerYard;
    }

    public final int colonyPriceStep() {
        return colonyPriceStep;
    }

    public final int stargateHeadStart() {
        return stargateHeadStart;
    }

    public final int captureMineLoss() {
        return captureMineLoss;
    }

    public final int truceTurns() {
        return truceTurns;
    }

    public final int shortestWar() {
        return shortestWar;
    }

    public final int offerTurns() {
        return offerTurns;
    }

    public final int peaceThreshold() {
        return peaceThreshold;
    }

    public final int peaceRatioCap() {
        return peaceRatioCap;
    }

    public final int peaceWeaknessDivisor() {
        return peaceWeaknessDivisor;
    }

    public final int peacePerOtherWar() {
        return peacePerOtherWar;
    }

    public final int peacePerGrudge() {
        return peacePerGrudge;
    }

    public final int warThreshold() {
        return warThreshold;
    }

    public final int warChance() {
        return warChance;
    }

    public final int warRatioCap() {
        return warRatioCap;
    }

    public final int warAttackDivisor() {
        return warAttackDivisor;
    }

    public final int warStrengthDivisor() {
        return warStrengthDivisor;
    }

    public final int warWeaknessDivisor() {
        return warWeaknessDivisor;
    }

    public final int warPerOwnWar() {
        return warPerOwnWar;
    }

    public final int neighbourLanes() {
        return neighbourLanes;
    }

    public final int neighbourBonus() {
        return neighbourBonus;
    }

    public final int aiShortestWar() {
        return aiShortestWar;
    }

    public final int aiShortestPeace() {
        return aiShortestPeace;
    }

    public final int battleGrudge() {
        return battleGrudge;
    }

    public final int refusalGrudge() {
        return refusalGrudge;
    }

    public final int conquestGrudge() {
        return conquestGrudge;
    }

    public final int grudgeFadeTurns() {
        return grudgeFadeTurns;
    }

    public final int eventChance() {
        return eventChance;
    }

    public final int meteorMetal() {
        return meteorMetal;
    }

    public final int meteorSpread() {
        return meteorSpread;
    }

    public final int pirateGrowthTurns() {
        return pirateGrowthTurns;
    }

    public final int pirateBountyMetal() {
        return pirateBountyMetal;
    }

    public final int pirateBountyGas() {
        return pirateBountyGas;
    }

    public final int pirateLootDivisor() {
        return pirateLootDivisor;
    }

    public final int breakthroughProgress() {
        return breakthroughProgress;
    }

    public final int breakthroughSpread() {
        return breakthroughSpread;
    }

    public final int boomGas() {
        return boomGas;
    }

    public final int boomCrystal() {
        return boomCrystal;
    }

    public final int derelictFrigates() {
        return derelictFrigates;
    }

    public final int scorePerPlanet() {
        return scorePerPlanet;
    }

    public final int scorePerTech() {
        return scorePerTech;
    }

    public final int scorePowerDivisor() {
        return scorePowerDivisor;
    }

    public final int scoreProducedDivisor() {
        return scoreProducedDivisor;
    }

    public final int turnLimit() {
        return turnLimit;
    }

    public final int economicGoal() {
        return economicGoal;
    }

    public final int economicWarning() {
        return economicWarning;
    }

    public final int aiCouncilTurns() {
        return aiCouncilTurns;
    }

    public final int aiGarrisonRatio() {
        return aiGarrisonRatio;
    }

    public final int aiLeastPriority() {
        return aiLeastPriority;
    }

    public final int aiShipScale() {
        return aiShipScale;
    }

    public final int aiYardScale() {
        return aiYardScale;
    }

    public final int aiOwnedOffset() {
        return aiOwnedOffset;
    }

    public final int waryTurns() {
        return waryTurns;
    }

    public final int aiLeastAppeal() {
        return aiLeastAppeal;
    }

    public final int aiPrimeAppeal() {
        return aiPrimeAppeal;
    }

    public final int aiReserve() {
        return aiReserve;
    }

    public final int aiScouts() {
        return aiScouts;
    }

    public final int aiPlanetsPerScout() {
        return aiPlanetsPerScout;
    }

    public final int aiHomeLanes() {
        return aiHomeLanes;
    }

    public final int aiDecoyDivisor() {
        return aiDecoyDivisor;
    }

    public final int aiLeaderPercent() {
        return aiLeaderPercent;
    }

    public final int aiSurePercent() {
        return aiSurePercent;
    }

    public final int duelEconomyPercent() {
        return duelEconomyPercent;
    }

    public final int duelSciencePercent() {
        return duelSciencePercent;
    }

    public final int plainRoll() {
        return plainRoll;
    }

    public final int foiledPercent() {
        return foiledPercent;
    }

    public final Counts<Unit> arenaUnits() {
        return arenaUnits;
    }

    public final Amounts startResources() {
        return startResources;
    }

    public final Levels startLevels() {
        return startLevels;
    }

    public final Ships startShips() {
        return startShips;
    }

    public final Amounts colonyPrice() {
        return colonyPrice;
    }

    public final List<Integer> planetsPerSystemWeights() {
        return planetsPerSystemWeights;
    }

    public final Ships pirateShips() {
        return pirateShips;
    }

    public final Ships pirateSizeDivisors() {
        return pirateSizeDivisors;
    }

    public final PlanetKindRow planetKind(PlanetKind id) {
        return planetKindRows[id.ordinal()];
    }

    public final BuildingRow building(Building id) {
        return buildingRows[id.ordinal()];
    }

    public final UnitRow unit(Unit id) {
        return unitRows[id.ordinal()];
    }

    public final TechRow tech(Technology id) {
        return techRows[id.ordinal()];
    }

    public final PersonalityRow personality(Personality id) {
        return personalityRows[id.ordinal()];
    }

    public final DifficultyRow difficulty(Difficulty id) {
        return difficultyRows[id.ordinal()];
    }

    public final ScaleRow scale(Scale id) {
        return scaleRows[id.ordinal()];
    }

    public final EventRow event(Event id) {
        return eventRows[id.ordinal()];
    }

    public final DamageTypeRow damageType(DamageType id) {
        return damageTypeRows[id.ordinal()];
    }

    public final TacticRow tactic(Tactic id) {
        return tacticRows[id.ordinal()];
    }

    public final FactRow fact(FactKind id) {
        return factRows[id.ordinal()];
    }

    public final CommandRow command(Command id) {
        return commandRows[id.ordinal()];
    }
}
