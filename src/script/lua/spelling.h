/* How a script's code spells a name, on any path however rare. */
#ifndef EH_SCRIPT_LUA_SPELLING_H
#define EH_SCRIPT_LUA_SPELLING_H

#include "script/lua/uses.h"

typedef struct eh_spelling {
    bool read, written; /* as .name or ["name"] */
    bool loose;         /* a text, or a key in {name = value}, other than one side of == or ~= */
    bool called;        /* as in zone:cards("name") */
} eh_spelling;

eh_spelling eh_spelling_of(eh_tokens code, const char *name);

/* Whether a table in the code has the item `key = value`, with the value written out. */
bool eh_has_item(eh_tokens code, const char *key, const char *value);

/* Whether this token is the name in `.name`, and is read. */
bool eh_is_field_read(const eh_token *at);

#endif
