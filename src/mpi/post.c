#include "mpi/post.h"

#include "core/pool.h"
#include "platform/clock.h"

#include <mpi.h>
#include <stdlib.h>

enum {
    FIRST_NAP_NANOSECONDS = 16000,
    MOST_DOUBLINGS = 6,
    LONGEST_PIECE = 1 << 30, /* MPI counts bytes in an int */
};

typedef struct parcel {
    MPI_Request request;
    int rank;
    eh_text text;
    struct parcel *next;
} parcel;

/* Messages on their way, oldest first. */
typedef struct {
    parcel *first, *last;
} queue;

static queue outgoing, incoming;

static parcel *add(queue *line, int rank, eh_text text)
{
    parcel *added = eh_allocate(1, sizeof *added);

    *added = (parcel){.rank = rank, .text = text};
    *(line->first ? &line->last->next : &line->first) = added;
    return line->last = added;
}

static bool finished(MPI_Request *request)
{
    int done = 0;

    MPI_Test(request, &done, MPI_STATUS_IGNORE);
    return done;
}

static bool take_finished(queue *line, int *rank, eh_text *text)
{
    parcel *first = line->first;

    if (!first || !finished(&first->request))
        return false;
    *rank = first->rank;
    *text = first->text;
    line->first = first->next;
    free(first);
    return true;
}

static eh_text blank_text(size_t length)
{
    return (eh_text){.data = eh_allocate(length + 1, 1), .length = length, .room = length + 1};
}

void post_send(int rank, eh_text *text)
{
    parcel *sent = add(&outgoing, rank, *text);

    *text = (eh_text){0};
    MPI_Isend(sent->text.data, (int)sent->text.length, MPI_BYTE, rank, 0, MPI_COMM_WORLD,
              &sent->request);
    post_sending();
}

bool post_sending(void)
{
    int rank = 0;

    for (eh_text text; take_finished(&outgoing, &rank, &text);)
        eh_text_free(&text);
    return outgoing.first != NULL;
}

void post_flush(void)
{
    for (int naps = 0; post_sending();)
        post_nap(&naps);
}

static bool start_receiving(void)
{
    MPI_Message message = MPI_MESSAGE_NULL;
    MPI_Status status;
    int found = 0;
    int length = 0;

    /* A probe that finds nothing goes on to look at the network, so it takes two to be sure. */
    for (int probe = 0; probe < 2 && !found; probe++)
        MPI_Improbe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &message, &status);
    if (!found)
        return false;
    MPI_Get_count(&status, MPI_BYTE, &length);

    parcel *coming = add(&incoming, status.MPI_SOURCE, blank_text((size_t)length));

    MPI_Imrecv(coming->text.data, length, MPI_BYTE, &message, &coming->request);
    return true;
}

bool post_receive(int *rank, eh_text *text)
{
    while (!take_finished(&incoming, rank, text))
        if (!start_receiving())
            return false;
    return true;
}

void post_nap(int *naps)
{
    eh_sleep(1e-9 * (FIRST_NAP_NANOSECONDS << *naps));
    *naps = EH_MIN(*naps + 1, MOST_DOUBLINGS);
}

static void await(MPI_Request *request)
{
    for (int naps = 0; !finished(request);)
        post_nap(&naps);
    MPI_Wait(request, MPI_STATUS_IGNORE);
}

void post_broadcast(int root, void *bytes, size_t size)
{
    for (size_t sent = 0; sent < size; sent += LONGEST_PIECE) {
        MPI_Request request = MPI_REQUEST_NULL;

        MPI_Ibcast((char *)bytes + sent, (int)EH_MIN(size - sent, (size_t)LONGEST_PIECE), MPI_BYTE,
                   root, MPI_COMM_WORLD, &request);
        await(&request);
    }
}

void post_broadcast_text(int root, eh_text *text)
{
    size_t length = text->length;

    post_broadcast(root, &length, sizeof length);
    if (length != text->length) {
        eh_text_free(text);
        *text = blank_text(length);
    }
    post_broadcast(root, text->data, length);
}

int post_least(int value)
{
    MPI_Request request = MPI_REQUEST_NULL;

    MPI_Iallreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD, &request);
    await(&request);
    return value;
}

void post_gather(int value, int *values)
{
    MPI_Request request = MPI_REQUEST_NULL;

    MPI_Igather(&value, 1, MPI_INT, values, 1, MPI_INT, 0, MPI_COMM_WORLD, &request);
    await(&request);
}
