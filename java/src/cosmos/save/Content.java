package cosmos.save;

import cosmos.core.Named;

import java.util.Arrays;
import java.util.Locale;

/** What reading a file gave. A failed read has no bytes. */
public record Content(Status status, byte[] bytes) {

    public enum Status implements Named {
        OK,
        MISSING,
        UNREADABLE,
        TOO_LARGE;

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Content of(byte[] bytes) {
        return new Content(Status.OK, bytes);
    }

    public static Content failed(Status status) {
        return new Content(status, new byte[0]);
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    /** A record's own {@code equals} would compare the arrays by identity. */
    public boolean isSameAs(Content other) {
        return status == other.status && Arrays.equals(bytes, other.bytes);
    }
}
