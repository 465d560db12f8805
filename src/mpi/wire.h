/* Chunks and totals as bytes, in the machine's own layout: ranks have agreed on that by then. */
#ifndef EH_MPI_WIRE_H
#define EH_MPI_WIRE_H

#include "engine/job.h"

/* A message from rank 0 is a row of these. One from another rank is a row of these, each followed
 * by what came of it. */
typedef struct wire_ticket {
    enum { WIRE_PLAY, WIRE_STOP, WIRE_OVER } kind;
    int job;       /* among those being played */
    uint64_t slot; /* in the schedule */
    uint64_t first, count;
} wire_ticket;

typedef struct wire_reader {
    const char *next, *end;
} wire_reader;

#define WIRE_PUT(text, value) eh_text_put(text, (const char *)&(value), sizeof(value))
#define WIRE_GET(reader, value) wire_get(reader, &(value), sizeof(value))

wire_reader wire_read(const eh_text *text);
void wire_get(wire_reader *reader, void *to, size_t size);

void wire_put_totals(eh_text *text, const eh_job *job, const eh_totals *totals);
eh_totals wire_get_totals(wire_reader *reader, const eh_job *job);

/* What playing a chunk gave: its totals, records, time and error. */
void wire_put_played(eh_text *text, const eh_chunk *chunk);
void wire_get_played(wire_reader *reader, eh_chunk *chunk);

#endif
