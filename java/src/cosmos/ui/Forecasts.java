package cosmos.ui;

import cosmos.rules.Combat;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.Empire;
import cosmos.rules.Ships;
import cosmos.rules.Side;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The command {@code forecast}: a battle at a system against each rival, fought on copies. */
final class Forecasts extends Handlers {
    private enum Verdict {
        WON("won", Message.FORECAST_WON),
        LOST("lost", Message.FORECAST_LOST),
        DRAWN("drawn", Message.FORECAST_DRAWN);

        private final String id;
        private final Message message;

        Verdict(String id, Message message) {
            this.id = id;
            this.message = message;
        }

        static Verdict of(BattleRecord battle) {
            return battle.battleWinner().map(side -> side == Side.FIRST ? WON : LOST).orElse(DRAWN);
        }
    }

    Forecasts(Scene scene, Arguments arguments) {
        super(scene, arguments);
    }

    /** The idle ships of each other system that is named, once. */
    private Ships takeNamedShips(int system) throws Mistake {
        Set<Integer> counted = new TreeSet<>(List.of(system));
        Ships ships = Ships.ZERO;
        while (!arguments.isEmpty()) {
            int from = targets.takeSystem();
            if (counted.add(from)) {
                ships = ships.plus(movement.idleShips(from));
            }
        }
        return ships;
    }

    private static JsonObject sidesOf(Round round) {
        return new JsonObject()
                .put("yours", JsonObject.counting(Unit.ALL, round.first().units().toList()))
                .put("theirs", JsonObject.counting(Unit.ALL, round.second().units().toList()));
    }

    private JsonObject tell(int system, Empire rival, BattleRecord battle) {
        Verdict verdict = Verdict.of(battle);
        screen.say(Message.FORECAST_TITLE, names.systemName(system), names.empireName(rival));
        Reports.showForces(screen, battle, Message.REPORT_COLUMNS);
        screen.say(verdict.message);
        return new JsonObject()
                .put("against", Names.smallLetter(rival))
                .put("outcome", verdict.id)
                .put("rounds", battle.roundsFought())
                .put("before", sidesOf(battle.start()))
                .put("after", sidesOf(battle.end()));
    }

    void forecast() throws Mistake {
        int system = targets.takeSeenSystem();
        Force there = forecast.expectedForce(player, system);
        boolean wholeNavy = arguments.isEmpty() && there.countUnits() == 0;
        Force own =
                there.reinforcedBy(wholeNavy ? player.holdings().ships() : takeNamedShips(system));
        List<JsonObject> battles = new ArrayList<>();
        for (Empire rival : world.livingRivals()) {
            Force theirs = forecast.expectedForce(rival, system);
            if (theirs.countUnits() > 0) {
                battles.add(tell(system, rival, new Combat(edition).fight(new Round(own, theirs))));
            }
        }
        scene.answer().put("battles", battles);
        scene.answer().put("sees_fleets", sight.seesFleets(system));
        if (battles.isEmpty()) {
            screen.say(Message.FORECAST_NOBODY, names.systemName(system));
        } else if (wholeNavy) {
            screen.say(Message.FORECAST_WHOLE_NAVY, system + 1);
        }
        if (!sight.seesFleets(system)) {
            screen.say(Message.FORECAST_UNSEEN);
        }
        if (!battles.isEmpty() && world.doctrine().isPresent()) {
            screen.say(Message.FORECAST_TACTICS);
        }
    }
}
