#include "script/lua/uses.h"

#include "core/words.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    enum { SIGN, WORD, LITERAL } kind;
    const char *text; /* a string's is without its quotes */
    size_t length;
} token;

/* A token with its neighbours. */
typedef struct {
    token earlier, before, here, after;
    const char *rest;
} reader;

/* Reads [[...]] or [==[...]==], and returns what follows it; NULL if none starts here. */
static const char *read_long_string(const char *at, token *found)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;

    if (*at != '[' || at[level + 1] != '[')
        return NULL;

    const char *start = at += level + 2;

    while (*at && !(*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']'))
        at++;
    *found = (token){LITERAL, start, (size_t)(at - start)};
    return *at ? at + level + 2 : at;
}

static const char *skip_blanks(const char *at)
{
    for (at += strspn(at, " \t\n\v\f\r"); eh_starts_with(at, "--");
         at += strspn(at, " \t\n\v\f\r")) {
        const char *end = read_long_string(at + 2, &(token){0});

        at = end ? end : at + strcspn(at, "\n\r");
    }
    return at;
}

static const char *read_token(const char *at, token *found)
{
    const char *end = read_long_string(at, found);

    if (end)
        return end;
    if (*at == '"' || *at == '\'') {
        for (end = at + 1; *end && *end != *at;)
            end += *end == '\\' && end[1] ? 2 : 1;
        *found = (token){LITERAL, at + 1, (size_t)(end - at - 1)};
        return *end ? end + 1 : end;
    }
    for (end = at; isalnum((unsigned char)*end) || *end == '_';)
        end++;
    if (end > at) {
        *found = (token){isdigit((unsigned char)*at) ? LITERAL : WORD, at, (size_t)(end - at)};
        return end;
    }

    bool pair = *at && (at[1] == '=' ? strchr("=~<>", *at) != NULL : eh_starts_with(at, ".."));

    *found = (token){SIGN, at, pair ? 2 : *at != '\0'};
    return at + found->length;
}

static bool advance(reader *at)
{
    *at = (reader){at->before, at->here, at->after, .rest = at->rest};
    at->rest = read_token(skip_blanks(at->rest), &at->after);
    return at->here.length || at->after.length || *at->rest;
}

static bool spells(token found, const char *text)
{
    return found.text && found.length == strlen(text) &&
           memcmp(found.text, text, found.length) == 0;
}

static bool is(token found, const char *code)
{
    return found.kind != LITERAL && spells(found, code);
}

static bool starts_an_item(token before)
{
    return is(before, "{") || is(before, ",") || is(before, ";");
}

/* A text, or a key in {key = value}, that may end up in a variable. */
static bool is_loose_key(const reader *at)
{
    if (at->here.kind == WORD)
        return starts_an_item(at->before) && is(at->after, "=");
    return !is(at->before, "..") && !is(at->after, "..") && !is(at->before, "say") &&
           !(is(at->earlier, "say") && is(at->before, "("));
}

bool eh_uses_global(const eh_lua_source *source, const char *name)
{
    bool mentioned = false;
    bool takes_globals = false;

    for (reader at = {.rest = source->lua_text}; advance(&at);) {
        takes_globals |= is(at.here, "_ENV");
        mentioned |= spells(at.here, name);
        if (is(at.here, name) && !is(at.before, ".") && !is(at.before, ":") && !is(at.after, "="))
            return true;
    }
    return mentioned && takes_globals;
}

/* At a `[`: it starts `[key] =`, and the key could be any text. */
static bool assigns_any_key(reader at)
{
    if (at.after.kind == LITERAL || is(at.after, "#"))
        return false;
    for (int depth = 1; depth && advance(&at);)
        depth += is(at.here, "[") - is(at.here, "]");
    return is(at.after, "=");
}

/* Whether a computed key is assigned in a table, other than one made by `local name = {`. */
static bool sets_keys_of_given_tables(const eh_lua_source *source)
{
    eh_pool pool = {0};
    EH_LIST(token) own = {0};
    bool found = false;

    for (reader at = {.rest = source->lua_text}; !found && advance(&at);) {
        if (is(at.earlier, "local") && is(at.here, "=") && is(at.after, "{"))
            EH_PUSH(&pool, own, at.before);
        found = is(at.here, "[") && !starts_an_item(at.before) && assigns_any_key(at);
        for (int i = 0; found && !is(at.earlier, ".") && i < own.count; i++)
            found = own.at[i].length != at.before.length ||
                    memcmp(own.at[i].text, at.before.text, at.before.length) != 0;
    }
    eh_pool_free(&pool);
    return found;
}

bool eh_uses_field(const eh_lua_source *source, const char *name)
{
    bool loose = false;

    for (reader at = {.rest = source->lua_text}; advance(&at);) {
        if (!spells(at.here, name) || is(at.earlier, "rules"))
            continue;
        if (at.here.kind == WORD ? is(at.before, ".") : is(at.before, "[") && is(at.after, "]"))
            return true;
        loose |= is_loose_key(&at);
    }
    return loose && sets_keys_of_given_tables(source);
}
