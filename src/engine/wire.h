/* Chunks and totals as bytes, for a cluster. They are in the machine's own layout, which all ranks
 * must share. */
#ifndef EH_ENGINE_WIRE_H
#define EH_ENGINE_WIRE_H

#include "engine/job.h"

/* A message from rank 0 is a row of these. One from another rank is a row of these, each followed
 * by what came of it. */
typedef struct eh_wire_ticket {
    enum { EH_WIRE_PLAY, EH_WIRE_STOP, EH_WIRE_OVER } kind;
    int job;       /* among those being played */
    uint64_t slot; /* in the schedule */
    uint64_t first, count;
} eh_wire_ticket;

typedef struct eh_wire_reader {
    const char *next, *end;
} eh_wire_reader;

#define EH_WIRE_PUT(text, value) eh_text_put(text, (const char *)&(value), sizeof(value))
#define EH_WIRE_GET(reader, value) eh_wire_get(reader, &(value), sizeof(value))

eh_wire_reader eh_wire_read(const eh_text *text);
void eh_wire_get(eh_wire_reader *reader, void *to, size_t size);

void eh_wire_put_totals(eh_text *text, const eh_job *job, const eh_totals *totals);
/* Reads the totals of each job in turn, in place of those that it has. */
void eh_wire_replace_totals(eh_wire_reader *reader, eh_job *const *jobs, int count);

/* What playing a chunk gave: its totals, records, time and error. */
void eh_wire_put_played(eh_text *text, const eh_chunk *chunk);
void eh_wire_get_played(eh_wire_reader *reader, eh_chunk *chunk);

#endif
