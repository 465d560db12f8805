/* The actions that an agent is offered. */
#include "core/words.h"
#include "engine/table.h"
#include "script/lua/agent_view.h"

#include <string.h>

/* The longest name of a card that stands in the text as whole words. */
static int card_named_in(const eh_deck *deck, const char *text)
{
    int row = EH_UNSEEN;
    size_t longest = 0;

    for (int card = 0; card < deck->count; card++) {
        const char *name = deck->names[card];
        size_t length = strlen(name);

        for (const char *at = text; length > longest && (at = strstr(at, name)); at++) {
            if ((at == text || at[-1] == ' ') && (!at[length] || at[length] == ' ')) {
                row = card;
                longest = length;
            }
        }
    }
    return row;
}

/* A game in C has only the action's name: its parts are a card, numbers and other words. */
static void push_words(lua_State *lua, const eh_decision *decision, const char *text)
{
    const eh_deck *deck = &decision->table->cell->deck;
    int row = card_named_in(deck, text);
    size_t named = row == EH_UNSEEN ? 0 : strlen(deck->names[row]);

    lua_newtable(lua);
    for (int part = 1; *(text += strspn(text, " ")); part++) {
        bool card = named && eh_starts_with(text, deck->names[row]) && strchr(" ", text[named]);
        size_t length = card ? named : strcspn(text, " ");

        if (card)
            eh_push_card(lua, decision, row);
        else if (lua_stringtonumber(lua, lua_pushlstring(lua, text, length)))
            lua_remove(lua, -2);
        lua_rawseti(lua, -2, part);
        text += length;
    }
}

/* Always a list: an option that is no table of the script's own is its only part. */
static void push_parts(lua_State *lua, eh_seen option)
{
    eh_push_seen(lua, option);
    if (option.value.kind != EH_SEEN_TABLE || option.value.thing.id) {
        lua_createtable(lua, 1, 0);
        lua_insert(lua, -2);
        lua_rawseti(lua, -2, 1);
    } else if (!lua_rawlen(lua, -1)) {
        lua_getfield(lua, -1, "name");
        lua_rawseti(lua, -2, 1);
    }
}

static int fill_action(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);

    if (strcmp(eh_key_asked(lua), "parts") != 0 || lua_getfield(lua, 1, "name") != LUA_TSTRING)
        return 0;
    eh_check_current(lua, "action");

    const eh_decision *decision = view->decision;
    int action = eh_find_exact(EH_NAMES(view->names, decision->count), lua_tostring(lua, -1),
                               view->action % decision->count);

    if (action < 0)
        return 0;
    view->action = action;
    if (eh_script_of(decision->game))
        push_parts(lua, eh_see_option(&view->pool, decision, action));
    else
        push_words(lua, decision, view->names[action]);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

void eh_push_actions(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);
    const eh_decision *decision = view->decision;
    const eh_deck *deck = &decision->table->cell->deck;
    bool scripted = deck->count && eh_script_of(decision->game);
    int *rows = EH_NEW(&view->pool, int, decision->count);

    if (scripted)
        eh_see_action_cards(decision, rows);
    view->names = EH_NEW(&view->pool, const char *, decision->count);
    lua_createtable(lua, 0, 1);
    eh_make_later(lua, "__index", fill_action);
    lua_createtable(lua, decision->count, 0);
    lua_pushliteral(lua, "card");
    eh_text_clear(&view->names_text);
    for (int i = 0; i < decision->count; i++) {
        eh_text_clear(&view->text);
        decision->game->action_text(decision->context, eh_decision_state(decision),
                                    decision->actions[i], &view->text);
        eh_text_put(&view->names_text, eh_text_string(&view->text), view->text.length + 1);
    }
    for (int i = 0, at = 0; i < decision->count; i++) {
        size_t length = strlen(view->names[i] = view->names_text.data + at);
        int row = scripted ? rows[i] : card_named_in(deck, view->names[i]);

        at += (int)length + 1;
        lua_createtable(lua, 0, 4);
        eh_push_key(lua, EH_LUA_NAME);
        lua_pushlstring(lua, view->names[i], length);
        lua_rawset(lua, -3);
        if (row != EH_UNSEEN) {
            lua_pushvalue(lua, -2);
            eh_push_card(lua, decision, row);
            lua_rawset(lua, -3);
        }
        /* It is older than the action, and so needs no barrier. */
        eh_value_at(lua, -1)->as.table->metatable = eh_value_at(lua, -4)->as.table;
        lua_rawseti(lua, -3, i + 1);
    }
    lua_pop(lua, 1);
    lua_remove(lua, -2);
}
