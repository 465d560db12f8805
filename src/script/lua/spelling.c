#include "script/lua/spelling.h"

static bool is_field(const eh_token *at)
{
    return at->kind == EH_WORD_TOKEN ? eh_token_is(at[-1], ".")
                                     : eh_token_is(at[-1], "[") && eh_token_is(at[1], "]");
}

/* Also as one of several: a.x, b[i].y = 1, 2 */
static bool is_assigned(const eh_token *at)
{
    const eh_token *next = at + 1 + (at->kind != EH_WORD_TOKEN);

    if (eh_token_is(at[-3], "function"))
        return true;
    if (!eh_token_is(*next, ","))
        return eh_token_is(*next, "=");
    for (int depth = 0; next->text; next++) {
        bool parted = eh_token_is(next[-1], ",") || eh_token_is(next[-1], ".");
        bool opens = eh_token_is(*next, "[") || eh_token_is(*next, "(");

        if (!depth && !opens && !eh_token_is(*next, ",") && !eh_token_is(*next, ".") &&
            !(next->kind == EH_WORD_TOKEN && parted))
            break;
        depth += opens - (eh_token_is(*next, "]") || eh_token_is(*next, ")"));
    }
    return eh_token_is(*next, "=");
}

bool eh_is_field_read(const eh_token *at)
{
    return at->kind == EH_WORD_TOKEN && is_field(at) && !is_assigned(at);
}

static bool compares(eh_token sign)
{
    return eh_token_is(sign, "==") || eh_token_is(sign, "~=");
}

eh_spelling eh_spelling_of(eh_tokens code, const char *name)
{
    eh_spelling found = {0};

    EH_EACH (at, code) {
        if (!eh_token_spells(*at, name))
            continue;

        eh_token caller = at[eh_token_is(at[-1], "(") ? -2 : -1];

        if (is_field(at)) {
            *(is_assigned(at) ? &found.written : &found.read) = true;
        } else if (at->kind == EH_WORD_TOKEN) {
            found.loose |= eh_token_is(at[1], "=");
        } else {
            found.loose |= !compares(at[-1]) && !compares(at[1]);
            found.called |= (eh_token_is(caller, "cards") || eh_token_is(caller, "kinds")) &&
                            !eh_token_is(at[1], "..");
        }
    }
    return found;
}

bool eh_has_item(eh_tokens code, const char *key, const char *value)
{
    EH_EACH (at, code)
        if (eh_token_is(*at, key) && eh_token_is(at[1], "=") && eh_token_spells(at[2], value) &&
            (at[2].kind == EH_LITERAL_TOKEN || eh_token_is(at[2], "true")) &&
            (eh_token_is(at[3], "}") || eh_token_is(at[3], ",")))
            return true;
    return false;
}
