package cosmos.ui;

import cosmos.rules.TablesGenerated.Rejection;
import cosmos.rules.World;
import cosmos.save.Content;
import cosmos.save.Fault;
import cosmos.save.Save;
import cosmos.save.Slot;
import cosmos.save.Slots;
import cosmos.save.Storage;
import cosmos.save.Writer;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** Saving and loading the running game. */
public final class Saving {
    private final Game game;
    private final Screen screen;
    private final Storage storage;
    private final SlotList slots;

    public Saving(Game game) {
        this.game = game;
        screen = game.screen();
        storage = game.storage();
        slots = new SlotList(screen);
    }

    private String describeRefusal(Fault fault) {
        return screen.fill(
                fault.isTooNew() ? Message.SLOT_TOO_NEW : Message.SLOT_CORRUPTED,
                slots.describeFault(fault));
    }

    /** Starts from the file that the user named. Returns the reason, if it is refused. */
    public Optional<String> resumeGame() {
        Content content = storage.read(Slot.NAMED);
        if (!content.isOk()) {
            return Optional.of(slots.describeRead(content.status()));
        }
        try {
            game.load(content.bytes());
        } catch (Fault fault) {
            return Optional.of(describeRefusal(fault));
        }
        game.setOwnsAutosave(storage.read(Slot.AUTO).isSameAs(content));
        screen.printHeading(screen.fill(Message.WELCOME_TITLE));
        new Empires(game.scene()).showDifficulty();
        new Status(game.scene()).showStatus();
        return Optional.empty();
    }

    private boolean saveGame(Slot slot) {
        World world = game.world();
        String summary =
                screen.fill(
                        Message.SLOT_SUMMARY,
                        world.turn(),
                        screen.fill(Message.of(world.player().identity())),
                        world.player().planets().size());
        boolean written =
                storage.write(
                        slot, Writer.writeSave(new Save(world, game.scene().journal()), summary));
        if (!written) {
            screen.say(Message.SLOT_NOT_SAVED, slots.slotName(slot));
        }
        return written;
    }

    void autosave() {
        if (!game.ownsAutosave() && !Slots.backUpAutosave(storage)) {
            game.scene().answer().noteAutosaveFailed();
            screen.say(Message.SLOT_NO_BACKUP);
            return;
        }
        game.setOwnsAutosave(true);
        if (!saveGame(Slot.AUTO)) {
            game.scene().answer().noteAutosaveFailed();
        }
    }

    private static Slot takeSlot(Arguments arguments) throws Mistake {
        return Slot.OWN.get(arguments.takeNumber(0, Slot.THIRD.ordinal()));
    }

    void save(Arguments arguments) throws Mistake {
        Slot slot = takeSlot(arguments);
        if (slot == Slot.AUTO) {
            throw new Mistake(Rejection.AUTOSAVE_SLOT, Message.SLOT_AUTO_ONLY);
        }
        if (saveGame(slot)) {
            screen.say(Message.SLOT_SAVED, slots.slotName(slot));
        } else {
            game.scene().answer().refuse(Rejection.NOT_SAVED);
        }
    }

    void load(Arguments arguments) throws Mistake {
        Slot slot = arguments.takeIf(Slot.BACKUP.id()) ? Slot.BACKUP : takeSlot(arguments);
        Content content = storage.read(slot);
        if (!content.isOk()) {
            throw new Mistake(
                    Rejection.NOT_LOADED,
                    Message.SLOT_NOT_LOADED,
                    slots.slotName(slot),
                    slots.describeRead(content.status()));
        }
        try {
            game.load(content.bytes());
        } catch (Fault fault) {
            game.scene().answer().refuse(Rejection.BAD_SAVE);
            screen.printLine(describeRefusal(fault));
            return;
        }
        if (slot == Slot.AUTO || slot == Slot.BACKUP) {
            game.setOwnsAutosave(slot == Slot.AUTO);
        }
        screen.say(Message.SLOT_LOADED, slots.slotName(slot));
        new Status(game.scene()).showStatus();
    }
}
