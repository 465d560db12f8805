#include "tools/describe/report.h"

#include "core/words.h"
#include "report/cell.h"
#include "report/readings.h"

#include <string.h>

static const char *players_words(eh_pool *pool, const eh_game_listing *game)
{
    return game->min_players < game->max_players
               ? eh_format(pool, "%d to %d", game->min_players, game->max_players)
               : eh_format(pool, "%d", game->max_players);
}

/* Either may be empty. */
static const char *spaced(eh_pool *pool, const char *first, const char *second)
{
    return eh_format(pool, "%s%s%s", first, first[0] && second[0] ? " " : "", second);
}

static void add_settings(eh_page *page, eh_part *grid, const char *prefix,
                         eh_setting_listings settings)
{
    eh_pool *pool = &page->pool;

    EH_EACH (setting, settings)
        EH_ROW(page, grid, eh_format(pool, "%s%s", prefix, setting->name),
               eh_scalar_text(pool, setting->value ? *setting->value : setting->usual),
               spaced(pool, setting->help, eh_format(pool, "(%s)", setting->range)));
}

void eh_report_listing(eh_page *page, const eh_listing *all)
{
    eh_pool *pool = &page->pool;
    eh_part *games = eh_grid(page, "lll", "Game|Players|");
    eh_part *genres = eh_grid(page, "ll", "Genre|To start from: evenhand new NAME --from GENRE");
    eh_part *agents = eh_grid(page, "ll", "Agent|");
    eh_part *options = eh_grid(page, "lll", "Option|Default|");

    EH_EACH (game, all->games)
        EH_ROW(page, games, game->name, players_words(pool, game),
               eh_format(pool, "%s. %s", game->title, game->summary));
    EH_EACH (genre, all->genres)
        EH_ROW(page, genres, genre->name, eh_format(pool, "%s. %s", genre->title, genre->summary));
    EH_EACH (agent, all->agents) {
        EH_ROW(page, agents, agent->name, agent->summary);
        add_settings(page, options, eh_format(pool, "%s:", agent->name), agent->options);
    }
    add_settings(page, options, "AGENT:", all->common_options);
}

void eh_report_rules(eh_page *page, const eh_description *about, const char *rule_book)
{
    eh_pool *pool = &page->pool;
    const eh_game_listing *game = &about->game;
    const char *blurb = spaced(pool, game->summary, game->credit);
    bool solo = game->max_players == 1;

    eh_say(page, EH_TITLE, "%s, for %s player%s",
           strcmp(game->title, game->name) == 0
               ? game->name
               : eh_format(pool, "%s (%s)", game->title, game->name),
           players_words(pool, game), solo ? "" : "s");
    if (blurb[0])
        eh_say(page, EH_LINE, "%s", blurb);
    if (rule_book && rule_book[0]) {
        eh_strings paragraphs = eh_split(pool, rule_book, '\n');

        eh_say(page, EH_HEADING, "How to play, under the usual rules");
        EH_EACH (paragraph, paragraphs)
            if (**paragraph)
                eh_say(page, EH_LINE, "%s", *paragraph);
    }
    if (!solo && about->cooperative)
        eh_say(page, EH_LINE, "All players win or lose together.");
    if (about->sides.count)
        eh_say(page, EH_LINE, "A side wins: %s.", eh_join_words(pool, about->sides, "or"));
    if (about->roles.count) {
        eh_say(page, EH_HEADING, "Roles, which rotate unless --roles A,B,... fixes them");
        eh_say(page, EH_LINE, "%s", eh_join(pool, about->roles, ", "));
    }
    if (about->rules.count) {
        eh_say(page, EH_HEADING, "Rules, to change with --set RULE=VALUE");
        add_settings(page, eh_grid(page, "lll", NULL), "", about->rules);
    }
    if (about->deck.count) {
        eh_say(page, EH_HEADING, "Cards, to change with --set card.NAME.COLUMN=VALUE");
        eh_report_deck(page, about->deck);
        add_settings(page, eh_grid(page, "lll", "Column|Default|"), "", about->columns);
    }
}

void eh_report_description(eh_page *page, const eh_description *about)
{
    eh_report_rules(page, about, NULL);
    eh_report_readings(page, about->sheets);
    eh_say(page, EH_HEADING, "Figures");

    eh_part *grid = eh_grid(page, "ll", NULL);

    EH_EACH (figure, about->figures)
        if (!eh_is_card_figure(figure->id))
            EH_ROW(page, grid, figure->id.name, figure->label);
    if (about->deck.count)
        EH_ROW(page, grid, "uses.CARD, value.CARD",
               "A card's uses and their value, by all players");
}
