package cosmos.ui;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.MAX_NEWS;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.TablesGenerated.ECONOMIC_GOAL;

import cosmos.rules.BattleRecord;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.Combat;
import cosmos.rules.Empire;
import cosmos.rules.Fact;
import cosmos.rules.Journal.NewsLine;
import cosmos.rules.Journal.Report;
import cosmos.rules.Planet;
import cosmos.rules.Sight;
import cosmos.rules.TablesGenerated.ArgumentKind;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.NewsKind;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.TablesGenerated.Visibility;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.function.Consumer;

/**
 * Listens to the rules, and keeps and shows what the player would hear of. The listeners are no
 * lambdas, because the first of those slows the program's start.
 */
final class News extends View {
    News(Game game) {
        super(game);
    }

    private static boolean raisesAlert(Fact fact, Empire player) {
        return (fact instanceof Fact.Fought fought && fought.first() == player)
                || (fact instanceof Fact.Conquered taken
                        && (taken.attacker() == player || taken.loser() == player))
                || (fact instanceof Fact.WarDeclared war
                        && (war.declarer() == player || war.other() == player))
                || (fact instanceof Fact.Besieged siege && siege.owner() == player)
                || fact instanceof Fact.PeaceOffered;
    }

    static void subscribeAlerts(Game game) {
        Empire player = game.world().player();
        game.world()
                .bus
                .subscribe(
                        Fact.class,
                        new Consumer<>() {
                            @Override
                            public void accept(Fact fact) {
                                game.alerted |= raisesAlert(fact, player);
                            }
                        });
    }

    private String describeArgument(ArgumentKind kind, int value) {
        return switch (kind) {
            case NONE, NUMBER -> Integer.toString(value);
            case SEAT -> names.empireName(world.empire(value));
            case SYSTEM -> names.systemName(value);
            case PLANET -> names.planetName(world.planet(value));
            case TECH -> names.techName(Technology.values()[value]);
            case RESOURCE -> screen.fill(Message.of(Resource.values()[value]));
            case BUILDING -> names.projectName(Building.values()[value]);
            case UNIT -> names.projectName(Unit.values()[value]);
        };
    }

    /** False if the fog hides it. */
    private boolean showLine(NewsLine line) {
        if (has(line.hidden(), world.journal.fog.ordinal())) {
            return false;
        }
        Object[] values = new Object[line.arguments().size()];
        for (int index = 0; index < values.length; index++) {
            values[index] =
                    describeArgument(
                            line.kind().arguments().get(index), line.arguments().get(index));
        }
        screen.printProse(line.turn() + ": " + screen.fill(Message.of(line.kind()), values), 4);
        return true;
    }

    void showNews() {
        boolean shown = false;
        for (NewsLine line : world.journal.news) {
            shown |= showLine(line);
        }
        if (!shown) {
            screen.say(Message.HISTORY_NO_NEWS);
        }
    }

    /** Worked out for every mode, because a save may be loaded under another. */
    private int hidingFogs(Visibility visibility, int system) {
        int hidden = 0;
        for (Fog fog : Fog.values()) {
            boolean visible =
                    switch (visibility) {
                        case PUBLIC -> true;
                        case PLACE -> Sight.seesSystem(world, fog, system);
                        case FLEETS -> Sight.seesFleets(world, fog, system);
                    };
            hidden |= visible ? 0 : bit(fog.ordinal());
        }
        return hidden;
    }

    private void addLineAt(int system, NewsKind kind, Integer... arguments) {
        NewsLine line =
                new NewsLine(
                        world.turn, kind, hidingFogs(kind.sight(), system), List.of(arguments));
        if (world.journal.news.size() == MAX_NEWS) {
            world.journal.news.remove(0);
        }
        world.journal.news.add(line);
        showLine(line);
    }

    /** For the kinds that are public. */
    private void addLine(NewsKind kind, Integer... arguments) {
        addLineAt(NONE, kind, arguments);
    }

    private void keepReport(int system, int enemy, BattleRecord battle) {
        world.journal.report = new Report(world.turn, system, enemy, battle);
        if (battle.countOverruns(Side.FIRST) > 0) {
            addLine(NewsKind.OVERRUN, system);
        }
    }

    private void tellOwnBattle(Fact.Fought fact) {
        BattleRecord battle = fact.battle();
        keepReport(fact.system(), fact.second().seat, battle);
        int own = Combat.countUnits(battle.start().first());
        int theirs = Combat.countUnits(battle.start().second());
        addLineAt(
                fact.system(),
                NewsKind.BATTLE_START,
                fact.system(),
                fact.second().seat,
                own,
                theirs);
        for (int number = 1; number <= battle.roundsFought(); number++) {
            int ownLeft = Combat.countUnits(battle.rounds().get(number).first());
            int theirsLeft = Combat.countUnits(battle.rounds().get(number).second());
            addLine(NewsKind.BATTLE_ROUND, number, own - ownLeft, theirs - theirsLeft);
            own = ownLeft;
            theirs = theirsLeft;
        }
        if (Combat.hasWon(battle, Side.FIRST)) {
            addLine(NewsKind.BATTLE_WON, own);
        } else if (Combat.hasWon(battle, Side.SECOND)) {
            addLine(NewsKind.BATTLE_LOST, theirs);
        } else {
            addLine(NewsKind.BATTLE_DRAWN, own, theirs);
        }
    }

    private void tellBattle(Fact.Fought fact) {
        if (fact.first() == player) {
            tellOwnBattle(fact);
            return;
        }
        addLineAt(
                fact.system(),
                NewsKind.BATTLE,
                fact.system(),
                fact.first().seat,
                Combat.unitsLost(fact.battle(), Side.FIRST),
                fact.second().seat,
                Combat.unitsLost(fact.battle(), Side.SECOND));
    }

    private void tellPirates(Fact.Raided fact) {
        int system = fact.system();
        if (fact.empire() == player) {
            keepReport(system, NONE, fact.battle());
        }
        if (Combat.hasWon(fact.battle(), Side.FIRST)) {
            addLineAt(system, NewsKind.PIRATES_BEATEN, fact.empire().seat, system);
        } else {
            addLineAt(system, NewsKind.PIRATES, system, fact.empire().seat);
        }
    }

    private void tellEvent(Fact.Struck fact) {
        int seat = fact.empire().seat;
        Planet planet = fact.planet();
        switch (fact.event()) {
            case METEOR ->
                    addLineAt(planet.system, NewsKind.METEOR, planet.index, seat, fact.amount());
            case VEIN -> addLineAt(planet.system, NewsKind.VEIN, planet.index, seat, fact.amount());
            case BREAKTHROUGH -> addLine(NewsKind.BREAKTHROUGH, seat, fact.amount());
            case UNREST -> addLineAt(planet.system, NewsKind.UNREST, planet.index, seat);
            case BOOM -> addLine(NewsKind.BOOM, seat);
            case FLARE -> addLine(NewsKind.FLARE, seat);
            case DERELICT -> addLineAt(planet.system, NewsKind.DERELICT, seat, planet.system);
            default -> throw new AssertionError(fact.event());
        }
    }

    private void tellOwnProgress(Fact.Built fact) {
        Planet planet = fact.planet();
        if (fact.project() instanceof Building building) {
            addLineAt(
                    planet.system, NewsKind.BUILT, planet.index, building.ordinal(), fact.amount());
        } else if (fact.project() instanceof Unit kind) {
            addLineAt(
                    planet.system, NewsKind.LAUNCHED, planet.index, kind.ordinal(), fact.amount());
        }
    }

    private void tellWarning(Fact.Warning fact) {
        Empire empire = fact.empire();
        if (fact.ending() == Ending.SCIENCE) {
            addLine(NewsKind.STARGATE, empire.seat);
        } else {
            addLine(NewsKind.RICHES, empire.seat, empire.produced, ECONOMIC_GOAL);
        }
    }

    private void tellAttack(NewsKind kind, Empire attacker, Planet planet, Empire owner) {
        addLineAt(planet.system, kind, attacker.seat, planet.index, owner.seat);
    }

    private void tell(Fact fact) {
        if (fact instanceof Fact.Fought fought) {
            tellBattle(fought);
        } else if (fact instanceof Fact.Settled colony) {
            addLineAt(
                    colony.planet().system,
                    NewsKind.COLONY,
                    colony.empire().seat,
                    colony.planet().index);
        } else if (fact instanceof Fact.Learned learned && learned.empire() == player) {
            addLine(NewsKind.TECH, learned.tech().ordinal());
        } else if (fact instanceof Fact.Built built && built.empire() == player) {
            tellOwnProgress(built);
        } else if (fact instanceof Fact.WarDeclared war) {
            addLine(NewsKind.WAR, war.declarer().seat, war.other().seat);
        } else if (fact instanceof Fact.PeaceMade peace) {
            addLine(NewsKind.PEACE, peace.proposer().seat, peace.other().seat);
        } else if (fact instanceof Fact.PeaceOffered offer) {
            addLine(NewsKind.OFFER, offer.proposer().seat);
        } else if (fact instanceof Fact.Besieged siege) {
            tellAttack(NewsKind.SIEGE, siege.attacker(), siege.planet(), siege.owner());
        } else if (fact instanceof Fact.Conquered taken) {
            tellAttack(NewsKind.CONQUEST, taken.attacker(), taken.planet(), taken.loser());
        } else if (fact instanceof Fact.Eliminated eliminated) {
            addLine(NewsKind.ELIMINATED, eliminated.empire().seat);
        } else if (fact instanceof Fact.Warning warning) {
            tellWarning(warning);
        } else if (fact instanceof Fact.Struck struck) {
            tellEvent(struck);
        } else if (fact instanceof Fact.Raided raid) {
            tellPirates(raid);
        }
    }

    void subscribeNews() {
        world.bus.subscribe(
                Fact.class,
                new Consumer<>() {
                    @Override
                    public void accept(Fact fact) {
                        tell(fact);
                    }
                });
    }
}
