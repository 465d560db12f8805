/* The games to start from: folders of examples/, which the build puts into the library. */
#ifndef EH_CATALOG_STARTERS_H
#define EH_CATALOG_STARTERS_H

#include "core/pool.h"

#include <evenhand/error.h>

typedef struct eh_starter_file {
    const char *name, *text;
} eh_starter_file;

typedef struct eh_starter {
    const char *name;
    const char *title, *summary; /* as its script declares them, or "" */
    bool is_genre;
    /* All that a new folder gets. game.lua is first; an experiment and the editor's file are last.
     */
    EH_LIST(eh_starter_file) files;
} eh_starter;

typedef EH_LIST(eh_starter) eh_starters;

/* The one for a designer who names none. */
eh_starter eh_plain_starter(eh_pool *pool);

/* All the others, in the order of cmake/Embed.cmake. */
eh_starters eh_named_starters(eh_pool *pool);

/* One of those, by any usual spelling. NULL, with a suggestion in the error, if there is none. */
const eh_starter *eh_find_starter(eh_pool *pool, const char *name, eh_error *error);

#endif
