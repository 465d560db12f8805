/* The checks on one move. */
#include "engine/conform_game.h"

#include <stdlib.h>
#include <string.h>

static size_t state_size(const eh_checked_game *trial)
{
    return trial->table->cell->shape.state_size;
}

static void *copy_state(const eh_checked_game *trial, void *to)
{
    return memcpy(to, trial->table->state, state_size(trial));
}

/* A digest of the position as `viewer` sees it, with the mover and the mover's actions. */
static uint64_t view_of(eh_checked_game *trial, const void *state, int viewer)
{
    eh_context *context = &trial->table->ahead;
    int mover = trial->game->mover(context, state);
    int count = mover == EH_OVER ? 0 : trial->game->actions(context, state, trial->listed);
    uint64_t digest = eh_digest(1, &mover, sizeof mover);

    eh_text_clear(&trial->text);
    trial->game->position_text(context, state, viewer, &trial->text);
    digest = eh_digest(digest, trial->text.data, trial->text.length);
    return eh_digest(digest, trial->listed, sizeof(eh_action) * (size_t)EH_MAX(count, 0));
}

static bool same_state(eh_checked_game *trial, const void *a, const void *b)
{
    if (!trial->table->cell->shape.state_is_name)
        return memcmp(a, b, state_size(trial)) == 0;

    uint64_t first = view_of(trial, a, EH_SPECTATOR);

    return first == view_of(trial, b, EH_SPECTATOR);
}

static const char *text_of(eh_checked_game *trial, eh_action action)
{
    eh_text_clear(&trial->text);
    trial->game->action_text(&trial->table->ahead, trial->table->state, action, &trial->text);
    return eh_text_string(&trial->text);
}

typedef struct {
    uint64_t key;
    eh_action action;
} keyed_action;

static int by_key(const void *left, const void *right)
{
    const keyed_action *a = left;
    const keyed_action *b = right;

    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->action > b->action) - (a->action < b->action);
}

/* An action that is listed twice also reads the same twice, so one sort finds both faults. */
static bool check_actions(eh_checked_game *trial)
{
    keyed_action *sorted = eh_allocate((size_t)trial->count, sizeof *sorted);
    bool sound = true;

    for (int i = 0; sound && i < trial->count; i++) {
        eh_action action = trial->table->actions[i];
        const char *text = text_of(trial, action);

        sorted[i] = (keyed_action){eh_digest(1, text, strlen(text)), action};
        sound = *text || EH_FAULT(trial, EH_FAULT_ACTION_TEXT, "Action %u has no text.", action);
    }
    qsort(sorted, (size_t)trial->count, sizeof *sorted, by_key);
    for (int i = 1; sound && i < trial->count; i++) {
        if (sorted[i].key != sorted[i - 1].key)
            continue;

        const char *text = text_of(trial, sorted[i].action);

        if (sorted[i].action == sorted[i - 1].action)
            sound = EH_FAULT(trial, EH_FAULT_ACTIONS,
                             "The action \"%s\" is offered twice, which doubles its odds.", text);
        else
            sound = EH_FAULT(trial, EH_FAULT_ACTION_TEXT,
                             "Two actions both read \"%s\", so nobody can tell them apart.", text);
    }
    free(sorted);
    return sound;
}

static bool check_value(eh_checked_game *trial)
{
    double values[EH_MAX_PLAYERS];

    if (!trial->game->value)
        return true;
    for (int seat = 0; seat < EH_MAX_PLAYERS; seat++)
        values[seat] = -1;
    trial->game->value(&trial->table->ahead, trial->table->state, values);
    for (int seat = 0; seat < trial->table->cell->players; seat++)
        if (!(values[seat] >= 0 && values[seat] <= 1))
            return EH_FAULT(trial, EH_FAULT_VALUE,
                            "The value of a position is %g for seat %d; every seat needs one from "
                            "0 to 1.",
                            values[seat], seat + 1);
    return true;
}

/* Gives the twin a state that the mover cannot tell from the real one. */
static bool check_resample(eh_checked_game *trial)
{
    const eh_game *game = trial->game;
    eh_context *context = &trial->table->ahead;
    void *sample = copy_state(trial, trial->twin->state);
    eh_error broken = {0};

    if (!game->resample)
        return true;
    game->resample(context, sample, trial->seat, &trial->rng);
    if (view_of(trial, sample, trial->seat) != view_of(trial, trial->table->state, trial->seat))
        return EH_FAULT(trial, EH_FAULT_RESAMPLE,
                        "Dealing the hidden things again changes what seat %d sees or may do: its "
                        "view shows a secret, or something that it knows was dealt again.",
                        trial->seat + 1);
    if (game->verify && !game->verify(context, sample, &broken))
        return EH_FAULT(trial, EH_FAULT_RESAMPLE,
                        "After the hidden things are dealt again, the game's own check fails: %s.",
                        broken.message);

    eh_rng same = trial->rng;

    /* Two states that look alike to the seat, and the same dice. */
    memcpy(trial->copy, sample, state_size(trial));
    game->resample(context, trial->copy, trial->seat, &same);
    game->resample(context, copy_state(trial, sample), trial->seat, &trial->rng);
    return same_state(trial, sample, trial->copy) ||
           EH_FAULT(trial, EH_FAULT_RESAMPLE,
                    "How the hidden things are dealt again for seat %d depends on where they "
                    "really are. Put them in a fixed order before shuffling.",
                    trial->seat + 1);
}

static bool check_policy(eh_checked_game *trial)
{
    eh_table *table = trial->table;
    eh_rng same = trial->rng;
    bool legal = false;

    if (!trial->game->policy)
        return true;

    eh_action action = trial->game->policy(&table->ahead, table->state, &trial->rng);

    for (int i = 0; i < trial->count; i++)
        legal |= table->actions[i] == action;
    if (!legal)
        return EH_FAULT(trial, EH_FAULT_POLICY,
                        "The play-out policy picks action %u, which is not legal.", action);
    return action == trial->game->policy(&table->ahead, trial->twin->state, &same) ||
           EH_FAULT(trial, EH_FAULT_POLICY,
                    "The play-out policy depends on something that seat %d cannot see.",
                    trial->seat + 1);
}

static bool check_features(eh_checked_game *trial)
{
    eh_table *table = trial->table;
    const void *states[] = {table->state, trial->twin->state};

    if (!table->cell->observed)
        return true;
    for (int i = 0; i < EH_COUNT(states); i++) {
        trial->seen[i].spelling = true;
        if (!eh_observe(trial->game, &table->ahead, states[i], table->actions, trial->count,
                        &trial->seen[i]))
            return false;
    }
    return eh_features_digest(&trial->seen[0]) == eh_features_digest(&trial->seen[1]) ||
           EH_FAULT(trial, EH_FAULT_PEEK,
                    "The learner's feature \"%s\" changes with something that seat %d cannot see.",
                    eh_features_difference(&trial->seen[0], &trial->seen[1]), trial->seat + 1);
}

static bool check_choice(eh_checked_game *trial, eh_action *action)
{
    eh_table *table = trial->table;
    eh_rng same = trial->streams.choice;

    memcpy(trial->twin->actions, table->actions, sizeof(eh_action) * (size_t)trial->count);
    *action = eh_table_decide(table, trial->seat, trial->count, &trial->streams.choice);
    return *action == eh_table_decide(trial->twin, trial->seat, trial->count, &same) ||
           EH_FAULT(trial, EH_FAULT_PEEK,
                    "The agent %s chooses \"%s\", but not if only what seat %d cannot see is "
                    "changed.",
                    table->cell->lineup[table->seated[trial->seat]].text, text_of(trial, *action),
                    trial->seat + 1);
}

bool eh_trial_move(eh_checked_game *trial, eh_action *action)
{
    eh_table *table = trial->table;
    uint64_t notes = eh_digest_notes(1, table);
    uint64_t view = view_of(trial, table->state, EH_SPECTATOR);
    eh_rng same = trial->streams.chance;

    copy_state(trial, trial->before);
    if (!check_actions(trial) || !check_value(trial) || !check_resample(trial) ||
        !check_policy(trial) || !check_features(trial) || !check_choice(trial, action) ||
        trial->error->status)
        return false;
    trial->game->apply(&table->ahead, copy_state(trial, trial->copy), *action, &same);
    if (memcmp(trial->before, table->state, state_size(trial)) != 0 ||
        notes != eh_digest_notes(1, table) || view != view_of(trial, table->state, EH_SPECTATOR))
        return EH_FAULT(trial, EH_FAULT_COPY,
                        "Looking ahead changed the real game or its notes. A state must hold all "
                        "that changes, and no pointers.");

    view = view_of(trial, trial->copy, EH_SPECTATOR);
    trial->game->apply(&table->context, table->state, *action, &trial->streams.chance);
    return (view == view_of(trial, table->state, EH_SPECTATOR) &&
            memcmp(&same, &trial->streams.chance, sizeof same) == 0) ||
           EH_FAULT(trial, EH_FAULT_COPY,
                    "The same move with the same dice leads elsewhere in a copy of the game.");
}
