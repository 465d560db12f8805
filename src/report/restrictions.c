#include "report/restrictions.h"

#include "core/words.h"

enum { MOST_LINES = 3, MOST_NAMES = 4 };

/* One pattern, over all players and variants that have it. */
typedef struct {
    const char *text;
    const eh_restriction_result *first;
    double applied, yielded, games;
} pattern;

typedef EH_LIST(pattern) patterns;

static patterns patterns_of(eh_pool *pool, const eh_result *result)
{
    patterns all = {0};

    EH_RESERVE(pool, all, MOST_LINES);
    EH_EACH (cell, result->cells) {
        EH_EACH (each, cell->restrictions) {
            const char *text =
                eh_format(pool, "%s=%s", eh_restriction_names[each->kind], each->pattern);
            int found = eh_find_exact(EH_NAMES(all.at, all.count), text, 0);

            if (found < 0) {
                found = all.count;
                EH_PUSH(pool, all, (pattern){.text = text, .first = each});
            }
            all.at[found].applied += (double)each->applied;
            all.at[found].yielded += (double)each->yielded;
            all.at[found].games += (double)cell->games;
        }
    }
    return all;
}

static const char *matched_words(eh_pool *pool, const eh_restriction_result *restriction)
{
    eh_strings names = {0};

    EH_EACH (name, restriction->matched)
        if (names.count < MOST_NAMES)
            EH_PUSH(pool, names, eh_format(pool, "\"%s\"", *name));
    if (restriction->matched.count > MOST_NAMES)
        EH_PUSH(pool, names, eh_format(pool, "%d more", restriction->matched.count - MOST_NAMES));
    return names.count ? eh_join_words(pool, names, "and") : "no option of random play";
}

static const char *a_game(eh_pool *pool, double count, double games)
{
    double mean = games > 0 ? count / games : 0;

    return mean > 0 && mean < 0.01 ? "under 0.01"
                                   : eh_format(pool, mean < 10 ? "%.2g" : "%.0f", mean);
}

void eh_say_restrictions(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    patterns all = patterns_of(pool, result);
    eh_strings idle = {0};

    EH_EACH (each, all) {
        if (each->games > 0 && each->applied <= 0) {
            EH_PUSH(pool, idle, each->text);
        } else if (all.count <= MOST_LINES) {
            eh_say(page, EH_LINE, "%s matches %s; choices affected in a game: %s.%s", each->text,
                   matched_words(pool, each->first), a_game(pool, each->applied, each->games),
                   each->yielded > 0
                       ? eh_format(pool, " The ban gave way in %s more, which had nothing else.",
                                   a_game(pool, each->yielded, each->games))
                       : "");
        }
    }
    if (idle.count)
        eh_say(page, EH_CONCLUSION,
               "Warning: %s changed nothing. In these games, no such option was ever on offer "
               "beside another; `evenhand replay` shows what players choose.",
               eh_join_words(pool, idle, "and"));
}

void eh_report_restrictions(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    patterns all = patterns_of(pool, result);

    if (all.count <= MOST_LINES)
        return;
    eh_say(page, EH_HEADING, "What each restriction matched")->detail = true;

    eh_part *grid = eh_grid(page, "llrr", "Restriction|Options|Choices a game|Gave way");

    grid->detail = true;
    EH_EACH (each, all)
        EH_ROW(page, grid, each->text, matched_words(pool, each->first),
               a_game(pool, each->applied, each->games), a_game(pool, each->yielded, each->games));
}
