/* A cycle among roles or agents, in words. */
#include "core/words.h"
#include "report/cell.h"

/* A smaller part of a mix would be written as 0%. */
static const double least_share = 0.005;
static const double notable_doubt = 0.025;

const char *eh_cycle_words(eh_pool *pool, const eh_cycle *cycle)
{
    eh_strings order = cycle->order;
    eh_strings steps = {0};

    for (int i = 0; i < order.count; i++)
        EH_PUSH(pool, steps,
                eh_format(pool, "%s beats %s", order.at[i], order.at[(i + 1) % order.count]));
    return eh_join_words(pool, steps, "and");
}

static const char *doubt_words(eh_pool *pool, const eh_cycle *cycle, int used)
{
    bool even = true;

    EH_EACH (part, cycle->mix)
        even &= part->share < least_share || fabs(part->share - 1.0 / used) <= cycle->within;
    return cycle->within >= notable_doubt
               ? eh_format(pool, " Each share is good to about %.0f in 100%s.", 100 * cycle->within,
                           even ? ", so it may well be an even mix" : "")
               : "";
}

const char *eh_mix_words(eh_pool *pool, const eh_cycle *cycle, int players)
{
    eh_strings used = {0};
    eh_strings unused = {0};
    const char *last = "";

    EH_EACH (part, cycle->mix) {
        if (part->share >= least_share) {
            EH_PUSH(pool, used, eh_format(pool, "%s %.0f%%", part->name, 100 * part->share));
            last = part->name;
        } else {
            EH_PUSH(pool, unused, part->name);
        }
    }
    if (used.count == 1)
        return eh_format(pool, "None of them beats %s, so it needs no mixing.", last);
    return eh_format(pool,
                     "The mix that cannot be beaten%s is %s, picked afresh for each game.%s%s",
                     players > 2 ? ", going by two at a time," : "",
                     eh_join_words(pool, used, "and"), doubt_words(pool, cycle, used.count),
                     unused.count ? eh_format(pool, " It has no place for %s.",
                                              eh_join_words(pool, unused, "or"))
                                  : "");
}

void eh_say_role_cycle(eh_page *page, eh_part_kind kind, const eh_cell_result *cell)
{
    if (cell->cycle)
        eh_say(page, kind, "The roles form a cycle: %s. %s",
               eh_cycle_words(&page->pool, cell->cycle),
               eh_mix_words(&page->pool, cell->cycle, cell->setup.players));
}
