#include "engine/counters.h"

int eh_counted_kinds(const eh_cell *cell)
{
    return cell->counts_choices ? EH_MIN(cell->repertoire->kinds.count, EH_COUNTED_KINDS) : 0;
}

int eh_counted_options(const eh_cell *cell)
{
    return cell->counts_choices ? EH_MIN(cell->repertoire->options.count, EH_COUNTED_OPTIONS) : 0;
}

static int counted_cards(const eh_cell *cell)
{
    return cell->counts_choices ? cell->deck.count : 0;
}

int eh_card_counter_column(const eh_cell *cell, int card, eh_card_counter counter)
{
    return cell->figures.counters + card * EH_CARD_COUNTERS + (int)counter;
}

int eh_kind_counter_column(const eh_cell *cell, int kind, eh_option_counter counter)
{
    return eh_card_counter_column(cell, counted_cards(cell), 0) + kind * EH_OPTION_COUNTERS +
           (int)counter;
}

int eh_option_counter_column(const eh_cell *cell, int option, eh_option_counter counter)
{
    return eh_kind_counter_column(cell, eh_counted_kinds(cell) + option, counter);
}

int eh_restriction_column(const eh_cell *cell, int entry, int restriction,
                          eh_restriction_counter counter)
{
    for (int earlier = 0; earlier < entry; earlier++)
        restriction += cell->lineup[earlier].restrictions.count;
    return eh_option_counter_column(cell, eh_counted_options(cell), 0) +
           restriction * EH_RESTRICTION_COUNTERS + (int)counter;
}

static void add_names(eh_pool *pool, eh_strings *names, const char *subject, int count,
                      const char *const *counters)
{
    for (int i = 1; i <= count; i++)
        for (const char *const *counter = counters; *counter; counter++)
            EH_PUSH(pool, *names, eh_format(pool, "%s.%s.%d", *counter, subject, i));
}

eh_strings eh_counter_names(eh_pool *pool, const eh_cell *cell)
{
    static const char *const of_cards[] = {"offers", "takes", "take_turns", "takers", NULL};
    static const char *const of_options[] = {"offers", "picks", "opening_offers", "opening_picks",
                                             NULL};
    static const char *const of_restrictions[] = {"applied", "yielded", NULL};
    eh_strings names = {0};

    if (!cell->repertoire)
        return names;
    add_names(pool, &names, "card", counted_cards(cell), of_cards);
    add_names(pool, &names, "kind", eh_counted_kinds(cell), of_options);
    add_names(pool, &names, "option", eh_counted_options(cell), of_options);
    for (int entry = 0; entry < cell->players; entry++)
        add_names(pool, &names, eh_format(pool, "agent%d", entry + 1),
                  cell->lineup[entry].restrictions.count, of_restrictions);
    return names;
}
