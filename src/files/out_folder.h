/* A folder that we share with its user. A ledger there lists the files that we wrote, with their
 * fingerprints. Only those are ever replaced or removed; whatever else is in the way of a new file
 * moves to history/. */
#ifndef EH_FILES_OUT_FOLDER_H
#define EH_FILES_OUT_FOLDER_H

#include "files/file.h"

typedef struct eh_out_folder {
    eh_pool *pool;
    const char *path;
    const char *drafts; /* the folder in which to write the new files */
    eh_strings moved;   /* for the user: a sentence for each file of theirs that was in the way */
    int lock;
} eh_out_folder;

/* Makes the folder and its parents, and refuses one that cannot be written. */
bool eh_out_folder_prepare(const char *path, eh_error *error);

/* Waits for any other process that has it open. Close it even if this fails. */
bool eh_out_folder_open(eh_pool *pool, const char *path, eh_out_folder *out, eh_error *error);
void eh_out_folder_close(eh_out_folder *out);

/* A draft, which the caller writes and commits; or one with all its text. */
bool eh_out_folder_start(eh_out_folder *out, const char *name, eh_file *file, eh_error *error);
bool eh_out_folder_draft(eh_out_folder *out, const char *name, const eh_text *text,
                         eh_error *error);

/* Puts one draft in its place for good, unless the very same is there: it stays out of the ledger,
 * so that it moves to history/ when it is replaced. */
bool eh_out_folder_keep(eh_out_folder *out, const char *name, eh_error *error);

/* Drafts a file and keeps it. */
bool eh_out_folder_store(eh_out_folder *out, const char *name, const char *bytes, size_t size,
                         eh_error *error);

/* Moves a file to history/, and returns its new path, or NULL. */
const char *eh_out_folder_retire(eh_out_folder *out, const char *name, eh_error *error);

/* Puts all drafts in their places, and removes the other files that this ledger lists. */
bool eh_out_folder_publish(eh_out_folder *out, const char *ledger, eh_error *error);

/* The files in a folder, and those that its ledger lists, even if they were edited since. */
eh_strings eh_names_in(eh_pool *pool, const char *path);
eh_strings eh_ledger_names(eh_pool *pool, const char *path, const char *ledger);

/* Moves an ordinary file that is not empty to the history/ beside it. *moved is its new path, or
 * NULL if there was none to move. */
bool eh_set_aside(eh_pool *pool, const char *path, const char **moved, eh_error *error);

#endif
