#include "core/added.h"

#include "core/setting.h"

#include <string.h>

int eh_rules_in_use(const eh_game *game, const eh_value *rules)
{
    int count = game->rule_count;

    while (count > EH_MAX(0, game->rule_count - game->added_rules) &&
           strcmp(rules[count - 1].text, game->rules[count - 1].usual) == 0)
        count--;
    return count;
}

static const char *default_of(const eh_game *game, const eh_value *row, int column)
{
    return game->implied ? game->implied(row, column) : game->columns[column].usual;
}

int eh_columns_in_use(const eh_game *game, const eh_value *row)
{
    int count = game->column_count;

    while (count && eh_is_added_column(game, count - 1) &&
           (!row[count - 1].text[0] ||
            strcmp(row[count - 1].text, default_of(game, row, count - 1)) == 0))
        count--;
    return count;
}

bool eh_deck_imply(eh_pool *pool, const eh_game *game, eh_deck *deck, eh_error *error)
{
    for (int card = 0; card < deck->count; card++) {
        eh_value *row = eh_deck_row(deck, card);

        for (int column = 0; column < deck->column_count; column++)
            if (eh_is_added_column(game, column) && !row[column].text[0] &&
                !eh_setting_read(pool, &deck->columns[column], default_of(game, row, column),
                                 &row[column], error))
                return false;
    }
    return true;
}
