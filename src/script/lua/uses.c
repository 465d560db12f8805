#include "script/lua/uses.h"

#include "core/words.h"

#include <ctype.h>
#include <string.h>

/* A token with its neighbours. */
typedef struct {
    eh_token earlier, before, here, after;
    const char *rest;
} reader;

/* Reads [[...]] or [==[...]==], and returns what follows it; NULL if none starts here. */
static const char *read_long_string(const char *at, eh_token *found)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;

    if (*at != '[' || at[level + 1] != '[')
        return NULL;

    const char *start = at += level + 2;

    while (*at && !(*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']'))
        at++;
    *found = (eh_token){EH_LITERAL_TOKEN, start, (size_t)(at - start)};
    return *at ? at + level + 2 : at;
}

static const char *skip_blanks(const char *at)
{
    for (at += strspn(at, " \t\n\v\f\r"); eh_starts_with(at, "--");
         at += strspn(at, " \t\n\v\f\r")) {
        const char *end = read_long_string(at + 2, &(eh_token){0});

        at = end ? end : at + strcspn(at, "\n\r");
    }
    return at;
}

static const char *read_token(const char *at, eh_token *found)
{
    const char *end = read_long_string(at, found);

    if (end)
        return end;
    if (*at == '"' || *at == '\'') {
        for (end = at + 1; *end && *end != *at;)
            end += *end == '\\' && end[1] ? 2 : 1;
        *found = (eh_token){EH_LITERAL_TOKEN, at + 1, (size_t)(end - at - 1)};
        return *end ? end + 1 : end;
    }
    for (end = at; isalnum((unsigned char)*end) || *end == '_';)
        end++;
    if (end > at) {
        *found = (eh_token){isdigit((unsigned char)*at) ? EH_LITERAL_TOKEN : EH_WORD_TOKEN, at,
                            (size_t)(end - at)};
        return end;
    }

    bool pair = *at && (at[1] == '=' ? strchr("=~<>", *at) != NULL : eh_starts_with(at, ".."));

    *found = (eh_token){EH_SIGN_TOKEN, at, pair ? 2 : *at != '\0'};
    return at + found->length;
}

static bool advance(reader *at)
{
    *at = (reader){at->before, at->here, at->after, .rest = at->rest};
    at->rest = read_token(skip_blanks(at->rest), &at->after);
    return at->here.length || at->after.length || *at->rest;
}

bool eh_token_spells(eh_token found, const char *text)
{
    return found.text && found.length == strlen(text) &&
           memcmp(found.text, text, found.length) == 0;
}

bool eh_token_is(eh_token found, const char *code)
{
    return found.kind != EH_LITERAL_TOKEN && eh_token_spells(found, code);
}

static bool starts_an_item(eh_token before)
{
    return eh_token_is(before, "{") || eh_token_is(before, ",") || eh_token_is(before, ";");
}

/* A text, or a key in {key = value}, that may end up in a variable. */
static bool is_loose_key(const reader *at)
{
    if (at->here.kind == EH_WORD_TOKEN)
        return starts_an_item(at->before) && eh_token_is(at->after, "=");
    return !eh_token_is(at->before, "..") && !eh_token_is(at->after, "..") &&
           !eh_token_is(at->before, "say") &&
           !(eh_token_is(at->earlier, "say") && eh_token_is(at->before, "("));
}

bool eh_uses_global(const eh_lua_source *source, const char *name)
{
    bool mentioned = false;
    bool takes_globals = false;

    for (reader at = {.rest = source->lua_text}; advance(&at);) {
        takes_globals |= eh_token_is(at.here, "_ENV");
        mentioned |= eh_token_spells(at.here, name);
        if (eh_token_is(at.here, name) && !eh_token_is(at.before, ".") &&
            !eh_token_is(at.before, ":") && !eh_token_is(at.after, "="))
            return true;
    }
    return mentioned && takes_globals;
}

/* At a `[`: it starts `[key] =`, and the key could be any text. */
static bool assigns_any_key(reader at)
{
    if (at.after.kind == EH_LITERAL_TOKEN || eh_token_is(at.after, "#"))
        return false;
    for (int depth = 1; depth && advance(&at);)
        depth += eh_token_is(at.here, "[") - eh_token_is(at.here, "]");
    return eh_token_is(at.after, "=");
}

bool eh_sets_computed_keys(const eh_lua_source *source)
{
    eh_pool pool = {0};
    EH_LIST(eh_token) own = {0};
    bool found = false;

    for (reader at = {.rest = source->lua_text}; !found && advance(&at);) {
        if (eh_token_is(at.earlier, "local") && eh_token_is(at.here, "=") &&
            eh_token_is(at.after, "{"))
            EH_PUSH(&pool, own, at.before);
        found = eh_token_is(at.here, "[") && !starts_an_item(at.before) && assigns_any_key(at);
        for (int i = 0; found && !eh_token_is(at.earlier, ".") && i < own.count; i++)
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
        if (!eh_token_spells(at.here, name) || eh_token_is(at.earlier, "rules"))
            continue;
        if (at.here.kind == EH_WORD_TOKEN
                ? eh_token_is(at.before, ".")
                : eh_token_is(at.before, "[") && eh_token_is(at.after, "]"))
            return true;
        loose |= is_loose_key(&at);
    }
    return loose && eh_sets_computed_keys(source);
}

eh_tokens eh_tokens_of(eh_pool *pool, const eh_lua_source *source)
{
    eh_tokens tokens = {0};

    for (int i = 0; i < EH_TOKEN_MARGIN; i++)
        EH_PUSH(pool, tokens, (eh_token){0});
    for (const char *at = skip_blanks(source->lua_text); *at; at = skip_blanks(at)) {
        eh_token found;

        at = read_token(at, &found);
        EH_PUSH(pool, tokens, found);
    }
    for (int i = 0; i < EH_TOKEN_MARGIN; i++)
        EH_PUSH(pool, tokens, (eh_token){0});
    return (eh_tokens){.at = tokens.at + EH_TOKEN_MARGIN,
                       .count = tokens.count - 2 * EH_TOKEN_MARGIN};
}
