package cosmos.ui;

import cosmos.rules.Victory;
import cosmos.save.Content;
import cosmos.save.Fault;
import cosmos.save.Reader;
import cosmos.save.Slot;
import cosmos.save.Slots;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;

/** What the slots hold, and why a file was refused, in words. */
public record SlotList(Screen screen) {
    public String describeRead(Content.Status status) {
        return screen.fill(
                switch (status) {
                    case OK -> Message.FILE_OK;
                    case MISSING -> Message.FILE_MISSING;
                    case UNREADABLE -> Message.FILE_UNREADABLE;
                    case TOO_LARGE -> Message.FILE_TOO_LARGE;
                });
    }

    public String describeFault(Fault fault) {
        Message message =
                switch (fault.kind()) {
                    case UTF16 -> Message.FAULT_UTF16;
                    case HEADER -> Message.FAULT_HEADER;
                    case ENCODING -> Message.FAULT_ENCODING;
                    case SHAPE -> Message.FAULT_SHAPE;
                    case REPEATED -> Message.FAULT_REPEATED;
                    case VERSION -> Message.FAULT_VERSION;
                    case LATER_VERSION -> Message.FAULT_LATER_VERSION;
                    case EDITION -> Message.FAULT_EDITION;
                    case MISSING -> Message.FAULT_MISSING;
                    case CHECKSUM -> Message.FAULT_CHECKSUM;
                    case VALUE -> Message.FAULT_VALUE;
                };
        return screen.fill(message, fault.details().toArray());
    }

    String slotName(Slot slot) {
        return switch (slot) {
            case AUTO -> screen.fill(Message.SLOT_AUTO);
            case BACKUP -> screen.fill(Message.SLOT_BACKUP);
            default -> screen.fill(Message.SLOT_NAME, slot.id());
        };
    }

    private String summaryOf(Content content) {
        return Slots.peekSummary(content.bytes()).orElse(screen.fill(Message.SLOT_NO_SUMMARY));
    }

    private static boolean isUnfinished(Content content) {
        try {
            return content.isOk() && !Victory.isOver(Reader.readSave(content.bytes()).world());
        } catch (Fault fault) {
            return false;
        }
    }

    void mentionUnfinishedGame(Storage storage) {
        Content autosave = storage.read(Slot.AUTO);
        if (isUnfinished(autosave)) {
            screen.printLine("");
            screen.say(Message.WELCOME_UNFINISHED, summaryOf(autosave));
        }
    }

    void showSlots(Storage storage) {
        for (Slot slot : Slot.OWN) {
            Content content = storage.read(slot);
            String name = slotName(slot) + ": ";
            if (content.isOk()) {
                screen.printLine(name + summaryOf(content));
            } else if (content.status() != Content.Status.MISSING) {
                screen.printLine(name + describeRead(content.status()));
            } else if (slot != Slot.AUTO && slot != Slot.BACKUP) {
                screen.printLine(name + screen.fill(Message.SLOT_EMPTY));
            }
        }
    }
}
