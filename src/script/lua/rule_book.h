#ifndef EH_SCRIPT_LUA_RULE_BOOK_H
#define EH_SCRIPT_LUA_RULE_BOOK_H

#include "core/pool.h"

/* The comment with which a script opens, as eh_game.rule_book. Empty if there is none. */
const char *eh_rule_book_of(eh_pool *pool, const char *script);

#endif
