/* The other ranks' side of a play: threads play the chunks that a courier fetches from rank 0. */
#include "engine/wire.h"
#include "mpi/post.h"
#include "mpi/world.h"

#include <stdlib.h>

typedef struct {
    const eh_runner *runner;
    eh_job *const *jobs;
    atomic_bool stop; /* asked of this rank or of rank 0 */

    pthread_mutex_t lock;
    pthread_cond_t news;
    eh_wire_ticket *tickets; /* a ring */
    uint64_t room, fetched, taken;
    eh_text played; /* yet to be sent */
    bool over;
} depot;

static bool take_ticket(depot *self, eh_wire_ticket *ticket)
{
    pthread_mutex_lock(&self->lock);
    while (self->taken == self->fetched && !self->over)
        pthread_cond_wait(&self->news, &self->lock);

    bool taken = self->taken < self->fetched;

    if (taken)
        *ticket = self->tickets[self->taken++ % self->room];
    pthread_mutex_unlock(&self->lock);
    return taken;
}

static void play_tickets(depot *self)
{
    eh_tables tables = {0};

    for (eh_wire_ticket ticket; take_ticket(self, &ticket);) {
        eh_chunk chunk = {
            .job = self->jobs[ticket.job], .first = ticket.first, .count = ticket.count};

        eh_chunk_play(&chunk, &tables, self->runner->ceiling, self->runner->recorder, &self->stop);
        pthread_mutex_lock(&self->lock);
        EH_WIRE_PUT(&self->played, ticket);
        eh_wire_put_played(&self->played, &chunk);
        pthread_mutex_unlock(&self->lock);
        eh_totals_free(&chunk.totals);
        eh_text_free(&chunk.records);
    }
    eh_tables_close(&tables);
}

static bool fetch(depot *self)
{
    eh_text message;
    int rank = 0;

    if (!post_receive(&rank, &message))
        return false;
    pthread_mutex_lock(&self->lock);
    for (eh_wire_reader reader = eh_wire_read(&message); reader.next < reader.end;) {
        eh_wire_ticket ticket;

        EH_WIRE_GET(&reader, ticket);
        if (ticket.kind == EH_WIRE_PLAY) {
            self->tickets[self->fetched++ % self->room] = ticket;
            pthread_cond_signal(&self->news);
        } else if (ticket.kind == EH_WIRE_STOP) {
            atomic_store(&self->stop, true);
        } else {
            self->over = true;
            pthread_cond_broadcast(&self->news);
        }
    }
    pthread_mutex_unlock(&self->lock);
    eh_text_free(&message);
    return true;
}

/* All that was played since the last message left goes in one. */
static void deliver(depot *self)
{
    if (post_sending())
        return;
    pthread_mutex_lock(&self->lock);

    eh_text played = self->played;

    self->played = (eh_text){0};
    pthread_mutex_unlock(&self->lock);
    if (played.length)
        post_send(0, &played);
}

static void *run_courier(void *argument)
{
    depot *self = argument;

    for (int naps = 0; !self->over;) {
        deliver(self);
        if (eh_runner_stopped(self->runner))
            atomic_store(&self->stop, true);
        if (!fetch(self))
            post_nap(&naps);
    }
    post_flush();
    return NULL;
}

void mpi_follow(const eh_runner *runner, eh_job *const *jobs)
{
    depot self = {.runner = runner,
                  .jobs = jobs,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .news = PTHREAD_COND_INITIALIZER,
                  .room = (uint64_t)runner->threads * CHUNKS_A_THREAD};

    self.tickets = eh_allocate(self.room, sizeof *self.tickets);

    pthread_t courier = eh_thread_start(run_courier, &self);

#pragma omp parallel num_threads(eh_team(runner->threads)) default(none) shared(self)
    play_tickets(&self);
    pthread_join(courier, NULL);
    pthread_cond_destroy(&self.news);
    pthread_mutex_destroy(&self.lock);
    free(self.tickets);
}
