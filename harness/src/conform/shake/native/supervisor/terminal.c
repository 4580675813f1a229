// Terminals in place of standard streams. Each stream has its own, which passes bytes unchanged.
#include "supervisor.h"

#include <poll.h>
#include <pty.h>
#include <string.h>
#include <unistd.h>

#define STREAMS 3
// The harness asks for a terminal only for input that fits its buffer with the ends of input.
#define LONGEST_INPUT 3000
#define ENDS_OF_INPUT 500

static int masters[STREAMS] = {-1, -1, -1};
static int slaves[STREAMS] = {-1, -1, -1};

static void write_all(int file, const char *data, ssize_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, (size_t)size);
        if (written < 0) {
            fail("write");
        }
        data += written;
        size -= written;
    }
}

static void type_input(char end_of_input) {
    char input[LONGEST_INPUT];
    for (ssize_t size; (size = read(STDIN_FILENO, input, sizeof input)) > 0;) {
        write_all(masters[0], input, size);
    }
    memset(input, end_of_input, ENDS_OF_INPUT);
    write_all(masters[0], input, ENDS_OF_INPUT);
}

void open_terminals(void) {
    struct winsize size = {.ws_row = (unsigned short)(settings.columns / 3),
                           .ws_col = (unsigned short)settings.columns};
    for (int stream = 0; stream < STREAMS; stream++) {
        if (!(settings.terminals & 1 << stream)) {
            continue;
        }
        struct termios modes;
        if (openpty(&masters[stream], &slaves[stream], NULL, NULL, &size) != 0 ||
            tcgetattr(slaves[stream], &modes) != 0) {
            fail("cannot open a terminal");
        }
        modes.c_oflag &= ~(tcflag_t)OPOST;
        modes.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(slaves[stream], TCSANOW, &modes);
        if (stream == STDIN_FILENO) {
            type_input((char)modes.c_cc[VEOF]);
        } else {
            // The first of these becomes /dev/tty.
            ioctl(slaves[stream], TIOCSCTTY, 0);
        }
    }
}

// In the command's process: the terminals become its streams.
void attach_terminals(void) {
    for (int stream = 0; stream < STREAMS; stream++) {
        if (slaves[stream] >= 0) {
            dup2(slaves[stream], stream);
            close(slaves[stream]);
            close(masters[stream]);
        }
    }
}

// In the first process: copies what the command prints, until it has closed its terminals.
void relay_terminals(void) {
    struct pollfd outputs[] = {{masters[1], POLLIN, 0}, {masters[2], POLLIN, 0}};
    for (int stream = 0; stream < STREAMS; stream++) {
        if (slaves[stream] >= 0) {
            close(slaves[stream]);
        }
    }
    while (outputs[0].fd >= 0 || outputs[1].fd >= 0) {
        if (poll(outputs, COUNT(outputs), -1) < 0) {
            continue;
        }
        for (int i = 0; i < (int)COUNT(outputs); i++) {
            if (outputs[i].revents) {
                char chunk[4096];
                ssize_t size = read(outputs[i].fd, chunk, sizeof chunk);
                write_all(i + 1, chunk, size);
                outputs[i].fd = size > 0 ? outputs[i].fd : -1;
            }
        }
    }
}
