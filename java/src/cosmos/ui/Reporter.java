package cosmos.ui;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Empire;
import cosmos.rules.Fact;
import cosmos.rules.Planet;
import cosmos.rules.Seat;
import cosmos.rules.Side;
import cosmos.rules.Sight;
import cosmos.rules.TablesGenerated.ArgumentKind;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.NewsKind;
import cosmos.save.Journal.NewsLine;
import cosmos.save.Journal.Report;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Hears a world's facts, writes them into the journal as news, and shows each new line. */
final class Reporter extends View {
    Reporter(Scene scene) {
        super(scene);
    }

    void subscribeNews() {
        world.subscribe(Fact.Fought.class, this::tellBattle);
        world.subscribe(Fact.Raided.class, this::tellPirates);
        world.subscribe(Fact.Struck.class, this::tellEvent);
        world.subscribe(Fact.Learned.class, this::tellTech);
        world.subscribe(Fact.Built.class, this::tellBuilt);
        world.subscribe(Fact.Warning.class, this::tellWarning);
        world.subscribe(
                Fact.Settled.class,
                fact ->
                        tellAt(
                                fact.planet().system(),
                                NewsKind.COLONY,
                                fact.empire(),
                                fact.planet()));
        world.subscribe(
                Fact.WarDeclared.class, fact -> tell(NewsKind.WAR, fact.empire(), fact.other()));
        world.subscribe(
                Fact.PeaceMade.class, fact -> tell(NewsKind.PEACE, fact.empire(), fact.other()));
        world.subscribe(Fact.PeaceOffered.class, fact -> tell(NewsKind.OFFER, fact.empire()));
        world.subscribe(
                Fact.Besieged.class, fact -> tellAttack(NewsKind.SIEGE, fact, fact.planet()));
        world.subscribe(
                Fact.Conquered.class, fact -> tellAttack(NewsKind.CONQUEST, fact, fact.planet()));
        world.subscribe(Fact.Eliminated.class, fact -> tell(NewsKind.ELIMINATED, fact.empire()));
    }

    /** The journal keeps an empire, a planet and a row of a table as a number. */
    private static int numberOf(Object argument) {
        if (argument instanceof Empire empire) {
            return empire.seat().number();
        }
        if (argument instanceof Planet planet) {
            return planet.index();
        }
        return argument instanceof Enum<?> row ? row.ordinal() : (int) argument;
    }

    private void addLine(NewsKind kind, Set<Fog> hidden, Object... arguments) {
        List<Integer> numbers = new ArrayList<>();
        for (Object argument : arguments) {
            numbers.add(numberOf(argument));
        }
        NewsLine line = new NewsLine(world.turn(), kind, hidden, numbers);
        journal.addNews(line);
        News news = new News(scene);
        if (news.showLine(line)) {
            scene.answer().publish(news.toJson(line));
        }
    }

    /** For the kinds that are public. */
    private void tell(NewsKind kind, Object... arguments) {
        addLine(kind, EnumSet.noneOf(Fog.class), arguments);
    }

    /** The line keeps every mode that would hide it, because a save may be opened in any. */
    private void tellAt(int system, NewsKind kind, Object... arguments) {
        Set<Fog> hidden = EnumSet.noneOf(Fog.class);
        for (Fog fog : Fog.ALL) {
            boolean seen =
                    switch (kind.sight()) {
                        case PUBLIC -> true;
                        case PLACE -> new Sight(world, fog).seesSystem(system);
                        case FLEETS -> new Sight(world, fog).seesFleets(system);
                    };
            if (!seen) {
                hidden.add(fog);
            }
        }
        addLine(kind, hidden, arguments);
    }

    private void keepReport(int system, Optional<Seat> enemy, BattleRecord battle) {
        journal.keepReport(new Report(world.turn(), system, enemy, battle));
        if (battle.countOverruns(Side.FIRST) > 0) {
            tell(NewsKind.OVERRUN, system);
        }
    }

    private void tellOwnBattle(Fact.Fought fact) {
        BattleRecord battle = fact.battle();
        keepReport(fact.system(), Optional.of(fact.other().seat()), battle);
        int own = battle.start().first().countUnits();
        int theirs = battle.start().second().countUnits();
        tell(NewsKind.BATTLE_START, fact.system(), fact.other(), own, theirs);
        for (int number = 1; number <= battle.roundsFought(); number++) {
            int ownLeft = battle.rounds().get(number).first().countUnits();
            int theirsLeft = battle.rounds().get(number).second().countUnits();
            tell(NewsKind.BATTLE_ROUND, number, own - ownLeft, theirs - theirsLeft);
            own = ownLeft;
            theirs = theirsLeft;
        }
        if (battle.isWonBy(Side.FIRST)) {
            tell(NewsKind.BATTLE_WON, own);
        } else if (battle.isWonBy(Side.SECOND)) {
            tell(NewsKind.BATTLE_LOST, theirs);
        } else {
            tell(NewsKind.BATTLE_DRAWN, own, theirs);
        }
    }

    private void tellBattle(Fact.Fought fact) {
        if (fact.empire() == player) {
            tellOwnBattle(fact);
            return;
        }
        tellAt(
                fact.system(),
                NewsKind.BATTLE,
                fact.system(),
                fact.empire(),
                fact.battle().unitsLost(Side.FIRST),
                fact.other(),
                fact.battle().unitsLost(Side.SECOND));
    }

    private void tellPirates(Fact.Raided fact) {
        int system = fact.planet().system();
        if (fact.empire() == player) {
            keepReport(system, Optional.empty(), fact.battle());
        }
        if (fact.battle().isWonBy(Side.FIRST)) {
            tellAt(system, NewsKind.PIRATES_BEATEN, fact.empire(), system);
        } else {
            tellAt(system, NewsKind.PIRATES, system, fact.empire());
        }
    }

    /** The event's row names its line, and the line's row says what that mentions. */
    private void tellEvent(Fact.Struck fact) {
        NewsKind kind = edition.event(fact.event()).news();
        int system = fact.planet() == null ? fact.empire().home() : fact.planet().system();
        List<Object> arguments = new ArrayList<>();
        for (ArgumentKind argument : kind.arguments()) {
            arguments.add(
                    switch (argument) {
                        case SEAT -> fact.empire();
                        case SYSTEM -> system;
                        case PLANET -> fact.planet();
                        case NUMBER, RESOURCE -> fact.amount();
                        case TECH, BUILDING, UNIT ->
                                throw new IllegalStateException(
                                        "no event names a " + argument.id());
                    });
        }
        tellAt(system, kind, arguments.toArray());
    }

    private void tellTech(Fact.Learned fact) {
        if (fact.empire() == player) {
            tell(NewsKind.TECH, fact.tech());
        }
    }

    private void tellBuilt(Fact.Built fact) {
        if (fact.empire() == player) {
            tell(
                    fact.project() instanceof Building ? NewsKind.BUILT : NewsKind.LAUNCHED,
                    fact.planet(),
                    fact.project(),
                    fact.amount());
        }
    }

    private void tellWarning(Fact.Warning fact) {
        Empire empire = fact.empire();
        if (fact.ending() == Ending.SCIENCE) {
            tell(NewsKind.STARGATE, empire);
        } else {
            tell(NewsKind.RICHES, empire, empire.produced(), world.goals().economy());
        }
    }

    private void tellAttack(NewsKind kind, Fact.Aimed fact, Planet planet) {
        tellAt(planet.system(), kind, fact.empire(), planet, fact.other());
    }
}
