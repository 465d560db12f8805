#include "engine/course.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EVERY_TURN_UNTIL = 48, STEPS = 16 };

int eh_next_mark(int turn, int players)
{
    return turn < EVERY_TURN_UNTIL ? turn + 1 : (turn + turn / STEPS) / players * players + players;
}

int eh_track_order(const char *name, const char *other)
{
    int order = strcmp(name, other);

    if (order && strcmp(name, EH_SCORE_TRACK) == 0)
        return -1;
    return order && strcmp(other, EH_SCORE_TRACK) == 0 ? 1 : order;
}

void eh_course_cover(eh_course *course, int marks)
{
    if (marks > course->marks)
        course->endings = eh_reallocate(course->endings, (size_t)marks * sizeof(uint64_t));
    for (; course->marks < marks; course->marks++)
        course->endings[course->marks] = 0;
}

/* NULL if it comes too late in the order. A name that is among the first of all games is never
 * pushed out, so what is kept does not depend on the order of adding. */
static eh_track *track_named(eh_course *course, const char *name)
{
    int place = 0;

    if (!course->tracks)
        course->tracks = eh_allocate(EH_MOST_TRACKS, sizeof(eh_track));
    for (; place < course->track_count; place++)
        if (strcmp(course->tracks[place].name, name) == 0)
            return &course->tracks[place];
    while (place && eh_track_order(name, course->tracks[place - 1].name) < 0)
        place--;
    if (place == EH_MOST_TRACKS)
        return NULL;
    if (course->track_count == EH_MOST_TRACKS)
        free(course->tracks[--course->track_count].points);

    eh_track *track = &course->tracks[place];

    memmove(track + 1, track, (size_t)(course->track_count++ - place) * sizeof *track);
    *track = (eh_track){0};
    (void)snprintf(track->name, sizeof track->name, "%s", name);
    return track;
}

void eh_course_add_track(eh_course *course, const char *name, const eh_track_point *points,
                         int count)
{
    eh_track *track = track_named(course, name);

    if (!track)
        return;
    if (count > track->count)
        track->points = eh_reallocate(track->points, (size_t)count * sizeof *points);
    for (; track->count < count; track->count++)
        track->points[track->count] =
            track->count ? track->points[track->count - 1] : (eh_track_point){0};
    for (int mark = 0; mark < track->count; mark++) {
        const eh_track_point *from = &points[EH_MIN(mark, count - 1)];
        eh_track_point *to = &track->points[mark];

        eh_moments_add(&to->winners, &from->winners);
        eh_moments_add(&to->losers, &from->losers);
        eh_moments_add(&to->highest, &from->highest);
        eh_moments_add(&to->lowest, &from->lowest);
    }
}

void eh_course_add(eh_course *to, const eh_course *from)
{
    to->followed += from->followed;
    eh_course_cover(to, from->marks);
    for (int mark = 0; mark < from->marks; mark++)
        to->endings[mark] += from->endings[mark];
    for (const eh_track *track = from->tracks; track && track < from->tracks + from->track_count;
         track++)
        eh_course_add_track(to, track->name, track->points, track->count);
}

void eh_course_free(eh_course *course)
{
    for (int i = 0; i < course->track_count; i++)
        free(course->tracks[i].points);
    free(course->tracks);
    free(course->endings);
    *course = (eh_course){0};
}
