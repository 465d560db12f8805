/* The game is played twice with the same dice and moves, once with two cards swapped that the mover
 * has not seen. Up to the decision, nothing that the mover is shown may differ. The cards are then
 * swapped back, as a look-ahead might deal them, and from there nothing at all may differ. */
#include "script/lua/leak.h"

#include "core/words.h"
#include "engine/features.h"
#include "engine/table.h"
#include "script/lua/card_tracker.h"

#include <stdlib.h>
#include <string.h>

enum { LATEST_DECISION = 400, MOVES_AFTER = 60, MOVES_A_VIEW = 8 };

typedef struct {
    eh_table table;
    eh_streams streams;
    eh_error error;
    eh_text story, text;
    eh_features features;
    eh_card_tracker tracker;
} playing;

typedef struct {
    int mover;
    eh_action action;
    uint64_t layout;
    eh_rng chance;
} step;

typedef struct {
    eh_pool *pool;
    const eh_cell *cell;
    uint64_t seed, index;
    eh_rng rng;
    playing real, other;
    bool of_secret; /* the swap at hand, and not of cards */
    step steps[LATEST_DECISION + 1];
} hunt;

static int mover_of(playing *at)
{
    return at->table.cell->game->mover(&at->table.context, at->table.state);
}

static int list_actions(playing *at)
{
    return at->table.cell->game->actions(&at->table.context, at->table.state, at->table.actions);
}

static eh_action decide(playing *at)
{
    int seat = mover_of(at);

    return eh_table_decide(&at->table, seat, list_actions(at), &at->streams.choice);
}

static void apply(playing *at, eh_action action)
{
    at->table.cell->game->apply(&at->table.context, at->table.state, action, &at->streams.chance);
}

static bool offers(playing *at, eh_action action)
{
    for (int i = list_actions(at); i--;)
        if (at->table.actions[i] == action)
            return true;
    return false;
}

static void start(const hunt *self, playing *at, eh_swap swap)
{
    memset(&at->tracker, 0, sizeof at->tracker);
    at->tracker.swap = swap;
    at->error.status = EH_OK;
    eh_text_clear(&at->story);
    at->streams = eh_table_start(&at->table, self->seed, self->index);
}

/* Stops at that decision, with its move chosen but not made. Returns how many it has come to. */
static int lead(hunt *self, int decision)
{
    playing *real = &self->real;

    start(self, real, (eh_swap){0});
    for (int at = 0;; at++) {
        int mover = mover_of(real);

        if (mover == EH_OVER)
            return at;

        eh_action action = decide(real);

        self->steps[at] =
            (step){mover, action, eh_tracker_layout(&real->table, action), real->streams.chance};
        if (at == decision)
            return at + 1;
        apply(real, action);
    }
}

/* False if the swap makes a move illegal, or changes who moves or where a card goes. All can see
 * that, so it is the rules that tell the cards apart. */
static bool follow(hunt *self, int decision, eh_swap swap)
{
    playing *other = &self->other;

    start(self, other, swap);
    for (int at = 0;; at++) {
        const step *led = &self->steps[at];

        if (mover_of(other) != led->mover ||
            memcmp(&other->streams.chance, &led->chance, sizeof led->chance) != 0)
            return false;
        /* At the decision itself, the options are under test. */
        if (at == decision)
            return eh_tracker_layout(&other->table, 0) == eh_tracker_layout(&self->real.table, 0);
        if (!offers(other, led->action) ||
            eh_tracker_layout(&other->table, led->action) != led->layout)
            return false;
        apply(other, led->action);
    }
}

/* The first line in which two texts differ, in words; NULL if none does. */
static const char *difference(eh_pool *pool, const eh_text *real, const eh_text *other)
{
    const char *a = eh_text_string(real);
    const char *b = eh_text_string(other);
    size_t line = 0;

    if (strcmp(a, b) == 0)
        return NULL;
    for (size_t i = 0; a[i] == b[i]; i++)
        line = a[i] == '\n' ? i + 1 : line;
    a = eh_tidy(pool, eh_format(pool, "%.*s", (int)strcspn(a + line, "\n"), a + line));
    b = eh_tidy(pool, eh_format(pool, "%.*s", (int)strcspn(b + line, "\n"), b + line));
    return eh_format(pool, "%s becomes %s", *a ? eh_format(pool, "\"%s\"", a) : "nothing",
                     *b ? eh_format(pool, "\"%s\"", b) : "nothing");
}

static const eh_text *view_of(playing *at, int viewer)
{
    eh_text_clear(&at->text);
    at->table.cell->game->position_text(&at->table.ahead, at->table.state, viewer, &at->text);
    return &at->text;
}

/* Or the outcome, once the game is over. */
static const eh_text *options_of(playing *at)
{
    eh_table *table = &at->table;
    eh_outcome outcome = {0};

    eh_text_clear(&at->text);
    if (mover_of(at) == EH_OVER) {
        table->cell->game->outcome(&table->context, table->state, &outcome);
        eh_text_add(&at->text, "the end");
        for (int seat = 0; seat < table->cell->players; seat++)
            if (outcome.share[seat])
                eh_text_add(&at->text, ", player %d wins", seat + 1);
        return &at->text;
    }
    eh_text_add(&at->text, "player %d may choose", mover_of(at) + 1);
    for (int count = list_actions(at), i = 0; i < count; i++) {
        eh_text_add(&at->text, "%s ", i ? "," : "");
        table->cell->game->action_text(&table->ahead, table->state, table->actions[i], &at->text);
    }
    return &at->text;
}

typedef enum { STORY, OPTIONS, VIEW, WAYS } way;

static const char *differs_in(hunt *self, way through, int viewer)
{
    playing *real = &self->real;
    playing *other = &self->other;

    if (through == STORY)
        return difference(self->pool, &real->story, &other->story);
    if (through == OPTIONS)
        return difference(self->pool, options_of(real), options_of(other));
    return difference(self->pool, view_of(real, viewer), view_of(other, viewer));
}

static const char *shown_leak(hunt *self, int seat)
{
    const char *noun = self->of_secret ? "secret" : "card";
    const char *const words[WAYS][2] = {
        [STORY] = {"the story that all players hear",
                   eh_format(
                       self->pool,
                       "Pass say() the %s itself, which then reads \"a %s\" while it is hidden",
                       noun, noun)},
        [OPTIONS] = {"the options",
                     eh_format(self->pool,
                               "Offer the %s itself, and look at it only once it is chosen", noun)},
        [VIEW] = {"what that player is shown",
                  "All players see a player's fields, and show() must keep to what its player "
                  "knows"}};

    for (way through = STORY; through < WAYS; through++) {
        const char *found = differs_in(self, through, seat);

        if (found)
            return eh_format(self->pool,
                             "changes %s: %s. %s; or reveal() the %s if the rules show it.",
                             words[through][0], found, words[through][1], noun);
    }
    return NULL;
}

static const eh_features *features_of(playing *at)
{
    eh_table *table = &at->table;
    int count = list_actions(at);

    at->features.spelling = true;
    eh_observe(table->cell->game, &table->ahead, table->state, table->actions, count,
               &at->features);
    return &at->features;
}

static const char *observed_leak(hunt *self)
{
    const char *name = self->cell->observed ? eh_features_difference(features_of(&self->real),
                                                                     features_of(&self->other))
                                            : NULL;

    return name ? eh_format(self->pool,
                            "changes what the learner sees, in \"%s\". So a variable holds "
                            "something that was read from a %s itself, or "
                            "let the variable go out of scope before another player chooses.",
                            eh_tidy(self->pool, name),
                            self->of_secret ? "secret. Keep the secret"
                                            : "hidden card. Keep the card")
                : NULL;
}

static const char *kept_leak(hunt *self, eh_action action)
{
    const char *found = NULL;

    eh_tracker_swap_back(&self->other.table);
    for (int moves = 0; !found && moves < MOVES_AFTER; moves++) {
        eh_text_clear(&self->real.story);
        eh_text_clear(&self->other.story);
        apply(&self->real, action);
        apply(&self->other, action);
        if (self->other.error.status && !self->real.error.status)
            found =
                eh_format(self->pool, "it fails with \"%.*s\"",
                          (int)strcspn(self->other.error.message, "\n"), self->other.error.message);

        bool over = mover_of(&self->real) == EH_OVER;

        /* A view is slow to write, and a difference in one tends to stay. */
        for (way through = STORY; !found && through < WAYS; through++)
            if (through != VIEW || over || moves % MOVES_A_VIEW == 0)
                found = differs_in(self, through, EH_SPECTATOR);
        if (over)
            break;
        action = decide(&self->real);
    }
    if (found && self->of_secret)
        return eh_format(self->pool,
                         "changes the game even after it is put right: %s. So a variable holds "
                         "something that was read from the secret, and agents that look ahead will "
                         "know it. Keep the secret itself, and read its value when it is needed.",
                         found);
    return found ? eh_format(self->pool,
                             "changes the game even after they are swapped back: %s. So a variable "
                             "holds something that was read from a hidden card, and agents that "
                             "look ahead will know it. Keep the card itself, and read its columns "
                             "when they are needed.",
                             found)
                 : NULL;
}

static const char *try_decision(hunt *self, int decision, int *tested)
{
    const char *const *names = self->cell->deck.names;

    lead(self, decision);

    const step *at = &self->steps[decision];
    eh_swap swap = eh_tracker_pick(self->pool, &self->real.table, &self->rng);

    self->of_secret = swap.secret_words != NULL;
    if (!(swap.shuffle || self->of_secret) || !follow(self, decision, swap))
        return NULL;
    ++*tested;

    const char *leak = shown_leak(self, at->mover);

    leak = leak ? leak : observed_leak(self);
    leak = leak ? leak : kept_leak(self, at->action);
    /* The real game's own errors are reported elsewhere. */
    if (!leak || self->real.error.status)
        return NULL;
    if (self->of_secret)
        return eh_format(self->pool, "At move %d, player %d has not seen %s %s", decision + 1,
                         at->mover + 1, swap.secret_words, leak);
    return eh_format(self->pool,
                     "At move %d, player %d has seen neither %s (in %s) nor %s (in %s). Yet "
                     "swapping the two in the shuffle %s",
                     decision + 1, at->mover + 1, names[swap.rows[0]], swap.places[0],
                     names[swap.rows[1]], swap.places[1], leak);
}

static bool sit_down(playing *at, const eh_cell *cell)
{
    if (!eh_table_open(&at->table, cell, NULL, &at->error))
        return false;
    at->table.notes.story = &at->story;
    ((eh_machine *)at->table.context.local)->tracker = &at->tracker;
    return true;
}

static void get_up(playing *at)
{
    eh_table_close(&at->table);
    eh_text_free(&at->story);
    eh_text_free(&at->text);
    eh_features_free(&at->features);
}

const char *eh_find_leak(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t index,
                         int tries, int *tested)
{
    hunt *self = eh_allocate(1, sizeof *self);
    const char *leak = NULL;

    self->pool = pool;
    self->cell = cell;
    self->seed = seed;
    self->index = index;
    self->rng = eh_streams_of(~seed, index).choice;

    int decisions = sit_down(&self->real, cell) && sit_down(&self->other, cell)
                        ? lead(self, LATEST_DECISION)
                        : 0;

    /* The longer two games run side by side, the likelier a swap is to part them in public. */
    for (int tried = 0; decisions && !leak && tried < tries; tried++)
        leak = try_decision(
            self, eh_rng_below(&self->rng, tried % 2 ? decisions : EH_MIN(decisions, 12)), tested);
    get_up(&self->real);
    get_up(&self->other);
    free(self);
    return leak;
}
