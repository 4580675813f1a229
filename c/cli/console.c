#include "cli/console.h"

#include "core/words.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

void reserve_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            /* Opened the wrong way round, so that using it still fails. */
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

bool write_all(int descriptor, const Text *text) {
    for (size_t done = 0; done < text->length;) {
        ssize_t written = write(descriptor, text->bytes + done, text->length - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void flush_screen(Screen *screen) {
    if (!write_all(STDOUT_FILENO, &screen->out)) {
        _exit(errno == EPIPE ? EXIT_DONE
                             : refuse_file(screen, translate(screen, MSG_USAGE_STDOUT),
                                           translate(screen, MSG_FILE_UNWRITABLE)));
    }
    clear_screen(screen);
}

void complain(Screen *screen, const char *complaint) {
    Text text = {0};
    append(&text, CONCAT(screen, "cosmos: ", complaint, "\n"));
    write_all(STDERR_FILENO, &text);
    free_text(&text);
}

int refuse_file(Screen *screen, const char *name, const char *reason) {
    complain(screen, CONCAT(screen, printable(screen, name, MAX_LINE_BYTES), ": ", reason));
    return EXIT_REFUSED;
}
