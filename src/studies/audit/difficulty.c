/* How hard is a co-operative game at each player count, and is that the game or the agents? */
#include "agents/mcts_tree.h"
#include "core/words.h"
#include "studies/audit/finding.h"

#include <math.h>
#include <string.h>

static const eh_limits hard_limits = {-1, {0.10, 0.02, NAN}};
static const eh_limits easy_limits = {1, {0.50, 0.75, 0.90}};
static const eh_limits mastered_limits = {1, {0.90, 0.97, NAN}};
static const eh_limits count_limits = {1, {0.15, 0.30, 0.50}};
static const eh_limits search_limits = {1, {EH_SHARE_MARGIN, NAN, NAN}};

enum { LESS_SEARCH = 4 };

static const char *with_less_search(eh_pool *pool, const eh_player *player)
{
    eh_strings pieces = eh_split_bare(pool, player->text, ':');
    eh_strings kept = {0};

    EH_EACH (piece, pieces)
        if (!eh_starts_with(*piece, "sims="))
            EH_PUSH(pool, kept, *piece);
    return eh_format(pool, "%s:sims=%d", eh_join(pool, kept, ":"),
                     player->options[EH_OPTION_SIMS].whole / LESS_SEARCH);
}

/* `own` becomes the trial of the strongest agent with less search, if it searches. */
static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    const eh_trial *top = NULL;

    EH_EACH (table, audit->tables)
        if ((*table)->cell->players == audit->players && (*table)->strength->searches)
            top = *table;
    if (!top || !top->cell->game->cooperative ||
        top->cell->lineup[0].options[EH_OPTION_SIMS].whole < LESS_SEARCH)
        return true;

    const char *agent = with_less_search(audit->pool, &top->cell->lineup[0]);
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, agent, agent);
    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;
    EH_EACH (table, audit->tables)
        if ((*table)->cell->players == audit->players &&
            strcmp((*table)->strength->agent, cell->lineup[0].text) == 0)
            *own = *table;
    if (!*own)
        *own = eh_audit_trial(audit, cell, top->strength, 1);
    return true;
}

static eh_estimate won_at(const eh_trial *table)
{
    return eh_trial_figure(table, table->cell->figures.won);
}

static eh_estimate gain_of(const eh_trial *higher, const eh_trial *lower)
{
    return eh_gap_between(won_at(higher), won_at(lower));
}

static eh_trials tables_of(const eh_audit *audit, int players)
{
    eh_trials all = eh_audit_tables(audit, players);
    eh_trials kept = {0};

    EH_EACH (table, all)
        if (eh_trial_has_winners(*table))
            EH_PUSH(audit->pool, kept, *table);
    return kept;
}

static void add(eh_audit *audit, eh_finding finding)
{
    finding.figure = EH_FIGURE(EH_GAMES_WON);
    finding.evidence = finding.evidence ? finding.evidence : "difficulty";
    finding.command = eh_dig(audit, "run", finding.trial, 1, "");
    EH_PUSH(audit->pool, audit->findings, finding);
}

static const char *loss_words(eh_pool *pool, const eh_trial *table)
{
    const eh_game *game = table->cell->game;
    eh_strings losses = {0};

    if (game->loss_count == 1 && eh_same_name(game->losses[0], EH_PLAIN_LOSS))
        return "";
    for (int loss = 0; loss < game->loss_count; loss++)
        if (eh_trial_figure(table, table->cell->figures.losses + loss).mean > 0)
            EH_PUSH(pool, losses,
                    eh_format(pool, "\"%s\" in %s", game->losses[loss],
                              eh_effect_words(
                                  pool, eh_trial_figure(table, table->cell->figures.losses + loss),
                                  EH_PERCENT)));
    return losses.count ? eh_format(pool, " With %s players, the loss is %s.",
                                    table->strength->label, eh_join_words(pool, losses, "and"))
                        : "";
}

/* It is too hard only if it is so for every agent, and that says little of people unless one of
 * them is any good. Good players may well win most games, but not all. */
static void find_level(eh_audit *audit, eh_trials tables)
{
    eh_pool *pool = audit->pool;
    const eh_trial *best = tables.at[0];
    eh_severity hard = EH_HIGH;
    eh_severity easy = best->strength->random ? EH_HIGH : EH_INFO;
    eh_strings clauses = {0};

    EH_EACH (table, tables) {
        eh_estimate won = won_at(*table);

        hard = EH_MIN(hard, eh_severity_of(won, hard_limits));
        easy = EH_MIN(easy, eh_severity_of(won, easy_limits));
        best =
            won.low > won_at(best).low || (!eh_table_tells(best) && won.high >= won_at(best).mean)
                ? *table
                : best;
        EH_PUSH(pool, clauses,
                eh_format(pool, "%s wins %s", (*table)->strength->label,
                          eh_effect_words(pool, won, EH_PERCENT)));
    }

    bool tells = eh_table_tells(tables.at[tables.count - 1]);
    bool novices = eh_only_novices(audit, tables);
    eh_severity mastered = eh_severity_of(won_at(best), mastered_limits);
    const char *won = eh_percent_words(pool, won_at(best));

    hard = EH_MIN(hard, !tells ? EH_INFO : novices ? EH_LOW : EH_HIGH);

    const char *clause =
        hard       ? eh_format(pool, "the game %s too hard: the best players tried win only %s",
                         novices ? "may be" : "is", won)
        : easy     ? eh_format(pool, "the game is too easy: even random play wins %s",
                               eh_percent_words(pool, won_at(tables.at[0])))
        : mastered ? eh_format(pool, "the game is too easy: the players win %s", won)
                   : eh_format(pool, "the players beat the game %s of the time", won);

    add(audit, (eh_finding){.check = "level",
                            .severity = EH_MAX(hard, EH_MAX(easy, mastered)),
                            .unsure = !tells,
                            .trial = best,
                            .effect = won_at(best),
                            .headline = tells ? eh_headline_with(audit, best->cell->players, clause)
                                              : eh_headline_at(audit, best, clause),
                            .text = eh_format(pool, "With %s, %s.%s",
                                              eh_counted(pool, best->cell->players, "player"),
                                              eh_join_words(pool, clauses, "and"),
                                              loss_words(pool, best))});
}

static void find_counts(eh_audit *audit, eh_trials tables)
{
    const eh_trial *easiest = NULL;
    const eh_trial *hardest = NULL;

    EH_EACH (table, tables) {
        if ((*table)->strength != audit->judge)
            continue;
        easiest = !easiest || won_at(*table).mean > won_at(easiest).mean ? *table : easiest;
        hardest = !hardest || won_at(*table).mean <= won_at(hardest).mean ? *table : hardest;
    }
    if (!easiest || !hardest || easiest == hardest)
        return;

    eh_estimate gap = gain_of(easiest, hardest);

    add(audit,
        (eh_finding){
            .check = "player-count",
            .severity = eh_severity_among(audit->judge, eh_severity_of(gap, count_limits)),
            .trial = hardest,
            .effect = gap,
            .headline =
                eh_format(audit->pool, "The game is won %s of the time with %s, and %s with %d.",
                          eh_percent_words(audit->pool, won_at(easiest)),
                          eh_counted(audit->pool, easiest->cell->players, "player"),
                          eh_percent_words(audit->pool, won_at(hardest)), hardest->cell->players),
            .text = eh_format(audit->pool, "The widest gap in games won is %s, between %s and %s.",
                              eh_effect_words(audit->pool, gap, EH_POINTS),
                              eh_table_words(audit, easiest), eh_table_words(audit, hardest))});
}

static void find_search(eh_audit *audit, const eh_trial *lesser)
{
    eh_pool *pool = audit->pool;
    eh_trials tables = tables_of(audit, audit->players);
    const eh_trial *top = NULL;

    EH_EACH (table, tables)
        top = (*table)->strength->searches ? *table : top;
    if (!top || !lesser || lesser == top || !eh_trial_has_winners(lesser))
        return;

    const eh_trial *pair[] = {lesser, top};
    eh_estimate gain = gain_of(top, lesser);
    eh_severity severity = eh_severity_of(gain, search_limits);
    eh_evidence *points = eh_evidence_add(audit, (eh_evidence){.name = "search",
                                                               .title = "What more search gains",
                                                               .axis = "Games won (%)",
                                                               .share = true});

    for (int i = 0; i < EH_COUNT(pair); i++)
        eh_evidence_add_point(audit, points, pair[i]->cell->lineup[0].text, NULL, won_at(pair[i]));
    add(audit, (eh_finding){
                   .check = "search",
                   .severity = severity,
                   .trial = top,
                   .effect = gain,
                   .depends_on_agents = severity > EH_INFO,
                   .evidence = "search",
                   .headline = severity ? "Good players may find the game easier than these did."
                                        : "Thinking for longer is not shown to win more games.",
                   .text = eh_format(
                       pool, "%s: from %s to %s, it changes by %s.%s",
                       severity ? "More search still raises the win rate"
                                : "More search is not shown to raise the win rate by over 1 in 100",
                       lesser->cell->lineup[0].text, top->strength->agent,
                       eh_effect_words(pool, gain, EH_POINTS | EH_SIGNED),
                       severity ? " These rates therefore measure the agents, and good players may "
                                  "find the game easier."
                                : "")});
}

static void conclude(eh_audit *audit, void *own)
{
    eh_trials all = tables_of(audit, 0);

    if (!audit->main->cell->game->cooperative || !all.count)
        return;

    eh_evidence *points =
        eh_evidence_add(audit, (eh_evidence){.name = "difficulty",
                                             .title = "Difficulty by player count and skill",
                                             .axis = "Games won (%)",
                                             .share = true});

    EH_EACH (table, all)
        eh_evidence_add_point(audit, points,
                              eh_counted(audit->pool, (*table)->cell->players, "player"),
                              (*table)->strength->agent, won_at(*table));

    eh_counts counts = eh_audit_counts(audit);

    EH_EACH (players, counts) {
        eh_trials tables = tables_of(audit, *players);

        if (tables.count)
            find_level(audit, tables);
    }
    find_counts(audit, all);
    find_search(audit, own);
}

const eh_topic eh_difficulty_topic = {"difficulty", .prepare = prepare, .conclude = conclude};
