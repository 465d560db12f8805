#include "engine/watch.h"

#include "engine/diary.h"
#include "engine/record.h"
#include "engine/waiting.h"

enum { THOUSANDTHS = 1000, NOBODY = -1 };

const eh_figure eh_flow_figures[EH_FLOW_FIGURES] = {
    {{.kind = EH_FLOW, .subject = "choices"}, "Real choices", 1, false},
    {{.kind = EH_FLOW, .subject = "options"}, "Options in a real choice", THOUSANDTHS, false},
    {{.kind = EH_FLOW, .subject = "idle_turns"}, "Turns without a real choice", 1, false},
    {{.kind = EH_FLOW, .subject = "sat_out"}, "Players passed over", 1, false},
    {{.kind = EH_FLOW, .subject = "early_leader"},
     "Win share of the leader after a quarter",
     EH_WIN,
     true},
    {{.kind = EH_FLOW, .subject = "middle_leader"},
     "Win share of the leader at half time",
     EH_WIN,
     true},
    {{.kind = EH_FLOW, .subject = "late_leader"},
     "Win share of the leader after three quarters",
     EH_WIN,
     true},
    {{.kind = EH_FLOW, .subject = "comeback"}, "Win share of the last at half time", EH_WIN, true},
    {{.kind = EH_FLOW, .subject = "lead_changes"}, "Changes of leader", 1, false},
};

const eh_figure eh_sight_figures[EH_SIGHTS] = {
    {{.subject = "failures"}, "Failures of", 1, false},
    {{.subject = "users"}, "Users of", 1, false},
    {{.subject = "user_wins"}, "Wins with", EH_WIN, false},
    {{.subject = "others"}, "Players without", 1, false},
    {{.subject = "other_wins"}, "Wins without", EH_WIN, false},
};

/* Who was first and last once this many turns were complete. */
typedef struct {
    int turns, first, last;
} standing;

typedef struct {
    eh_pool *pool;
    EH_LIST(standing) standings;
    int64_t choices, options, busy_turns, lead_changes;
    int leader; /* the last seat to lead alone */
    /* The turn of the last decision: */
    int turn;
    unsigned deciders;
    bool busy;
    eh_waiting waiting;
} diary;

/* The one seat whose score is furthest that way. */
static int alone_at_end(const int32_t *scores, int players, int64_t way)
{
    int found = 0;
    bool alone = players > 1;

    for (int seat = 1; seat < players; seat++) {
        if (way * scores[seat] > way * scores[found]) {
            found = seat;
            alone = true;
        } else if (scores[seat] == scores[found]) {
            alone = false;
        }
    }
    return alone ? found : NOBODY;
}

static void note_standing(eh_table *table, diary *seen, int turns)
{
    int32_t scores[EH_MAX_PLAYERS] = {0};

    table->cell->game->scores(&table->context, table->state, scores);

    standing now = {turns, alone_at_end(scores, table->cell->players, 1),
                    alone_at_end(scores, table->cell->players, -1)};

    EH_PUSH(seen->pool, seen->standings, now);
    if (now.first != NOBODY) {
        seen->lead_changes += seen->leader != NOBODY && seen->leader != now.first;
        seen->leader = now.first;
    }
}

/* Closes the turn of the last decision, and those up to this one, in which nobody decided. */
static void move_on(diary *seen, int turn, int players)
{
    seen->busy_turns += seen->busy;
    for (; seen->turn < turn; seen->turn++, seen->deciders = 0)
        if (seen->turn >= 0)
            eh_waiting_count(&seen->waiting, players, seen->deciders);
    seen->turn = turn;
    seen->deciders = 0;
    seen->busy = false;
}

static void note_decision(eh_table *table, diary *seen, int seat, int options)
{
    int turn = table->cell->game->turns(&table->context, table->state);

    if (turn != seen->turn) {
        move_on(seen, turn, table->cell->players);
        note_standing(table, seen, turn);
    }
    seen->deciders |= 1U << seat;
    seen->busy |= options > 1;
    seen->choices += options > 1;
    seen->options += options > 1 ? options : 0;
}

static standing standing_after(const diary *seen, int64_t turns)
{
    standing found = {0, NOBODY, NOBODY};

    EH_EACH (each, seen->standings)
        if (each->turns <= turns)
            found = *each;
    return found;
}

static int64_t share_of(const eh_outcome *outcome, int seat)
{
    return seat == NOBODY || outcome->unfinished ? EH_ABSENT : outcome->share[seat];
}

static void put(const eh_block *block, int column, int row, int64_t value)
{
    eh_column(block, column)[row] = (int32_t)EH_MIN(value, INT32_MAX);
}

static void record_flow(const diary *seen, const eh_ending *ending, int first,
                        const eh_block *block, int row)
{
    const eh_outcome *outcome = &ending->outcome;
    standing middle = standing_after(seen, ending->turns / 2);
    int64_t flow[EH_FLOW_FIGURES] = {
        [EH_FLOW_CHOICES] = seen->choices,
        [EH_FLOW_OPTIONS] = seen->choices
                                ? (THOUSANDTHS * seen->options + seen->choices / 2) / seen->choices
                                : EH_ABSENT,
        [EH_FLOW_IDLE_TURNS] = EH_MAX(0, ending->turns - seen->busy_turns),
        [EH_FLOW_SAT_OUT] = seen->waiting.sat_out,
        [EH_FLOW_EARLY_LEAD] = share_of(outcome, standing_after(seen, ending->turns / 4).first),
        [EH_FLOW_MIDDLE_LEAD] = share_of(outcome, middle.first),
        [EH_FLOW_LATE_LEAD] = share_of(outcome, standing_after(seen, ending->turns * 3 / 4).first),
        [EH_FLOW_COMEBACK] = share_of(outcome, middle.last),
        [EH_FLOW_LEAD_CHANGES] = seen->lead_changes,
    };

    for (int figure = 0; figure < EH_FLOW_FIGURES; figure++)
        put(block, first + figure, row, flow[figure]);
}

static void record_sights(const eh_table *table, const eh_outcome *outcome, const eh_block *block,
                          int row)
{
    const eh_cell *cell = table->cell;

    for (int card = 0; card < cell->deck.count; card++) {
        const eh_card_notes *notes = &table->notes.cards[card];
        int64_t sights[EH_SIGHTS] = {[EH_SIGHT_FAILURES] = notes->uses - notes->successes};

        for (int seat = 0; seat < cell->players; seat++) {
            bool used = notes->users >> seat & 1;

            sights[used ? EH_SIGHT_USERS : EH_SIGHT_OTHERS]++;
            sights[used ? EH_SIGHT_USER_WINS : EH_SIGHT_OTHER_WINS] += outcome->share[seat];
        }
        for (int sight = 0; sight < EH_SIGHTS; sight++)
            put(block, eh_sight_column(&cell->figures, card, (eh_sight)sight), row, sights[sight]);
    }
}

static bool halted(const eh_table *table)
{
    return table->context.error->status || eh_table_stopping(table);
}

static bool watch_game(eh_table *table, diary *seen, const eh_block *block, int row)
{
    const eh_cell *cell = table->cell;
    const eh_game *game = cell->game;
    eh_context *context = &table->context;
    eh_ending ending = {0};

    context->work = table->ahead.work = 0;

    eh_streams streams = eh_table_start(table, block->seed, block->first + (uint64_t)row);

    for (int seat; (seat = game->mover(context, table->state)) != EH_OVER; context->work++) {
        int count = game->actions(context, table->state, table->actions);

        if (halted(table))
            return false;
        if (table->diary)
            eh_diary_follow(table);
        note_decision(table, seen, seat, count);

        eh_action action = eh_table_decide(table, seat, count, &streams.choice);

        if (halted(table))
            return false;
        game->apply(context, table->state, action, &streams.chance);
    }
    if (halted(table))
        return false;
    game->outcome(context, table->state, &ending.outcome);
    game->scores(context, table->state, ending.scores);
    ending.turns = game->turns(context, table->state);
    eh_record(table, game, cell->players, &ending, block, row);
    if (halted(table))
        return false;
    if (table->diary)
        eh_diary_finish(table, &ending.outcome);
    move_on(seen, ending.turns, cell->players);
    eh_waiting_correct(&seen->waiting, game, &table->notes);
    note_standing(table, seen, ending.turns);
    record_flow(seen, &ending, cell->figures.flow, block, row);
    record_sights(table, &ending.outcome, block, row);
    put(block, cell->figures.work, row, context->work + table->ahead.work);
    return true;
}

int eh_watch_games(eh_table *table, eh_block *block)
{
    eh_pool pool = {0};
    diary seen = {0};
    int row = 0;

    for (; row < block->count; row++) {
        seen = (diary){&pool, seen.standings, .leader = NOBODY, .turn = -1};
        seen.standings.count = 0;
        if (!watch_game(table, &seen, block, row))
            break;
    }
    eh_pool_free(&pool);
    return row;
}
