/* The checks on whole games. */
#include "engine/conform_game.h"

#include <string.h>

enum {
    MOST_MOVES = 10 * EH_MAX_TURNS,
    INSPECTED_MOVES = 5000, /* of one game; the rest get the quick checks */
    SPARE_ACTIONS = 4096,
};

const char *const eh_fault_names[EH_FAULT_KINDS] = {
    "error", "mover",  "actions",    "action_text", "endless", "invariant", "outcome",
    "copy",  "repeat", "carry_over", "policy",      "value",   "resample",  "peek"};

uint64_t eh_digest_notes(uint64_t digest, const eh_table *table)
{
    const eh_cell *cell = table->cell;
    const eh_notes *notes = &table->notes;

    digest = eh_digest(digest, notes->cards, sizeof *notes->cards * (size_t)cell->deck.count);
    digest = eh_digest(digest, notes->metrics, sizeof(int64_t) * (size_t)cell->game->metric_count);
    digest = eh_digest(digest, notes->spaces, sizeof(int32_t) * (size_t)cell->figures.space_count);
    return eh_digest(digest, notes->squares, sizeof(int32_t[EH_MAX_MAPS]));
}

static bool check_invariants(eh_checked_game *check)
{
    eh_error broken = {0};

    if (check->error->status)
        return false;
    return !check->game->verify ||
           check->game->verify(&check->table->ahead, check->table->state, &broken) ||
           EH_FAULT(check, EH_FAULT_INVARIANT, "The game's own check fails: %s.", broken.message);
}

static bool list_actions(eh_checked_game *check)
{
    eh_table *table = check->table;
    int most = table->cell->shape.max_actions;

    if (check->seat < 0 || check->seat >= table->cell->players)
        return EH_FAULT(check, EH_FAULT_MOVER, "Seat %lld is to move, but there are %d players.",
                        check->seat + 1LL, table->cell->players);
    check->count = check->game->actions(&table->context, table->state, check->listed);
    if (check->count < 1)
        return EH_FAULT(check, EH_FAULT_ACTIONS,
                        "Seat %d is to move but has no action. Offer a pass, skip the player or "
                        "end the game.",
                        check->seat + 1);
    if (check->count > most)
        return EH_FAULT(check, EH_FAULT_ACTIONS,
                        "Seat %d has %d actions, but the game declares at most %d.",
                        check->seat + 1, check->count, most);
    memcpy(table->actions, check->listed, sizeof(eh_action) * (size_t)check->count);
    return !check->error->status;
}

static bool check_shares(eh_checked_game *check, const eh_outcome *outcome)
{
    int sharers = 0;
    const char *fault =
        check->game->cooperative ? eh_team_fault(check->table->cell, outcome) : NULL;

    if (fault)
        return EH_FAULT(check, EH_FAULT_OUTCOME, "The game is co-operative, but %s.", fault);
    if (check->game->side_count && (fault = eh_side_fault(check->table->cell, outcome)))
        return EH_FAULT(check, EH_FAULT_OUTCOME, "The game has sides, but %s.", fault);

    for (int seat = 0; seat < EH_MAX_PLAYERS; seat++) {
        int share = outcome->share[seat];
        const char *cause = NULL;

        if (!share)
            continue;
        sharers++;
        if (seat >= check->table->cell->players)
            cause = "nobody sits there";
        else if (share < 0 || share > EH_WIN)
            cause = "a share lies between none and all";
        else if (outcome->unfinished)
            cause = "nobody wins an unfinished game";
        else if (outcome->tie != (share < EH_WIN))
            cause = outcome->tie ? "the game is a tie" : "the game is not a tie";
        if (cause)
            return EH_FAULT(check, EH_FAULT_OUTCOME, "Seat %d gets %g of a win, but %s.", seat + 1,
                            (double)share / EH_WIN, cause);
    }
    return !outcome->tie || sharers > 1 ||
           EH_FAULT(check, EH_FAULT_OUTCOME, "The game is a tie, but no two seats share the win.");
}

static bool check_notes(eh_checked_game *check)
{
    const eh_cell *cell = check->table->cell;
    const eh_notes *notes = &check->table->notes;

    for (int i = 0; i < check->game->metric_count; i++) {
        int64_t value = notes->metrics[i];

        if (check->game->metrics[i].rate && value != 0 && value != 1 && value != EH_ABSENT)
            return EH_FAULT(check, EH_FAULT_OUTCOME, "The rate %s is %lld; it must be 0 or 1.",
                            check->game->metrics[i].name, (long long)value);
    }
    for (int card = 0; card < cell->deck.count; card++)
        if (notes->cards[card].successes > notes->cards[card].uses)
            return EH_FAULT(check, EH_FAULT_OUTCOME, "%s succeeded more often than it was used.",
                            cell->deck.names[card]);
    for (int i = 0; i < cell->figures.map_count; i++) {
        const eh_map *map = &cell->shape.maps[i];
        int32_t pick = notes->squares[i];

        if (pick >= 0 && (pick / 8 >= map->width * map->height || pick % 8 >= cell->players))
            return EH_FAULT(check, EH_FAULT_OUTCOME,
                            "The map %s was given a square or a seat that does not exist.",
                            map->name);
    }
    return true;
}

static bool check_ending(eh_checked_game *check, uint64_t *digest)
{
    eh_table *table = check->table;
    eh_outcome outcome = {0};
    int32_t scores[EH_MAX_PLAYERS] = {0};

    check->game->outcome(&table->context, table->state, &outcome);
    check->game->scores(&table->context, table->state, scores);

    int ending[] = {check->game->turns(&table->context, table->state), outcome.tie,
                    outcome.unfinished, outcome.loss};

    *digest = eh_digest(*digest, outcome.share, sizeof outcome.share);
    *digest = eh_digest(*digest, scores, sizeof scores);
    *digest = eh_digest(*digest, ending, sizeof ending);
    *digest = eh_digest_notes(*digest, table);
    return check_shares(check, &outcome) && check_notes(check) && !check->error->status;
}

static bool check_length(eh_checked_game *check, int moves, int *turns)
{
    int before = *turns;

    *turns = check->game->turns(&check->table->context, check->table->state);
    if (*turns < before)
        return EH_FAULT(check, EH_FAULT_OUTCOME, "The count of turns went back from %d to %d.",
                        before, *turns);
    return (*turns <= EH_MAX_TURNS && moves <= MOST_MOVES) ||
           EH_FAULT(check, EH_FAULT_ENDLESS,
                    "The game has not ended after %d turns and %d moves. Give it a turn limit, "
                    "and call a game that reaches it unfinished.",
                    *turns, moves);
}

/* The digest covers every move and all that the game's record would hold. */
static bool play(eh_checked_game *check, eh_table *table, uint64_t seed, uint64_t index,
                 uint64_t *digest)
{
    int turns = 0;

    check->table = table;
    check->streams = eh_table_start(table, seed, index);
    *digest = UINT64_C(0xcbf29ce484222325);
    for (int moves = 0; check_invariants(check) && check_length(check, moves, &turns); moves++) {
        eh_action action = 0;

        check->seat = check->game->mover(&table->context, table->state);
        if (check->seat == EH_OVER)
            return !check->error->status && check_ending(check, digest);
        if (!list_actions(check))
            return false;
        if (check->twin && moves < INSPECTED_MOVES) {
            if (!eh_check_move(check, &action))
                return false;
        } else {
            action = eh_table_decide(table, check->seat, check->count, &check->streams.choice);
            if (check->error->status)
                return false;
            check->game->apply(&table->context, table->state, action, &check->streams.chance);
        }
        *digest = eh_digest(*digest, &action, sizeof action);
    }
    return false;
}

/* At a table where no game has been played. */
static bool play_alone(eh_checked_game *check, const eh_cell *cell, uint64_t seed, uint64_t index,
                       uint64_t *digest)
{
    eh_table table;
    bool sound = eh_table_open(&table, cell, cell->package->specialists, check->error) &&
                 play(check, &table, seed, index, digest);

    eh_table_close(&table);
    check->table = NULL;
    return sound;
}

static bool play_inspected(eh_checked_game *check, const eh_cell *cell, uint64_t seed,
                           uint64_t index, uint64_t *digest)
{
    eh_table twin;
    bool sound = eh_table_open(&twin, cell, cell->package->specialists, check->error);

    if (sound) {
        eh_table_start(&twin, seed, index);
        check->twin = &twin;
        check->rng = eh_streams_of(~seed, index).chance;
        sound = play_alone(check, cell, seed, index, digest);
        check->twin = NULL;
    }
    eh_table_close(&twin);
    return sound;
}

static bool check_start(eh_checked_game *check, eh_table *table, uint64_t seed, uint64_t index)
{
    size_t size = table->cell->shape.state_size;

    memset(table->state, 0, size);
    eh_table_start(table, seed, index);
    memcpy(check->before, table->state, size);
    memset(table->state, 0xff, size);
    eh_table_start(table, seed, index);
    return table->cell->shape.state_is_name || memcmp(check->before, table->state, size) == 0 ||
           EH_FAULT(check, EH_FAULT_CARRY_OVER,
                    "The start of a game leaves part of the state as the last game left it.");
}

/* `used` has seen all the earlier games. */
static bool check_game(eh_checked_game *check, eh_table *used, uint64_t seed, uint64_t index)
{
    const eh_cell *cell = used->cell;
    uint64_t first = 0;
    uint64_t again = 0;

    if (!play_alone(check, cell, seed, index, &first) ||
        !play_alone(check, cell, seed, index, &again))
        return false;
    if (again != first)
        return EH_FAULT(check, EH_FAULT_REPEAT,
                        "The same seed gave two different games. Take all chance from the engine, "
                        "and keep nothing outside the state.");
    if (!play_inspected(check, cell, seed, index, &again))
        return false;
    if (again != first)
        return EH_FAULT(check, EH_FAULT_COPY,
                        "The game went differently when copies of it were played alongside. Keep "
                        "everything that changes in the state.");
    if (!check_start(check, used, seed, index) || !play(check, used, seed, index, &again))
        return false;
    return again == first ||
           EH_FAULT(check, EH_FAULT_CARRY_OVER,
                    "The game goes differently after other games than it does alone: the game or "
                    "an agent remembers something.");
}

static void add_fault(eh_pool *pool, eh_faults *faults, const eh_checked_game *check,
                      uint64_t index)
{
    EH_EACH (fault, *faults)
        if (fault->kind == check->kind)
            return;
    EH_PUSH(pool, *faults, (eh_fault){check->kind, eh_copy(pool, check->error->message), index});
}

eh_faults eh_conform(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t games)
{
    eh_faults faults = {0};
    eh_error error = {0};
    eh_checked_game check = {.game = cell->game, .error = &error, .kind = EH_FAULT_ERROR};
    eh_table used;
    bool open = eh_table_open(&used, cell, cell->package->specialists, &error);

    check.before = eh_pool_take(&used.pool, 1, cell->shape.state_size);
    check.copy = eh_pool_take(&used.pool, 1, cell->shape.state_size);
    check.listed = EH_NEW(&used.pool, eh_action, cell->shape.max_actions + SPARE_ACTIONS);
    if (!open)
        add_fault(pool, &faults, &check, 0);
    for (uint64_t index = 0; open && index < games && check.kind != EH_FAULT_ENDLESS; index++) {
        error.status = EH_OK;
        check.kind = EH_FAULT_ERROR;
        if (!check_game(&check, &used, seed, index))
            add_fault(pool, &faults, &check, index);
    }
    eh_text_free(&check.text);
    eh_features_free(&check.seen[0]);
    eh_features_free(&check.seen[1]);
    eh_table_close(&used);
    return faults;
}
