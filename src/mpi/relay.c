/* Rank 0's side of a play: keeps the other ranks' threads fed from the schedule. */
#include "engine/wire.h"
#include "mpi/post.h"
#include "mpi/world.h"

#include <signal.h>
#include <stdlib.h>

typedef struct {
    eh_schedule *schedule;
    pthread_mutex_t *lock;
    eh_chunk **lent; /* by slot */
    struct debtor {
        int chunks;
        eh_text tickets; /* yet to be sent */
    } * ranks;
    int chunks; /* out, in all */
    int turn;   /* the rank that is served first */
} relay;

static void tell_all(eh_wire_ticket ticket)
{
    for (int rank = 1; rank < world.size; rank++) {
        eh_text text = {0};

        EH_WIRE_PUT(&text, ticket);
        post_send(rank, &text);
    }
}

static bool lend_chunk(relay *self, struct debtor *rank)
{
    eh_schedule *schedule = self->schedule;
    eh_wire_ticket ticket = {
        .kind = EH_WIRE_PLAY, .job = schedule->job, .slot = schedule->taken % schedule->slot_count};
    eh_chunk *chunk = eh_schedule_take(schedule);

    if (!chunk)
        return false;
    ticket.first = chunk->first;
    ticket.count = chunk->count;
    EH_WIRE_PUT(&rank->tickets, ticket);
    self->lent[ticket.slot] = chunk;
    rank->chunks++;
    self->chunks++;
    return true;
}

/* Idle threads come first. When chunks are short, the ranks take turns. */
static void lend_chunks(relay *self)
{
    for (int depth = 1; depth <= CHUNKS_A_THREAD; depth++) {
        for (int served = 1; served < world.size; served++) {
            struct debtor *rank = &self->ranks[self->turn];

            while (rank->chunks < depth * world.threads[self->turn])
                if (!lend_chunk(self, rank))
                    return;
            self->turn = self->turn % (world.size - 1) + 1;
        }
    }
}

/* False once there will be no more. */
static bool hand_out(relay *self)
{
    pthread_mutex_lock(self->lock);
    lend_chunks(self);

    bool more = !eh_schedule_exhausted(self->schedule);

    pthread_mutex_unlock(self->lock);
    for (int rank = 1; rank < world.size; rank++)
        if (self->ranks[rank].tickets.length)
            post_send(rank, &self->ranks[rank].tickets);
    return more;
}

static void take_back(relay *self, int rank, const eh_text *message)
{
    for (eh_wire_reader reader = eh_wire_read(message); reader.next < reader.end;) {
        eh_wire_ticket ticket;

        EH_WIRE_GET(&reader, ticket);

        eh_chunk *chunk = self->lent[ticket.slot];

        eh_wire_get_played(&reader, chunk);
        /* A signal to that rank cut the chunk short, and is meant for the whole job. */
        if (chunk->totals.games < chunk->count && !chunk->error.status &&
            !eh_runner_stopped(self->schedule->runner))
            raise(SIGTERM);
        pthread_mutex_lock(self->lock);
        eh_schedule_return(self->schedule, chunk);
        pthread_mutex_unlock(self->lock);
        self->ranks[rank].chunks--;
        self->chunks--;
    }
}

static bool collect(relay *self)
{
    int messages = 0;
    int rank = 0;

    for (eh_text message; messages < world.size && post_receive(&rank, &message); messages++) {
        take_back(self, rank, &message);
        eh_text_free(&message);
    }
    return messages > 0;
}

void mpi_relay(eh_schedule *schedule, pthread_mutex_t *lock)
{
    relay self = {.schedule = schedule,
                  .lock = lock,
                  .lent = eh_allocate(schedule->slot_count, sizeof(eh_chunk *)),
                  .ranks = eh_allocate((size_t)world.size, sizeof *self.ranks),
                  .turn = 1};
    bool stopped = false;

    for (int naps = 0; hand_out(&self) || self.chunks;) {
        if (!stopped && eh_runner_stopped(schedule->runner)) {
            tell_all((eh_wire_ticket){.kind = EH_WIRE_STOP});
            stopped = true;
        }
        if (collect(&self))
            naps = 0;
        else
            post_nap(&naps);
    }
    tell_all((eh_wire_ticket){.kind = EH_WIRE_OVER});
    post_flush();
    free(self.lent);
    free(self.ranks);
}
