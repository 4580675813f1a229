/* Saving and loading the running game. */
#include "ui/saving.h"

#include "save/reader.h"
#include "save/writer.h"
#include "ui/arguments.h"
#include "ui/empires.h"
#include "ui/handlers_generated.h"
#include "ui/slots.h"
#include "ui/status.h"

/* Returns NULL, or the sentence that refuses the save. */
static const char *load_save(Game *game, const Text *file) {
    Fault fault;
    Journal journal;
    World *world = read_save(file, &journal, &fault);
    if (world == NULL) {
        bool too_new = fault.kind == FAULT_LATER_VERSION || fault.kind == FAULT_EDITION;
        return FILL(game->screen, too_new ? MSG_SLOT_TOO_NEW : MSG_SLOT_CORRUPTED,
                    describe_fault(game->screen, &fault));
    }
    forget_orders(game);
    enter_world(game, world, &journal);
    truncate_text(&game->origin, 0);
    append_bytes(&game->origin, file->bytes, file->length);
    return NULL;
}

const char *resume_game(Game *game, const char *path) {
    Text file = {0};
    Text autosaved = {0};
    ReadStatus status = game->storage.read(game->storage.context, FILE_NAMED, path, &file);
    const char *refusal =
        status == READ_OK ? load_save(game, &file) : describe_read(game->screen, status);
    if (refusal == NULL) {
        game->owns_autosave = read_slot(&game->storage, SLOT_AUTO, &autosaved) == READ_OK &&
                              same_text(&file, &autosaved);
        print_heading(game->screen, translate(game->screen, MSG_WELCOME_TITLE));
        show_difficulty(game->screen, game->world);
        show_status(game->screen, game->world);
    }
    free_text(&file);
    free_text(&autosaved);
    return refusal;
}

static bool save_game(Game *game, int slot) {
    Screen *screen = game->screen;
    const World *world = game->world;
    const char *summary = FILL(screen, MSG_SLOT_SUMMARY, numeral(screen, world->turn),
                               translate(screen, MSG_EMPIRE_TERRAN),
                               numeral(screen, world->empires[PLAYER].planet_count));
    Text file = {0};
    write_save(&file, world, &game->journal, summary);
    bool saved = write_slot(&game->storage, slot, &file);
    if (!saved) {
        SAY(screen, MSG_SLOT_NOT_SAVED, slot_name(screen, slot));
    }
    free_text(&file);
    return saved;
}

void autosave(Game *game) {
    if (!game->owns_autosave && !back_up_autosave(&game->storage)) {
        game->result.unsaved = true;
        say(game->screen, MSG_SLOT_NO_BACKUP);
        return;
    }
    game->owns_autosave = true;
    game->result.unsaved = !save_game(game, SLOT_AUTO);
}

void command_save(Game *game) {
    int slot = number_argument(game, SLOT_AUTO, SLOT_LAST);
    if (slot == NONE) {
        return;
    }
    if (slot == SLOT_AUTO) {
        reject(game, REJECTION_AUTOSAVE_SLOT);
        say(game->screen, MSG_SLOT_AUTO_ONLY);
    } else if (save_game(game, slot)) {
        SAY(game->screen, MSG_SLOT_SAVED, slot_name(game->screen, slot));
    } else {
        reject(game, REJECTION_NOT_SAVED);
    }
}

static void load_slot(Game *game, int slot, const Text *file) {
    const char *refusal = load_save(game, file);
    if (refusal != NULL) {
        reject(game, REJECTION_BAD_SAVE);
        print_line(game->screen, refusal);
        return;
    }
    if (slot == SLOT_AUTO || slot == SLOT_BACKUP) {
        game->owns_autosave = slot == SLOT_AUTO;
    }
    SAY(game->screen, MSG_SLOT_LOADED, slot_name(game->screen, slot));
    show_status(game->screen, game->world);
}

void command_load(Game *game) {
    int slot =
        take_word(game, "backup") ? SLOT_BACKUP : number_argument(game, SLOT_AUTO, SLOT_LAST);
    if (slot == NONE) {
        return;
    }
    Text file = {0};
    ReadStatus status = read_slot(&game->storage, slot, &file);
    if (status == READ_OK) {
        load_slot(game, slot, &file);
    } else {
        reject(game, REJECTION_NOT_LOADED);
        SAY(game->screen, MSG_SLOT_NOT_LOADED, slot_name(game->screen, slot),
            describe_read(game->screen, status));
    }
    free_text(&file);
}
