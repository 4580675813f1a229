package cosmos.cli;

import cosmos.core.Named;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.Locale;

/** What one read of a line gave. Only a line that is OK has text. */
record Line(Status status, String text) {
    enum Status implements Named {
        OK,
        TOO_LONG,
        NOT_TEXT,
        END,
        UTF16,
        UNREADABLE;

        /** Those after which the next line is read, but this one is not obeyed. */
        static final List<Status> SKIPPED = List.of(TOO_LONG, NOT_TEXT);

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Line without(Status status) {
        return new Line(status, "");
    }

    boolean isOk() {
        return status == Status.OK;
    }

    boolean stopsReading() {
        return !isOk() && !Status.SKIPPED.contains(status);
    }

    Rejection rejection() {
        return status == Status.TOO_LONG ? Rejection.TOO_LONG : Rejection.NOT_TEXT;
    }

    /** Why a line was skipped. */
    Message excuse() {
        return status == Status.TOO_LONG ? Message.INPUT_TOO_LONG : Message.INPUT_NOT_TEXT;
    }
}
