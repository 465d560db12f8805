/* The formats of `say`. They run only where somebody is watching, so none may fail: a game that can
 * be studied must also replay. */
#include "script/lua/machine.h"

#include <ctype.h>
#include <string.h>

static const char *skip_digits(const char *at)
{
    return at + EH_MIN(strspn(at, "0123456789"), (size_t)2);
}

/* The letter of the directive that this % starts, or NULL if it is a per cent sign. */
static const char *letter_of(const char *text, const char *percent)
{
    static const struct {
        const char *letters, *flags;
    } kinds[] = {{"sc", "-"}, {"di", "-+0"}, {"u", "-0"}, {"oxX", "-#0"}, {"aAeEfgG", "-+#0"}};
    size_t flags = strspn(percent + 1, "-+#0");
    const char *point = skip_digits(percent + 1 + flags);
    const char *letter = *point == '.' ? skip_digits(point + 1) : point;
    bool after_number = percent > text && isdigit((unsigned char)percent[-1]);

    if (!*letter || flags > 4 || (*letter == 'c' && *point == '.') ||
        (after_number && isalpha((unsigned char)letter[1])))
        return NULL;
    for (int i = 0; i < EH_COUNT(kinds); i++)
        if (strchr(kinds[i].letters, *letter) && strspn(percent + 1, kinds[i].flags) == flags)
            return letter;
    return percent[1] == 'q' ? percent + 1 : NULL;
}

/* A value that does not fit its directive is told as it is. */
static void push_formatted(lua_State *lua, const char *percent, const char *letter, int value)
{
    int fits = *letter == 's' || *letter == 'q' ? true : lua_isnumber(lua, value);

    if (strchr("cdiuoxX", *letter))
        lua_tointegerx(lua, value, &fits);
    if (!fits) {
        lua_pushvalue(lua, value);
        return;
    }
    lua_getfield(lua, 1, "format");
    lua_pushlstring(lua, percent, (size_t)(letter - percent + 1));
    lua_pushvalue(lua, value);
    lua_call(lua, 2, 1);
}

void eh_push_sentence(lua_State *lua, bool format)
{
    int count = lua_gettop(lua);
    int next = 2;
    const char *text = format ? lua_tostring(lua, 1) : "";
    luaL_Buffer sentence;

    luaL_buffinit(lua, &sentence);
    for (const char *at = text; *at; at++) {
        const char *letter = *at == '%' && next <= count ? letter_of(text, at) : NULL;

        if (letter) {
            push_formatted(lua, at, letter, next++);
            luaL_addvalue(&sentence);
            at = letter;
        } else {
            luaL_addchar(&sentence, *at);
            at += at[0] == '%' && at[1] == '%';
        }
    }
    for (int i = format ? 2 : 1; next == 2 && i <= count; i++) {
        luaL_addchar(&sentence, ' ');
        lua_pushvalue(lua, i);
        luaL_addvalue(&sentence);
    }
    luaL_pushresult(&sentence);
}
