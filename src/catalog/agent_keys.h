/* An agent's option as a key of --set, --sweep and --vary: `agent2.never` is that of the second
 * entry of the line-up, and `agent.noise` that of every entry. A rule of the same name wins. */
#ifndef EH_CATALOG_AGENT_KEYS_H
#define EH_CATALOG_AGENT_KEYS_H

#include "catalog/recipe.h"
#include "core/agent_key.h"

bool eh_is_agent_key(const eh_game *game, const char *key, eh_agent_key *parts);

/* Reads the agent of one entry, with the options that the recipe's changes give it in place of its
 * own. An empty value takes an option away. */
bool eh_entry_read(eh_pool *pool, const eh_recipe *recipe, int entry, eh_cell *cell,
                   eh_error *error);

/* The option that the key means in a cell, and its value there. False if there is none. */
bool eh_find_agent_option(eh_pool *pool, const eh_cell *cell, const char *key, eh_setting *setting,
                          eh_value *value);

/* Whether the key is that of a restriction. */
bool eh_key_restricts(const eh_game *game, const char *key);

/* For a restriction's key, turns the one value "each" into the patterns that it stands for: the
 * options of the first choice, or else the cards that players take, or else all options. */
bool eh_spell_out_each(eh_pool *pool, const eh_cell *cell, const char *key, eh_strings *values,
                       eh_error *error);

#endif
