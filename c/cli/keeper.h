#ifndef COSMOS_CLI_KEEPER_H
#define COSMOS_CLI_KEEPER_H

#include "save/slots.h"

/* Keeps what a write to the autosave or the backup would destroy. It works beneath the recorder,
   to which its changes look like another program's, so a replay needs none of this. */
typedef struct {
    Storage storage;
    const char *directory; /* for games that are set aside; NULL if the slots are in memory */
    const Text *origin;    /* the save that the running game was loaded from */
    Text autosaved;        /* what this program last wrote to slot 0 */
} Keeper;

Storage keeping_storage(Keeper *keeper);

#endif
