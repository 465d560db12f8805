/* What a script's code can do on any path, however rare. Comments and longer names do not count,
 * and a text counts only where the script could use it as a key. The script must compile. */
#ifndef EH_SCRIPT_LUA_USES_H
#define EH_SCRIPT_LUA_USES_H

#include "script/lua/sandbox.h"

bool eh_uses_global(const eh_lua_source *source, const char *name);

/* Of any table but `rules`. */
bool eh_uses_field(const eh_lua_source *source, const char *name);

/* Whether a computed key is assigned in a table, other than one made by `local name = {`. */
bool eh_sets_computed_keys(const eh_lua_source *source);

typedef struct eh_token {
    enum { EH_SIGN_TOKEN, EH_WORD_TOKEN, EH_LITERAL_TOKEN } kind;
    const char *text; /* a string's is without its quotes */
    size_t length;
} eh_token;

typedef EH_LIST(eh_token) eh_tokens;

/* So many empty tokens lie beyond each end of the list. */
enum { EH_TOKEN_MARGIN = 4 };

eh_tokens eh_tokens_of(eh_pool *pool, const eh_lua_source *source);
bool eh_token_spells(eh_token found, const char *text);
/* The same, for a word or a sign only. */
bool eh_token_is(eh_token found, const char *code);

#endif
