package cosmos.rules;

import cosmos.core.Best;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One empire's research. Progress is one pool: it grows even with no project, and survives a change
 * of project.
 *
 * <p>Invariant: an empire knows every technology that its known ones and its project require.
 *
 * <p>Specification: docs/spec/rules.md, "Research" and "6. Production".
 */
public final class Tech {
    private final World world;
    private final Edition edition;
    private final Empire empire;

    public Tech(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
    }

    public boolean knowsShip(Unit kind) {
        Optional<Technology> needed = edition.unit(kind).needs();
        return needed.isEmpty() || empire.knows(needed.get());
    }

    public Optional<Unit> shipUnlockedBy(Technology tech) {
        return Ships.KINDS.stream()
                .filter(kind -> edition.unit(kind).needs().equals(Optional.of(tech)))
                .findFirst();
    }

    public int techCost(Technology tech) {
        return tech == Technology.STARGATE ? world.goals().stargate() : edition.tech(tech).cost();
    }

    /** Those that it requires and the empire lacks, in table order. */
    public List<Technology> missingTechs(Technology tech) {
        List<Technology> missing = new ArrayList<>(edition.tech(tech).requires());
        missing.removeAll(empire.techs());
        return missing;
    }

    public int scienceIncome() {
        int science =
                edition.baseScience() + (empire.hasFlare() ? 0 : empire.holdings().labScience());
        return science * (100 + empire.bonus(Effect.SCIENCE)) / 100;
    }

    /**
     * The progress that the empire keeps if it turns to this technology. Little may be carried into
     * the Stargate, or a hoard would win before anyone could heed the warning.
     */
    private int progressToward(Technology tech) {
        boolean startsStargate = tech == Technology.STARGATE && !empire.isResearching(tech);
        return startsStargate
                ? Math.min(empire.progress(), edition.stargateHeadStart())
                : empire.progress();
    }

    /** At today's income. Even what is paid for already is only learnt when a turn ends. */
    public int researchTurns(Technology tech) {
        int lacking = Math.max(0, techCost(tech) - progressToward(tech));
        int income = scienceIncome();
        return Math.max(1, (lacking + income - 1) / income);
    }

    /** Of an empire that is researching it. It reads 100 only once the game is won. */
    public int stargatePercent() {
        return Math.min(99, 100 * empire.progress() / techCost(Technology.STARGATE));
    }

    public Optional<Refusal> checkResearch(Technology tech) {
        if (empire.knows(tech)) {
            return Optional.of(Refusal.TECH_KNOWN);
        }
        for (Technology needed : edition.tech(tech).requires()) {
            if (!empire.knows(needed)) {
                return Optional.of(Refusal.TECH_LOCKED);
            }
        }
        return Optional.empty();
    }

    public Optional<Refusal> startResearch(Technology tech) {
        Optional<Refusal> refusal = checkResearch(tech);
        if (refusal.isEmpty() && !empire.isResearching(tech)) {
            empire.addProgress(progressToward(tech) - empire.progress());
            empire.setResearching(tech);
            if (tech == Technology.STARGATE) {
                world.announce(new Fact.Warning(empire, Ending.SCIENCE));
            }
        }
        return refusal;
    }

    /** Everything unknown that the goal needs, directly or through others. */
    public Set<Technology> techsOnTheWay(Technology goal) {
        Set<Technology> way = EnumSet.noneOf(Technology.class);
        for (Technology needed : missingTechs(goal)) {
            way.add(needed);
            way.addAll(techsOnTheWay(needed));
        }
        return way;
    }

    /** At today's income. At most one technology is learnt in a turn. */
    public int turnsToGoal(Technology goal) {
        Set<Technology> way = techsOnTheWay(goal);
        way.add(goal);
        int lacking = Math.max(0, way.stream().mapToInt(this::techCost).sum() - empire.progress());
        int income = scienceIncome();
        return Math.max(way.size(), (lacking + income - 1) / income);
    }

    /** The project stays if it leads to the goal. Otherwise the cheapest open step is taken. */
    private void pursue(Technology goal) {
        Set<Technology> way = techsOnTheWay(goal);
        world.setResearchGoal(way.isEmpty() ? null : goal);
        if (!way.contains(empire.researching().orElse(null))) {
            Best<Technology> cheapest = new Best<>();
            for (Technology tech : way) {
                if (checkResearch(tech).isEmpty()) {
                    cheapest.consider(tech, -edition.tech(tech).cost());
                }
            }
            startResearch(cheapest.choice().orElse(goal));
        }
    }

    /**
     * The player's choice of research. With standing orders it may be a distant technology, which
     * is then the goal until it can be started itself.
     */
    public Optional<Refusal> aimResearch(Technology goal) {
        if (!edition.standingOrders() || empire.knows(goal)) {
            return startResearch(goal);
        }
        pursue(goal);
        return Optional.empty();
    }

    /** Publishes and counts nothing, because the loader uses it too. */
    public void learnTech(Technology tech) {
        empire.addTech(tech, edition.tech(tech));
    }

    void finishResearch() {
        Technology tech = empire.researching().orElse(null);
        if (tech == null || empire.progress() < techCost(tech)) {
            return;
        }
        empire.addProgress(-techCost(tech));
        empire.setResearching(null);
        learnTech(tech);
        world.countStat(World.Stat.TECHS, 1);
        world.announce(new Fact.Learned(empire, tech));
        if (empire.isPlayer()) {
            world.researchGoal().ifPresent(this::pursue);
        }
    }
}
