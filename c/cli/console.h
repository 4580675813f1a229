#ifndef COSMOS_CLI_CONSOLE_H
#define COSMOS_CLI_CONSOLE_H

#include "ui/screen.h"

enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE };

/* Fills the place of a closed standard stream, which the next file opened would take. */
void reserve_streams(void);

/* False on failure, with errno set. Waits for a slow reader. */
bool write_all(int descriptor, const Text *text);

/* Writes the screen and clears it. If that fails, the program ends: quietly for a closed pipe. */
void flush_screen(Screen *screen);

/* Prints "cosmos: " and the complaint on standard error. */
void complain(Screen *screen, const char *complaint);

/* Complains about a file by its name, and returns EXIT_REFUSED. */
int refuse_file(Screen *screen, const char *name, const char *reason);

#endif
