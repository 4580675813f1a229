package cosmos.rules;

import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;

import java.util.List;
import java.util.Optional;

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

    /** Those that it requires and the empire lacks, in table order. */
    public List<Technology> missingTechs(Technology tech) {
        return edition.tech(tech).requires().stream()
                .filter(needed -> !empire.knows(needed))
                .toList();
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
        int lacking = Math.max(0, edition.tech(tech).cost() - progressToward(tech));
        int income = scienceIncome();
        return Math.max(1, (lacking + income - 1) / income);
    }

    /** Of an empire that is researching it. It reads 100 only once the game is won. */
    public int stargatePercent() {
        return Math.min(99, 100 * empire.progress() / edition.tech(Technology.STARGATE).cost());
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

    /** Publishes and counts nothing, because the loader uses it too. */
    public void learnTech(Technology tech) {
        empire.addTech(tech, edition.tech(tech));
    }

    void finishResearch() {
        Technology tech = empire.researching().orElse(null);
        if (tech == null || empire.progress() < edition.tech(tech).cost()) {
            return;
        }
        empire.addProgress(-edition.tech(tech).cost());
        empire.setResearching(null);
        learnTech(tech);
        world.countStat(World.Stat.TECHS, 1);
        world.announce(new Fact.Learned(empire, tech));
    }
}
