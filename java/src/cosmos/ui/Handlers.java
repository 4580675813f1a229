package cosmos.ui;

import cosmos.rules.Movement;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** What the handlers of commands start from: a view, and the words that are left to read. */
abstract class Handlers extends View {
    protected final Arguments arguments;
    protected final Targets targets;
    protected final Movement movement;

    Handlers(Scene scene, Arguments arguments) {
        super(scene);
        this.arguments = arguments;
        targets = new Targets(scene, arguments);
        movement = new Movement(world, player);
    }

    /** Unlike a {@link Mistake}, this lets a command go on with its next order. */
    protected void refuse(Refusal refusal) {
        scene.answer().refuse(refusal);
        screen.say(Message.of(refusal));
    }

    /** Whether the rules carried an order out. If they did not, it says why. */
    protected boolean accepted(Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            refuse(refusal.get());
        } else {
            scene.answer().noteOrderDone();
        }
        return refusal.isEmpty();
    }
}
