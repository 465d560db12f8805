/* The page's workers as a cluster; it stands in for cli/alone.c. All carry out the same study, each
 * in its own copy of the folder, and the page heeds only rank 0. It dismisses the others on a stop,
 * or when one ends, and rank 0 then does what they left. */
#include "cli/cli.h"
#include "engine/schedule.h"
#include "engine/wire.h"
#include "platform/clock.h"
#include "wasm/host.h"

#include <stdlib.h>

/* Rank 0 plays too, so the others need work in hand for while it is busy. */
enum { LOANS_EACH = 3 };

typedef struct {
    eh_chunk *chunks[LOANS_EACH]; /* the oldest first */
    int count;
} loans;

static bool play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error);
static bool broadcast(int from, eh_text *text);

static eh_cluster crew = {.play = play, .broadcast = broadcast};

static bool has_company(void)
{
    crew.ranks = EH_MIN(crew.ranks, host_ranks());
    return crew.ranks > 1;
}

static bool wait_for(int from, eh_text *message)
{
    while (has_company() && !wasm_receive(from, message))
        wasm_listen(true);
    return has_company();
}

static bool broadcast(int from, eh_text *text)
{
    if (from != crew.rank && !wait_for(crew.rank ? 0 : from, text))
        return false;
    if (from == crew.rank && crew.rank)
        host_send(0, text->data, text->length);
    for (int rank = 1; !crew.rank && has_company() && rank < crew.ranks; rank++)
        if (rank != from)
            host_send(rank, text->data, text->length);
    return has_company();
}

static void lend(eh_schedule *schedule, int rank, loans *lent)
{
    eh_chunk *chunk = eh_schedule_take(schedule);
    int job = 0;

    if (!chunk)
        return;
    while (schedule->jobs[job] != chunk->job)
        job++;

    eh_wire_ticket ticket = {EH_WIRE_PLAY, job, 0, chunk->first, chunk->count};

    host_send(rank, (const char *)&ticket, sizeof ticket);
    lent->chunks[lent->count++] = chunk;
}

/* Takes back what the rank has played, or plays it here if the rank has gone. */
static void collect(eh_schedule *schedule, int rank, loans *lent, eh_tables *tables)
{
    const eh_runner *runner = schedule->runner;
    eh_text message = {0};

    while (lent->count && (!has_company() || wasm_receive(rank, &message))) {
        eh_chunk *chunk = lent->chunks[0];
        eh_wire_reader reader = eh_wire_read(&message);

        if (message.length)
            eh_wire_get_played(&reader, chunk);
        else
            eh_chunk_play(chunk, tables, runner->ceiling, runner->recorder, runner->stop);
        eh_text_free(&message);
        lent->count--;
        for (int i = 0; i < lent->count; i++)
            lent->chunks[i] = lent->chunks[i + 1];
        eh_schedule_return(schedule, chunk);
    }
}

static void play_out(eh_schedule *schedule)
{
    const eh_runner *runner = schedule->runner;
    int ranks = crew.ranks;
    loans *lent = eh_allocate((size_t)ranks, sizeof *lent);
    eh_tables tables = {0};

    for (int out = 0; out || !eh_schedule_exhausted(schedule);) {
        eh_chunk *chunk = eh_schedule_take(schedule);

        for (int depth = 1; depth <= LOANS_EACH && has_company(); depth++)
            for (int rank = 1; rank < ranks; rank++)
                if (lent[rank].count < depth)
                    lend(schedule, rank, &lent[rank]);
        if (chunk) {
            eh_chunk_play(chunk, &tables, runner->ceiling, runner->recorder, runner->stop);
            eh_schedule_return(schedule, chunk);
        }
        if (has_company())
            wasm_listen(!chunk);
        out = 0;
        for (int rank = 1; rank < ranks; rank++) {
            collect(schedule, rank, &lent[rank], &tables);
            out += lent[rank].count;
        }
    }
    eh_tables_close(&tables);
    free(lent);
}

/* With the same totals, every rank's study asks for the same jobs next. */
static bool lead(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    double start = eh_now();
    eh_wire_ticket over = {.kind = EH_WIRE_OVER};
    eh_schedule schedule;
    eh_text totals = {0};

    eh_schedule_open(&schedule, runner, crew.ranks, jobs, count);
    play_out(&schedule);
    runner->seconds += eh_now() - start;
    if (!eh_schedule_close(&schedule, error)) {
        crew.ranks = 1;
        return false;
    }
    EH_WIRE_PUT(&totals, over);
    for (int i = 0; i < count && has_company(); i++)
        eh_wire_put_totals(&totals, jobs[i], &jobs[i]->totals);
    broadcast(0, &totals);
    eh_text_free(&totals);
    return true;
}

static void play_ticket(const eh_runner *runner, eh_chunk chunk, eh_tables *tables)
{
    eh_text played = {0};

    eh_chunk_play(&chunk, tables, runner->ceiling, runner->recorder, NULL);
    eh_wire_put_played(&played, &chunk);
    host_send(0, played.data, played.length);
    eh_text_free(&played);
    eh_totals_free(&chunk.totals);
    eh_text_free(&chunk.records);
}

static void follow(const eh_runner *runner, eh_job *const *jobs, int count)
{
    eh_wire_ticket ticket = {.kind = EH_WIRE_PLAY};
    eh_tables tables = {0};
    eh_text message = {0};

    while (ticket.kind == EH_WIRE_PLAY && wait_for(0, &message)) {
        eh_wire_reader reader = eh_wire_read(&message);

        EH_WIRE_GET(&reader, ticket);
        if (ticket.kind == EH_WIRE_PLAY)
            play_ticket(
                runner,
                (eh_chunk){.job = jobs[ticket.job], .first = ticket.first, .count = ticket.count},
                &tables);
        else
            eh_wire_replace_totals(&reader, jobs, count);
        eh_text_free(&message);
    }
    eh_tables_close(&tables);
}

static bool play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    if (!crew.rank)
        return lead(runner, jobs, count, error);
    follow(runner, jobs, count);
    return true;
}

bool cli_start(eh_error *error)
{
    (void)error;
    crew.rank = host_rank();
    crew.ranks = crew.threads = host_ranks();
    return true;
}

bool cli_enlist(eh_study *study, eh_error *error)
{
    (void)error;
    study->runner.cluster = &crew;
    return true;
}

bool cli_follows(void)
{
    return false;
}

void cli_confide(const char *message)
{
    (void)message;
}

int cli_finish(int status)
{
    return status;
}
