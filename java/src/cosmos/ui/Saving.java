package cosmos.ui;

import cosmos.rules.Victory;
import cosmos.rules.World;
import cosmos.save.Content;
import cosmos.save.Fault;
import cosmos.save.Reader;
import cosmos.save.Slot;
import cosmos.save.Slots;
import cosmos.save.Storage;
import cosmos.save.Writer;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** Slots, the autosave and its backup, as the player meets them. */
public final class Saving {
    private final Game game;
    private final Screen screen;
    private final Storage storage;

    public Saving(Game game) {
        this.game = game;
        screen = game.screen;
        storage = game.storage;
    }

    public static String describeRead(Screen screen, Content.Status status) {
        return screen.fill(
                switch (status) {
                    case OK -> Message.FILE_OK;
                    case MISSING -> Message.FILE_MISSING;
                    case UNREADABLE -> Message.FILE_UNREADABLE;
                    case TOO_LARGE -> Message.FILE_TOO_LARGE;
                });
    }

    public static String describeFault(Screen screen, Fault fault) {
        Message message =
                switch (fault.kind()) {
                    case UTF16 -> Message.FAULT_UTF16;
                    case HEADER -> Message.FAULT_HEADER;
                    case ENCODING -> Message.FAULT_ENCODING;
                    case SHAPE -> Message.FAULT_SHAPE;
                    case REPEATED -> Message.FAULT_REPEATED;
                    case VERSION -> Message.FAULT_VERSION;
                    case MISSING -> Message.FAULT_MISSING;
                    case CHECKSUM -> Message.FAULT_CHECKSUM;
                    case VALUE -> Message.FAULT_VALUE;
                };
        return screen.fill(message, fault.details().toArray());
    }

    private String describeCorruption(Fault fault) {
        return screen.fill(Message.SLOT_CORRUPTED, describeFault(screen, fault));
    }

    private String slotName(Slot slot) {
        return switch (slot) {
            case AUTO -> screen.fill(Message.SLOT_AUTO);
            case BACKUP -> screen.fill(Message.SLOT_BACKUP);
            default -> screen.fill(Message.SLOT_NAME, slot.id());
        };
    }

    private String summaryOf(Content content) {
        return Slots.peekSummary(content.bytes()).orElse(screen.fill(Message.SLOT_NO_SUMMARY));
    }

    /** Starts from the file that the user named. Returns the reason, if it is refused. */
    public Optional<String> resumeGame() {
        Content content = storage.read(Slot.NAMED);
        if (!content.isOk()) {
            return Optional.of(describeRead(screen, content.status()));
        }
        try {
            game.enterWorld(Reader.readSave(content.bytes()));
        } catch (Fault fault) {
            return Optional.of(describeCorruption(fault));
        }
        game.origin = content.bytes();
        game.ownsAutosave = storage.read(Slot.AUTO).isSameAs(content);
        screen.printHeading(screen.fill(Message.WELCOME_TITLE));
        new Status(game).showStatus();
        return Optional.empty();
    }

    private static boolean isUnfinished(Content content) {
        try {
            return content.isOk() && !Victory.isOver(Reader.readSave(content.bytes()));
        } catch (Fault fault) {
            return false;
        }
    }

    void mentionUnfinishedGame() {
        Content autosave = storage.read(Slot.AUTO);
        if (isUnfinished(autosave)) {
            screen.printLine("");
            screen.say(Message.WELCOME_UNFINISHED, summaryOf(autosave));
        }
    }

    private boolean saveGame(Slot slot) {
        World world = game.world();
        String summary =
                screen.fill(
                        Message.SLOT_SUMMARY,
                        world.turn,
                        screen.fill(Message.of(world.player().identity)),
                        world.player().planets().size());
        boolean written = storage.write(slot, Writer.writeSave(world, summary));
        if (!written) {
            screen.say(Message.SLOT_NOT_SAVED, slotName(slot));
        }
        return written;
    }

    void autosave() {
        if (!game.ownsAutosave && !Slots.backUpAutosave(storage)) {
            screen.say(Message.SLOT_NO_BACKUP);
            return;
        }
        game.ownsAutosave = true;
        saveGame(Slot.AUTO);
    }

    private static Slot slotArgument(Arguments arguments) throws Mistake {
        return Slot.OWN.get(arguments.numberArgument(0, Slot.THIRD.ordinal()));
    }

    void commandSave(Arguments arguments) throws Mistake {
        Slot slot = slotArgument(arguments);
        if (slot == Slot.AUTO) {
            screen.say(Message.SLOT_AUTO_ONLY);
        } else if (saveGame(slot)) {
            screen.say(Message.SLOT_SAVED, slotName(slot));
        }
    }

    private void loadSlot(Slot slot) {
        Content content = storage.read(slot);
        if (!content.isOk()) {
            screen.say(
                    Message.SLOT_NOT_LOADED,
                    slotName(slot),
                    describeRead(screen, content.status()));
            return;
        }
        try {
            game.enterWorld(Reader.readSave(content.bytes()));
        } catch (Fault fault) {
            screen.printLine(describeCorruption(fault));
            return;
        }
        game.origin = content.bytes();
        if (slot == Slot.AUTO || slot == Slot.BACKUP) {
            game.ownsAutosave = slot == Slot.AUTO;
        }
        screen.say(Message.SLOT_LOADED, slotName(slot));
        new Status(game).showStatus();
    }

    void commandLoad(Arguments arguments) throws Mistake {
        loadSlot(arguments.takeIf(Slot.BACKUP) ? Slot.BACKUP : slotArgument(arguments));
    }

    void commandSlots() {
        for (Slot slot : Slot.OWN) {
            Content content = storage.read(slot);
            String name = slotName(slot) + ": ";
            if (content.isOk()) {
                screen.printLine(name + summaryOf(content));
            } else if (content.status() != Content.Status.MISSING) {
                screen.printLine(name + describeRead(screen, content.status()));
            } else if (slot != Slot.AUTO && slot != Slot.BACKUP) {
                screen.printLine(name + screen.fill(Message.SLOT_EMPTY));
            }
        }
    }
}
