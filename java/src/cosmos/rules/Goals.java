package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;

import cosmos.rules.EditionGenerated.ScaleRow;
import cosmos.rules.TablesGenerated.Scale;
import cosmos.rules.TablesGenerated.Technology;

import java.util.function.ToIntFunction;

/**
 * What it takes to win in a galaxy of a given size: the production for the economic victory, that
 * from which everyone is warned of it, and the cost of the Stargate. With them goes the appeal from
 * which the AI puts an investment before the ships that it lacks.
 *
 * <p>Invariant: the goals follow from the edition and the two sizes alone, so no save holds them.
 *
 * <p>Specification: docs/spec/rivals.md, "Goals".
 */
public record Goals(int economy, int warning, int stargate, int primeAppeal) {
    private static int percentOf(int amount, int percent) {
        return (int) Math.min(MAX_COUNTER, (long) amount * percent / 100);
    }

    /** A column of the table of scales, on the straight line between the two rows around a size. */
    private static int blend(Edition edition, int systems, ToIntFunction<ScaleRow> column) {
        int above = 1;
        while (edition.scale(Scale.ALL.get(above)).systems() < systems) {
            above++;
        }
        ScaleRow low = edition.scale(Scale.ALL.get(above - 1));
        ScaleRow high = edition.scale(Scale.ALL.get(above));
        int span = high.systems() - low.systems();
        int pastLow = Math.max(0, systems - low.systems());
        return (column.applyAsInt(low) * (span - pastLow) + column.applyAsInt(high) * pastLow)
                / span;
    }

    public static Goals scaleGoals(Edition edition, int systems, int empires) {
        int economy = 100;
        int science = 100;
        int appeal = 100;
        if (edition.scaledGoals()) {
            economy = blend(edition, systems, ScaleRow::economy);
            science = blend(edition, systems, ScaleRow::science);
            appeal = blend(edition, systems, ScaleRow::appeal);
            if (empires == 2) {
                economy = economy * edition.duelEconomyPercent() / 100;
                science = science * edition.duelSciencePercent() / 100;
            }
        }
        return new Goals(
                Math.max(1, percentOf(edition.economicGoal(), economy)),
                percentOf(edition.economicWarning(), economy),
                Math.max(1, percentOf(edition.tech(Technology.STARGATE).cost(), science)),
                percentOf(edition.aiPrimeAppeal(), appeal));
    }
}
