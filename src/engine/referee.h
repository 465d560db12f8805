/* A table's referee reads each choice, keeps restricted players to their options, and counts what
 * is offered and picked. Only the table of a cell with a repertoire has one. */
#ifndef EH_ENGINE_REFEREE_H
#define EH_ENGINE_REFEREE_H

#include "engine/table.h"

/* It lives in the table's pool, and gives the table its counters. */
struct eh_referee *eh_referee_new(eh_table *table);

/* Before a game. */
void eh_referee_forget(struct eh_referee *self);

/* The real choice among the first *count of table->actions: those that the seat may pick, in their
 * order and good until the next call, with their number in *count. Call it once for each choice. */
const eh_action *eh_referee_offer(struct eh_referee *self, int seat, int *count);

/* After that, with the position of the pick among them. */
void eh_referee_pick(struct eh_referee *self, int position);

/* Whether the deciding seat has never=CARD for this row of the deck. */
bool eh_is_barred(const eh_decision *decision, int card);

#endif
