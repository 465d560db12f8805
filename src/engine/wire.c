#include "engine/wire.h"

#include <stdlib.h>
#include <string.h>

eh_wire_reader eh_wire_read(const eh_text *text)
{
    const char *start = eh_text_string(text);

    return (eh_wire_reader){start, start + text->length};
}

/* A message that is too short is a fault of ours, and no total may rest on it. */
static const char *skip(eh_wire_reader *reader, size_t size)
{
    if (size > (size_t)(reader->end - reader->next))
        abort();
    reader->next += size;
    return reader->next - size;
}

void eh_wire_get(eh_wire_reader *reader, void *to, size_t size)
{
    if (size)
        memcpy(to, skip(reader, size), size);
}

static void put_array(eh_text *text, const void *items, int count, size_t size)
{
    if (count)
        eh_text_put(text, items, (size_t)count * size);
}

static void put_course(eh_text *text, const eh_course *course)
{
    EH_WIRE_PUT(text, course->followed);
    EH_WIRE_PUT(text, course->marks);
    put_array(text, course->endings, course->marks, sizeof(uint64_t));
    EH_WIRE_PUT(text, course->track_count);
    for (int i = 0; i < course->track_count; i++) {
        const eh_track *track = &course->tracks[i];

        EH_WIRE_PUT(text, track->name);
        EH_WIRE_PUT(text, track->count);
        put_array(text, track->points, track->count, sizeof(eh_track_point));
    }
}

static void get_course(eh_wire_reader *reader, eh_course *course)
{
    int marks = 0;
    int tracks = 0;

    EH_WIRE_GET(reader, course->followed);
    EH_WIRE_GET(reader, marks);
    eh_course_cover(course, marks);
    eh_wire_get(reader, course->endings, (size_t)marks * sizeof(uint64_t));
    EH_WIRE_GET(reader, tracks);
    for (int i = 0; i < tracks; i++) {
        eh_track track = {0};

        EH_WIRE_GET(reader, track.name);
        EH_WIRE_GET(reader, track.count);
        track.points = eh_allocate((size_t)track.count, sizeof(eh_track_point));
        eh_wire_get(reader, track.points, (size_t)track.count * sizeof(eh_track_point));
        eh_course_add_track(course, track.name, track.points, track.count);
        free(track.points);
    }
}

void eh_wire_put_totals(eh_text *text, const eh_job *job, const eh_totals *totals)
{
    EH_WIRE_PUT(text, totals->games);
    for (int cell = 0; cell < job->cells.count; cell++) {
        const eh_tally *tally = &totals->cells[cell];

        put_array(text, tally->moments, tally->moment_count, sizeof(eh_moments));
        EH_WIRE_PUT(text, tally->notable);
        EH_WIRE_PUT(text, tally->turns.low);
        EH_WIRE_PUT(text, tally->turns.size);
        put_array(text, tally->turns.counts, tally->turns.size, sizeof(uint64_t));
        put_course(text, &tally->course);
    }
    put_array(text, totals->pairs, job->pairs.count, sizeof(eh_products));
}

static eh_totals get_totals(eh_wire_reader *reader, const eh_job *job)
{
    eh_totals totals = eh_totals_new(job);

    EH_WIRE_GET(reader, totals.games);
    for (int cell = 0; cell < job->cells.count; cell++) {
        eh_tally *tally = &totals.cells[cell];
        int low = 0;
        int size = 0;

        eh_wire_get(reader, tally->moments, (size_t)tally->moment_count * sizeof(eh_moments));
        EH_WIRE_GET(reader, tally->notable);
        EH_WIRE_GET(reader, low);
        EH_WIRE_GET(reader, size);
        if (size)
            eh_histogram_cover(&tally->turns, low, low + size - 1);
        eh_wire_get(reader, tally->turns.counts, (size_t)size * sizeof(uint64_t));
        get_course(reader, &tally->course);
    }
    eh_wire_get(reader, totals.pairs, (size_t)job->pairs.count * sizeof(eh_products));
    return totals;
}

void eh_wire_replace_totals(eh_wire_reader *reader, eh_job *const *jobs, int count)
{
    for (int i = 0; i < count; i++) {
        eh_totals_free(&jobs[i]->totals);
        jobs[i]->totals = get_totals(reader, jobs[i]);
    }
}

void eh_wire_put_played(eh_text *text, const eh_chunk *chunk)
{
    eh_wire_put_totals(text, chunk->job, &chunk->totals);
    EH_WIRE_PUT(text, chunk->seconds);
    EH_WIRE_PUT(text, chunk->records.length);
    eh_text_put(text, eh_text_string(&chunk->records), chunk->records.length);
    EH_WIRE_PUT(text, chunk->error.status);
    if (chunk->error.status)
        EH_WIRE_PUT(text, chunk->error.message);
}

void eh_wire_get_played(eh_wire_reader *reader, eh_chunk *chunk)
{
    size_t length = 0;

    chunk->totals = get_totals(reader, chunk->job);
    EH_WIRE_GET(reader, chunk->seconds);
    EH_WIRE_GET(reader, length);
    if (length)
        eh_text_put(&chunk->records, skip(reader, length), length);
    EH_WIRE_GET(reader, chunk->error.status);
    if (chunk->error.status)
        EH_WIRE_GET(reader, chunk->error.message);
}
