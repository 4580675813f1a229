package cosmos.ui;

import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** Ends a command that cannot be carried out. Its first message names the reason. */
final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    private record Paragraph(Message message, Object... values) {}

    private final transient List<Paragraph> explanation = new ArrayList<>();

    Mistake(Message reason, Object... values) {
        super(reason.name());
        explanation.add(new Paragraph(reason, values));
    }

    Mistake followedBy(Message advice, Object... values) {
        explanation.add(new Paragraph(advice, values));
        return this;
    }

    void explain(Screen screen) {
        for (Paragraph paragraph : explanation) {
            screen.say(paragraph.message(), paragraph.values());
        }
    }
}
