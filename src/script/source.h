/* The files that a user's games and agents come from. */
#ifndef EH_SCRIPT_SOURCE_H
#define EH_SCRIPT_SOURCE_H

#include "engine/cell.h"
#include <evenhand/error.h>
#include <stdint.h>

/* True if the name of a game or an agent is a path: no built-in one has a dot or a slash. */
bool eh_names_a_file(const char *name);

/* `extension` includes its dot. */
bool eh_has_extension(const char *path, const char *extension);

/* Mixes a file's bytes into *fingerprint, which starts as 0. An error starts with the path. */
bool eh_fingerprint_file(const char *path, uint64_t *fingerprint, eh_error *error);

/* Lists it among the files of a game, and counts it in the fingerprint of them all. */
bool eh_add_source_file(eh_pool *pool, eh_game_package *package, const char *path, eh_error *error);

#endif
