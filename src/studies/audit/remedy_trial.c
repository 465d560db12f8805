/* Tries a change on fresh games: does it mend the finding, and leave the rest of the game alone? */
#include "analysis/roles.h"
#include "core/words.h"
#include "studies/audit/cost.h"
#include "studies/audit/remedy.h"
#include "studies/cards/worth.h"

#include <math.h>

enum { SIDE_GAMES = 2400, DUEL_GAMES = 600, GAMES_FOR_CARDS = 600, MOST_CHOSEN = 1 };

/* Of the seconds for fresh games. */
static const double main_part = 0.6;
static const double skill_part = 0.12;

static const double slack = 0.25;      /* of the margin: fresh games may fall so far outside */
static const double least_skill = 0.6; /* of the main agent's edge on careless play before */

static const double length_to_tell = 0.1; /* a change of length that the remedy mentions */

static const char no_time[] = "there was no time to try it on fresh games";

const char *eh_case_change_words(const eh_case *at, const int *picks)
{
    eh_strings pieces = {0};

    for (int axis = 0; axis < at->space.axes.count; axis++) {
        const eh_dimension *dimension = &at->space.dimensions[axis];
        const eh_knob *knob = &dimension->knob;
        const eh_deck *deck = &at->table->cell->deck;
        bool other = knob->card >= 0 && !at->card;

        if (dimension->choices[picks[axis]].changed)
            EH_PUSH(at->pool, pieces,
                    eh_format(at->pool, "%s %s%s%s, not %s",
                              knob->card < 0 ? knob->key : deck->columns[knob->column].name,
                              dimension->choices[picks[axis]].value.text, other ? " for " : "",
                              other ? deck->names[knob->card] : "", knob->now.text));
    }
    return eh_join(at->pool, pieces, ", and ");
}

static double strength_of(const eh_card_verdict *card)
{
    return eh_card_measure_of(card, eh_leading_measure(card)).mean;
}

/* What its verdict rests on. */
static void want(const eh_case *at, const eh_card_verdict *card, eh_recipe *recipe)
{
    const char *name =
        card ? eh_figure_spelt(at->pool, EH_FIGURE(card->chosen ? EH_CARD_WORTH : EH_TOTAL_POWER,
                                                   .subject = card->card))
                   .name
             : NULL;

    if (name && eh_find(EH_NAMES(recipe->wanted.at, recipe->wanted.count), name) < 0)
        EH_PUSH(at->pool, recipe->wanted, name);
}

/* With the card's own rival, and as many of the strongest others as there is time for. A worth
 * costs a learner two trainings, so it gets few. */
static eh_recipe with_cards(const eh_case *at, double seconds)
{
    eh_card_verdicts cards = at->audit->result->cards;
    const eh_cell *cell = at->table->cell;
    double room = seconds / eh_cell_cost(at->audit, cell) / GAMES_FOR_CARDS - 2;
    eh_recipe recipe = at->recipe;
    int chosen = 0;

    recipe.wanted = (eh_strings){0};
    if (!cards.count || cell->players != at->audit->players)
        return recipe;
    recipe.watched = recipe.counts_choices = true;
    EH_EACH (figure, at->recipe.wanted)
        EH_PUSH(at->pool, recipe.wanted, *figure);
    want(at, at->card, &recipe);
    if (at->card && at->card->rivals)
        want(at, eh_verdict_on(cards, at->card->rivals->bar), &recipe);
    /* A change of the rules needs its games for its own figure. */
    room = at->card ? room : fmin(room, room * GAMES_FOR_CARDS / eh_case_games(at, 0.3));
    EH_EACH (card, cards)
        if (card != at->card && !card->staple && card->rivals && strength_of(card) > 0 &&
            recipe.wanted.count < room &&
            !(card->chosen && cell->lineup->learns && chosen++ >= MOST_CHOSEN))
            want(at, card, &recipe);
    /* A card that nobody took may be the next favourite. */
    EH_EACH (card, cards)
        if (card->chosen && eh_flag_of(card) == EH_CARD_UNUSED && !cell->lineup->learns &&
            recipe.wanted.count < room)
            want(at, card, &recipe);
    return recipe;
}

/* The rival that a card which was too strong has come down to, or NULL. */
static const eh_card_verdict *peer_among(const eh_case *at, eh_card_verdicts after)
{
    const eh_card_verdict *own = at->card ? eh_verdict_on(after, at->card->card) : NULL;
    const eh_card_verdict *peer = NULL;
    double least = (double)INFINITY;

    if (!own || !own->rivals || eh_flag_of(at->card) != EH_CARD_DOMINANT)
        return NULL;
    EH_EACH (name, own->rivals->cards) {
        const eh_card_verdict *card = eh_verdict_on(after, *name);
        eh_estimate mine = eh_card_measure_of(own, eh_leading_measure(own));
        eh_estimate theirs = eh_card_measure_of(card, eh_leading_measure(card));
        double gap = fabs(mine.mean - theirs.mean);

        if (card->copies == own->copies && gap < least &&
            gap < at->goal.margin / 2 + sqrt(mine.se * mine.se + theirs.se * theirs.se)) {
            peer = card;
            least = gap;
        }
    }
    return peer;
}

/* Players who lose their favourite turn to the next best card. If that is too strong as well, any
 * cure would show it, so it goes in *uncovered and is no harm. */
static const char *card_harm(const eh_case *at, eh_card_verdicts after, const char **uncovered)
{
    EH_EACH (card, after) {
        const eh_card_verdict *old = eh_verdict_on(at->audit->result->cards, card->card);
        eh_card_flag flag = eh_flag_of(card);

        if (old && old == at->card && flag == EH_CARD_DOMINANT && !peer_among(at, after))
            return eh_format(at->pool, "%s is %s too strong", card->card,
                             eh_flag_of(old) == flag ? "still" : "then");
        if (old && old == at->card &&
            (flag == EH_CARD_DEAD || flag == EH_CARD_UNUSED || flag == EH_CARD_HARMFUL))
            return eh_format(at->pool, "%s is then hardly worth having", card->card);
        if (!old || old == at->card || eh_flag_of(old) == flag)
            continue;
        if (flag == EH_CARD_DOMINANT &&
            !(eh_card_measure_of(card, eh_leading_measure(card)).low <= strength_of(old))) {
            if (!at->card || !at->card->chosen || !card->chosen ||
                eh_flag_of(at->card) != EH_CARD_DOMINANT)
                return eh_format(at->pool, "%s becomes too strong", card->card);
            *uncovered = *uncovered ? *uncovered : card->card;
        }
        if (flag == EH_CARD_HARMFUL && card->total_power.high < old->total_power.low)
            return eh_format(at->pool, "%s then hurts its owner", card->card);
    }
    return NULL;
}

/* A game of pure luck is fair too. */
static const char *skill_harm(eh_case *at, const int *picks, double seconds)
{
    const eh_cell *cell = at->table->cell;
    eh_goal goal = {.figure = "win_share.agent1"};

    if (cell->all_random || cell->players == 1 || cell->game->cooperative)
        return NULL;

    eh_recipe recipe =
        eh_audit_recipe(at->audit, cell->players, at->table->strength->agent, eh_random_agent.name);

    recipe.origin = at->recipe.origin;
    recipe.adaptations = 1;

    eh_stage *duel = eh_stage_open(at, recipe, (eh_goals){&goal, 1, 1}, seconds / 2, DUEL_GAMES);
    const eh_candidate *before = eh_stage_look(at, duel, at->space.home, duel->games);
    const eh_candidate *after = eh_stage_look(at, duel, picks, duel->games);
    double fair = eh_trial_fair_share(at->table);

    if (!before || !after)
        return NULL;
    return before->readings->parts->low > fair &&
                   after->readings->parts->high - fair <
                       least_skill * (before->readings->parts->mean - fair)
               ? "good play then counts for much less"
               : NULL;
}

/* At the strongest table of each other number of players; *skipped if one had no time. */
static const char *harm_elsewhere(eh_case *at, const int *picks, double seconds, bool *skipped)
{
    const eh_game *game = at->table->cell->game;

    for (int players = game->min_players; players <= game->max_players; players++) {
        eh_trials tables = eh_audit_tables(at->audit, players);

        if (players == at->table->cell->players || !tables.count)
            continue;

        const eh_trial *table = tables.at[tables.count - 1];
        eh_stage *stage =
            eh_stage_open(at, eh_case_recipe(at, table), (eh_goals){0},
                          seconds / (game->max_players - game->min_players), SIDE_GAMES);
        const eh_candidate *after = eh_stage_look(at, stage, picks, stage->games);
        const char *harm = after ? eh_case_harm(at, table->job, &after->job) : NULL;

        if (stage->games && eh_race_enter(&stage->race, picks)->fate != EH_ACCEPTED)
            harm = "the game cannot be played";
        if (harm)
            return eh_format(at->pool, "with %s, %s", eh_counted(at->pool, players, "player"),
                             harm);
        *skipped |= !after;
    }
    return NULL;
}

static const char *outcome_words(const eh_case *at, const eh_remedy *remedy, const char *name,
                                 double zero)
{
    eh_pool *pool = at->pool;
    eh_estimate both[] = {remedy->before, remedy->after};
    eh_figure_kind kind = remedy->figure.kind;
    bool power = kind == EH_CARD_POWER || kind == EH_TOTAL_POWER;
    const char *words[2];

    for (int i = 0; i < 2; i++) {
        both[i].mean =
            kind == EH_CARD_WORTH ? at->card->ceiling - both[i].mean : both[i].mean + zero;
        words[i] = eh_amount_words(pool, both[i], power ? EH_IN_100 : EH_PERCENT);
    }
    if (kind == EH_CARD_WORTH)
        return eh_format(pool, "a player who may not take it then wins %s instead of %s", words[1],
                         words[0]);
    if (power)
        return eh_format(pool, "%s then adds %s to its player's wins instead of %s",
                         kind == EH_CARD_POWER && at->card->copies > 1 ? "one copy" : "it",
                         words[1], words[0]);
    return eh_format(pool, "%s %s instead of %s",
                     kind == EH_GAMES_WON ? "the players then win"
                     : name               ? eh_format(pool, "%s then wins", name)
                            : eh_format(pool, "seat %d then wins", remedy->figure.number),
                     words[1], words[0]);
}

/* The finding's own seat, side or role, or else the part that was farthest out. */
static eh_estimate own_part(const eh_case *at, const eh_reading *reading, int worst)
{
    int index = at->finding->subject.index;

    if (at->card || eh_kind_of_goal(&at->goal) == EH_MATCHUPS_GOAL || !eh_kind_of_goal(&at->goal))
        return reading->parts[worst];
    return index < reading->count ? reading->parts[index] : eh_negated(reading->parts[0]);
}

static bool is_mended(eh_case *at, const eh_reading *before, const eh_reading *after, bool has_peer)
{
    eh_goals goals = {&at->goal, 1, 1};
    int part = eh_worst_part(&at->goal, before);
    eh_estimate a = before->parts[part];
    eh_estimate b = after->parts[part];
    bool dominant = at->card && eh_flag_of(at->card) == EH_CARD_DOMINANT;

    /* Whether a card still stands out is for its verdict to say, since its rivals move too. */
    return fabs(a.mean - b.mean) > 2 * sqrt(a.se * a.se + b.se * b.se) &&
           (has_peer || eh_miss(goals, after, 0) <= (dominant ? 1 : slack)) &&
           eh_miss(goals, after, 0) < eh_miss(goals, before, 0);
}

/* `skipped`: some other number of players was not tried. */
static const eh_remedy *remedy_of(const eh_case *at, const eh_candidate *after,
                                  const eh_card_verdict *peer, const char *uncovered, bool skipped)
{
    eh_pool *pool = at->pool;
    const eh_cell *cell = at->table->cell;
    const eh_finding *finding = at->finding;
    const eh_reading *before = eh_case_read(at, at->home);
    eh_goal_kind kind = eh_kind_of_goal(&at->goal);
    int worst = eh_worst_part(&at->goal, before);
    double zero = kind == EH_SIDES_GOAL ? 1.0 / cell->game->side_count
                  : kind                ? eh_fair_share(&after->job, 0)
                                        : 0;
    eh_remedy *remedy = EH_NEW(pool, eh_remedy, 1);
    eh_text text = {0};

    *remedy = (eh_remedy){.settings = eh_point_settings(pool, &at->space, after->picks, true),
                          .flags = eh_point_flags(pool, &at->space, after->picks),
                          .figure = at->figure,
                          .before = own_part(at, before, worst),
                          .after = own_part(at, eh_case_read(at, after), worst)};
    if (at->card && eh_same_figure(at->figure, finding->figure) &&
        finding->trial->strength == at->table->strength)
        remedy->before = finding->effect;
    eh_text_add(&text, "Try %s: %s.", eh_case_change_words(at, after->picks),
                outcome_words(
                    at, remedy,
                    kind == EH_MATCHUPS_GOAL ? before->names[worst] : finding->subject.name, zero));
    if (peer)
        eh_text_add(&text, " That is level with %s%s.", peer->card,
                    eh_miss((eh_goals){(eh_goal[]){at->goal}, 1, 1}, after->readings, 0) > 1
                        ? ", though both stay well above most cards"
                        : "");

    eh_estimate was = eh_trial_figure(at->table, cell->figures.turns);
    eh_estimate turns =
        eh_term_estimate(&after->job, (eh_term){0, after->job.cells.at[0]->figures.turns});

    if (fabs(turns.mean - was.mean) > length_to_tell * was.mean)
        eh_text_add(&text, " A game takes %s turns instead of %s.", eh_amount_words(pool, turns, 0),
                    eh_amount_words(pool, was, 0));
    if (uncovered)
        eh_text_add(&text,
                    " Players then turn to %s, which looks too strong in its turn, so audit again.",
                    uncovered);
    eh_text_add(&text, " No %s fault showed%s.", uncovered ? "other" : "new",
                skipped ? eh_format(pool, " with %s", eh_counted(pool, cell->players, "player"))
                        : "");
    remedy->text = eh_keep(pool, &text);
    return remedy;
}

const eh_remedy *eh_case_confirm(eh_case *at, const int *picks, const char **why)
{
    double seconds = at->seconds;
    eh_recipe recipe = with_cards(at, main_part * seconds);
    eh_stage *fresh = eh_stage_open(at, recipe, (eh_goals){&at->goal, 1, 1}, main_part * seconds,
                                    eh_case_games(at, 0.2));
    const eh_candidate *before = at->home;
    eh_candidate *after = fresh->games ? eh_race_enter(&fresh->race, picks) : NULL;
    bool cards = after && after->fate == EH_ACCEPTED && recipe.watched;
    eh_card_powers powers =
        cards ? eh_card_powers_open(at->pool, &after->job, 0) : (eh_card_powers){0};
    bool skipped = false;
    const char *uncovered = NULL;

    *why = no_time;
    if (!(after = eh_stage_look(at, fresh, picks, fresh->games)))
        return NULL;

    eh_card_verdicts verdicts =
        cards ? eh_card_verdicts_of(at->pool, &powers) : (eh_card_verdicts){0};

    const eh_card_verdict *peer = peer_among(at, verdicts);

    *why = "that did not hold on fresh games";
    if (!is_mended(at, before->readings, after->readings, peer) ||
        (*why = eh_case_harm(at, &before->job, &after->job)) ||
        (*why = card_harm(at, verdicts, &uncovered)) ||
        (*why = skill_harm(at, picks, skill_part * seconds)) ||
        (*why = harm_elsewhere(at, picks, at->seconds, &skipped)) || at->audit->study->interrupted)
        return NULL;

    return remedy_of(at, after, peer, uncovered, skipped);
}
