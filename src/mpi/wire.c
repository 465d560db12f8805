#include "mpi/wire.h"

#include <stdlib.h>
#include <string.h>

wire_reader wire_read(const eh_text *text)
{
    const char *start = eh_text_string(text);

    return (wire_reader){start, start + text->length};
}

/* A message that is too short is a fault of ours, and no total may rest on it. */
static const char *skip(wire_reader *reader, size_t size)
{
    if (size > (size_t)(reader->end - reader->next))
        abort();
    reader->next += size;
    return reader->next - size;
}

void wire_get(wire_reader *reader, void *to, size_t size)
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
    WIRE_PUT(text, course->followed);
    WIRE_PUT(text, course->marks);
    put_array(text, course->endings, course->marks, sizeof(uint64_t));
    WIRE_PUT(text, course->track_count);
    for (int i = 0; i < course->track_count; i++) {
        const eh_track *track = &course->tracks[i];

        WIRE_PUT(text, track->name);
        WIRE_PUT(text, track->count);
        put_array(text, track->points, track->count, sizeof(eh_track_point));
    }
}

static void get_course(wire_reader *reader, eh_course *course)
{
    int marks = 0;
    int tracks = 0;

    WIRE_GET(reader, course->followed);
    WIRE_GET(reader, marks);
    eh_course_cover(course, marks);
    wire_get(reader, course->endings, (size_t)marks * sizeof(uint64_t));
    WIRE_GET(reader, tracks);
    for (int i = 0; i < tracks; i++) {
        eh_track track = {0};

        WIRE_GET(reader, track.name);
        WIRE_GET(reader, track.count);
        track.points = eh_allocate((size_t)track.count, sizeof(eh_track_point));
        wire_get(reader, track.points, (size_t)track.count * sizeof(eh_track_point));
        eh_course_add_track(course, track.name, track.points, track.count);
        free(track.points);
    }
}

void wire_put_totals(eh_text *text, const eh_job *job, const eh_totals *totals)
{
    WIRE_PUT(text, totals->games);
    for (int cell = 0; cell < job->cells.count; cell++) {
        const eh_tally *tally = &totals->cells[cell];

        put_array(text, tally->moments, tally->moment_count, sizeof(eh_moments));
        WIRE_PUT(text, tally->notable);
        WIRE_PUT(text, tally->turns.low);
        WIRE_PUT(text, tally->turns.size);
        put_array(text, tally->turns.counts, tally->turns.size, sizeof(uint64_t));
        put_course(text, &tally->course);
    }
    put_array(text, totals->pairs, job->pairs.count, sizeof(eh_products));
}

eh_totals wire_get_totals(wire_reader *reader, const eh_job *job)
{
    eh_totals totals = eh_totals_new(job);

    WIRE_GET(reader, totals.games);
    for (int cell = 0; cell < job->cells.count; cell++) {
        eh_tally *tally = &totals.cells[cell];
        int low = 0;
        int size = 0;

        wire_get(reader, tally->moments, (size_t)tally->moment_count * sizeof(eh_moments));
        WIRE_GET(reader, tally->notable);
        WIRE_GET(reader, low);
        WIRE_GET(reader, size);
        if (size)
            eh_histogram_cover(&tally->turns, low, low + size - 1);
        wire_get(reader, tally->turns.counts, (size_t)size * sizeof(uint64_t));
        get_course(reader, &tally->course);
    }
    wire_get(reader, totals.pairs, (size_t)job->pairs.count * sizeof(eh_products));
    return totals;
}

void wire_put_played(eh_text *text, const eh_chunk *chunk)
{
    wire_put_totals(text, chunk->job, &chunk->totals);
    WIRE_PUT(text, chunk->seconds);
    WIRE_PUT(text, chunk->records.length);
    eh_text_put(text, eh_text_string(&chunk->records), chunk->records.length);
    WIRE_PUT(text, chunk->error.status);
    if (chunk->error.status)
        WIRE_PUT(text, chunk->error.message);
}

void wire_get_played(wire_reader *reader, eh_chunk *chunk)
{
    size_t length = 0;

    chunk->totals = wire_get_totals(reader, chunk->job);
    WIRE_GET(reader, chunk->seconds);
    WIRE_GET(reader, length);
    if (length)
        eh_text_put(&chunk->records, skip(reader, length), length);
    WIRE_GET(reader, chunk->error.status);
    if (chunk->error.status)
        WIRE_GET(reader, chunk->error.message);
}
