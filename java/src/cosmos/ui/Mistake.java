package cosmos.ui;

import cosmos.rules.TablesGenerated.Rejection;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** Ends a command that cannot be carried out, with a code for programs and words for people. */
final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    private record Paragraph(Message message, Object... values) {}

    private final Rejection code;
    private final transient List<Paragraph> explanation = new ArrayList<>();

    Mistake(Rejection code, Message reason, Object... values) {
        super(code.id());
        this.code = code;
        explanation.add(new Paragraph(reason, values));
    }

    Mistake followedBy(Message advice, Object... values) {
        explanation.add(new Paragraph(advice, values));
        return this;
    }

    void explain(Scene scene) {
        scene.answer().refuse(code);
        for (Paragraph paragraph : explanation) {
            scene.screen().say(paragraph.message(), paragraph.values());
        }
    }
}
