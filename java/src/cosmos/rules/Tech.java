package cosmos.rules;

import static cosmos.rules.TablesGenerated.BASE_SCIENCE;
import static cosmos.rules.TablesGenerated.STARGATE_HEAD_START;

import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;

/** Progress is one pool: it grows even with no project, and survives a change of project. */
public final class Tech {
    private Tech() {}

    public static boolean knowsShip(Empire empire, Unit kind) {
        return kind.needs().isEmpty() || empire.techs.contains(kind.needs().get());
    }

    public static int scienceIncome(Empire empire) {
        int science = BASE_SCIENCE + (empire.flare ? 0 : empire.labScience);
        return science * (100 + empire.bonus(Effect.SCIENCE)) / 100;
    }

    public static Refusal checkResearch(Empire empire, Technology tech) {
        if (empire.techs.contains(tech)) {
            return Refusal.TECH_KNOWN;
        }
        return tech.isUnlockedBy(empire.techs) ? Refusal.NONE : Refusal.TECH_LOCKED;
    }

    public static Refusal startResearch(World world, Empire empire, Technology tech) {
        Refusal refusal = checkResearch(empire, tech);
        if (refusal != Refusal.NONE || empire.researching == tech) {
            return refusal;
        }
        empire.researching = tech;
        if (tech == Technology.STARGATE) {
            // Otherwise a hoard of progress would win before anyone could heed the warning.
            empire.progress = Math.min(empire.progress, STARGATE_HEAD_START);
            world.announce(new Fact.Warning(empire, Ending.SCIENCE));
        }
        return Refusal.NONE;
    }

    public static void learnTech(Empire empire, Technology tech) {
        empire.techs.add(tech);
        empire.bonuses[tech.effect().ordinal()] += tech.amount();
    }

    static void finishResearch(World world, Empire empire) {
        Technology tech = empire.researching;
        if (tech == null || empire.progress < tech.cost()) {
            return;
        }
        empire.progress -= tech.cost();
        empire.researching = null;
        learnTech(empire, tech);
        world.countStat(World.Stat.TECHS, 1);
        world.announce(new Fact.Learned(empire, tech));
    }
}
