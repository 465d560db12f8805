/* The checks on one move. */
#include "engine/conform_game.h"

#include <stdlib.h>
#include <string.h>

static size_t state_size(const eh_checked_game *check)
{
    return check->table->cell->shape.state_size;
}

static void *copy_state(const eh_checked_game *check, void *to)
{
    return memcpy(to, check->table->state, state_size(check));
}

/* A digest of the position as `viewer` sees it, with the mover and the mover's actions. */
static uint64_t view_of(eh_checked_game *check, const void *state, int viewer)
{
    eh_context *context = &check->table->ahead;
    int mover = check->game->mover(context, state);
    int count = mover == EH_OVER ? 0 : check->game->actions(context, state, check->listed);
    uint64_t digest = eh_digest(1, &mover, sizeof mover);

    eh_text_clear(&check->text);
    check->game->position_text(context, state, viewer, &check->text);
    digest = eh_digest(digest, check->text.data, check->text.length);
    return eh_digest(digest, check->listed, sizeof(eh_action) * (size_t)EH_MAX(count, 0));
}

static bool same_state(eh_checked_game *check, const void *a, const void *b)
{
    if (!check->table->cell->shape.state_is_name)
        return memcmp(a, b, state_size(check)) == 0;

    uint64_t first = view_of(check, a, EH_SPECTATOR);

    return first == view_of(check, b, EH_SPECTATOR);
}

static const char *text_of(eh_checked_game *check, eh_action action)
{
    eh_text_clear(&check->text);
    check->game->action_text(&check->table->ahead, check->table->state, action, &check->text);
    return eh_text_string(&check->text);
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
static bool check_actions(eh_checked_game *check)
{
    keyed_action *sorted = eh_allocate((size_t)check->count, sizeof *sorted);
    bool sound = true;

    for (int i = 0; sound && i < check->count; i++) {
        eh_action action = check->table->actions[i];
        const char *text = text_of(check, action);

        sorted[i] = (keyed_action){eh_digest(1, text, strlen(text)), action};
        sound = *text || EH_FAULT(check, EH_FAULT_ACTION_TEXT, "Action %u has no text.", action);
    }
    qsort(sorted, (size_t)check->count, sizeof *sorted, by_key);
    for (int i = 1; sound && i < check->count; i++) {
        if (sorted[i].key != sorted[i - 1].key)
            continue;

        const char *text = text_of(check, sorted[i].action);

        if (sorted[i].action == sorted[i - 1].action)
            sound = EH_FAULT(check, EH_FAULT_ACTIONS,
                             "The action \"%s\" is offered twice, which doubles its odds.", text);
        else
            sound = EH_FAULT(check, EH_FAULT_ACTION_TEXT,
                             "Two actions both read \"%s\", so nobody can tell them apart.", text);
    }
    free(sorted);
    return sound;
}

static bool check_value(eh_checked_game *check)
{
    double values[EH_MAX_PLAYERS];

    if (!check->game->value)
        return true;
    for (int seat = 0; seat < EH_MAX_PLAYERS; seat++)
        values[seat] = -1;
    check->game->value(&check->table->ahead, check->table->state, values);
    for (int seat = 0; seat < check->table->cell->players; seat++)
        if (!(values[seat] >= 0 && values[seat] <= 1))
            return EH_FAULT(check, EH_FAULT_VALUE,
                            "The value of a position is %g for seat %d; every seat needs one from "
                            "0 to 1.",
                            values[seat], seat + 1);
    return true;
}

/* Gives the twin a state that the mover cannot tell from the real one. */
static bool check_resample(eh_checked_game *check)
{
    const eh_game *game = check->game;
    eh_context *context = &check->table->ahead;
    void *sample = copy_state(check, check->twin->state);
    eh_error broken = {0};

    if (!game->resample)
        return true;
    game->resample(context, sample, check->seat, &check->rng);
    if (view_of(check, sample, check->seat) != view_of(check, check->table->state, check->seat))
        return EH_FAULT(check, EH_FAULT_RESAMPLE,
                        "Dealing the hidden things again changes what seat %d sees or may do: its "
                        "view shows a secret, or something that it knows was dealt again.",
                        check->seat + 1);
    if (game->verify && !game->verify(context, sample, &broken))
        return EH_FAULT(check, EH_FAULT_RESAMPLE,
                        "After the hidden things are dealt again, the game's own check fails: %s.",
                        broken.message);

    eh_rng same = check->rng;

    /* Two states that look alike to the seat, and the same dice. */
    memcpy(check->copy, sample, state_size(check));
    game->resample(context, check->copy, check->seat, &same);
    game->resample(context, copy_state(check, sample), check->seat, &check->rng);
    return same_state(check, sample, check->copy) ||
           EH_FAULT(check, EH_FAULT_RESAMPLE,
                    "How the hidden things are dealt again for seat %d depends on where they "
                    "really are. Put them in a fixed order before shuffling.",
                    check->seat + 1);
}

static bool check_policy(eh_checked_game *check)
{
    eh_table *table = check->table;
    eh_rng same = check->rng;
    bool legal = false;

    if (!check->game->policy)
        return true;

    eh_action action = check->game->policy(&table->ahead, table->state, &check->rng);

    for (int i = 0; i < check->count; i++)
        legal |= table->actions[i] == action;
    if (!legal)
        return EH_FAULT(check, EH_FAULT_POLICY,
                        "The play-out policy picks action %u, which is not legal.", action);
    return action == check->game->policy(&table->ahead, check->twin->state, &same) ||
           EH_FAULT(check, EH_FAULT_POLICY,
                    "The play-out policy depends on something that seat %d cannot see.",
                    check->seat + 1);
}

static bool check_features(eh_checked_game *check)
{
    eh_table *table = check->table;
    const void *states[] = {table->state, check->twin->state};

    if (!table->cell->observed)
        return true;
    for (int i = 0; i < EH_COUNT(states); i++) {
        check->seen[i].spelling = true;
        if (!eh_observe(check->game, &table->ahead, states[i], table->actions, check->count,
                        &check->seen[i]))
            return false;
    }
    return eh_features_digest(&check->seen[0]) == eh_features_digest(&check->seen[1]) ||
           EH_FAULT(check, EH_FAULT_PEEK,
                    "The learner's feature \"%s\" changes with something that seat %d cannot see.",
                    eh_features_difference(&check->seen[0], &check->seen[1]), check->seat + 1);
}

static bool check_choice(eh_checked_game *check, eh_action *action)
{
    eh_table *table = check->table;
    eh_rng same = check->streams.choice;

    memcpy(check->twin->actions, table->actions, sizeof(eh_action) * (size_t)check->count);
    *action = eh_table_decide(table, check->seat, check->count, &check->streams.choice);
    return *action == eh_table_decide(check->twin, check->seat, check->count, &same) ||
           EH_FAULT(check, EH_FAULT_PEEK,
                    "The agent %s chooses \"%s\", but not if only what seat %d cannot see is "
                    "changed.",
                    table->cell->lineup[table->seated[check->seat]].text, text_of(check, *action),
                    check->seat + 1);
}

bool eh_check_move(eh_checked_game *check, eh_action *action)
{
    eh_table *table = check->table;
    uint64_t notes = eh_digest_notes(1, table);
    uint64_t view = view_of(check, table->state, EH_SPECTATOR);
    eh_rng same = check->streams.chance;

    copy_state(check, check->before);
    if (!check_actions(check) || !check_value(check) || !check_resample(check) ||
        !check_policy(check) || !check_features(check) || !check_choice(check, action) ||
        check->error->status)
        return false;
    check->game->apply(&table->ahead, copy_state(check, check->copy), *action, &same);
    if (memcmp(check->before, table->state, state_size(check)) != 0 ||
        notes != eh_digest_notes(1, table) || view != view_of(check, table->state, EH_SPECTATOR))
        return EH_FAULT(check, EH_FAULT_COPY,
                        "Looking ahead changed the real game or its notes. A state must hold all "
                        "that changes, and no pointers.");

    view = view_of(check, check->copy, EH_SPECTATOR);
    check->game->apply(&table->context, table->state, *action, &check->streams.chance);
    return (view == view_of(check, table->state, EH_SPECTATOR) &&
            memcmp(&same, &check->streams.chance, sizeof same) == 0) ||
           EH_FAULT(check, EH_FAULT_COPY,
                    "The same move with the same dice leads elsewhere in a copy of the game.");
}
