/* What differs between two stored cells' rules, cards and line-ups. */
#ifndef EH_RESULT_CHANGES_H
#define EH_RESULT_CHANGES_H

#include "formats/json.h"

/* A new list of {"key", "old", "new"}, by the keys of --set. A whole row is "card.NAME", and what
 * one side lacks is null. */
json_t *eh_changes_between(eh_pool *pool, json_t *before, json_t *after);

#endif
