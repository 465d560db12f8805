#include "engine/diary.h"

#include "core/bits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    unsigned seats; /* that have a value */
    int64_t values[EH_MAX_PLAYERS];
} entry;

typedef struct eh_diary_field {
    char name[EH_TRACK_NAME];
    entry *entries;
    bool used; /* in this game */
} field;

void eh_diary_open(eh_diary *diary, eh_table *table, eh_course *course)
{
    *diary = (eh_diary){table->cell, course, .fields = eh_allocate(EH_MOST_TRACKS, sizeof(field))};
    table->diary = diary;
    if (table->cell->package->keep_diary)
        table->cell->package->keep_diary(table->context.local, diary);
}

void eh_diary_close(eh_table *table)
{
    eh_diary *diary = table->diary;

    if (table->cell->package->keep_diary)
        table->cell->package->keep_diary(table->context.local, NULL);
    for (int i = 0; i < diary->field_count; i++)
        free(diary->fields[i].entries);
    free(diary->fields);
    free(diary->points);
    table->diary = NULL;
}

void eh_diary_restart(eh_diary *diary)
{
    diary->entries = diary->written = diary->due = 0;
    for (int i = 0; i < diary->field_count; i++)
        diary->fields[i].used = false;
}

static void begin_entry(eh_diary *diary)
{
    bool full = diary->entries == diary->room;

    if (full) {
        diary->room += 64;
        diary->points = eh_reallocate(diary->points, (size_t)diary->room * sizeof(eh_track_point));
    }
    for (field *each = diary->fields; each < diary->fields + diary->field_count; each++) {
        if (full)
            each->entries = eh_reallocate(each->entries, (size_t)diary->room * sizeof(entry));
        each->entries[diary->entries].seats = 0;
    }
    diary->entries++;
    diary->written = diary->due;
    diary->due = eh_next_mark(diary->due, diary->cell->players);
}

bool eh_diary_turn(eh_diary *diary, int turns)
{
    if (turns < diary->due || turns > EH_MAX_TURNS)
        return false;
    begin_entry(diary);
    return true;
}

void eh_diary_end(eh_diary *diary, int turns)
{
    if (!diary->entries || diary->written < turns)
        begin_entry(diary);
}

/* When there are too many, it keeps those that the course would. */
static field *field_named(eh_diary *diary, const char *name)
{
    field *end = diary->fields + diary->field_count;
    field *place = diary->fields;

    for (field *each = diary->fields; each < end; each++)
        if (each->name[0] == name[0] && strcmp(each->name, name) == 0)
            return each;
    if (strlen(name) >= EH_TRACK_NAME)
        return NULL;
    if (diary->field_count < EH_MOST_TRACKS) {
        place += diary->field_count++;
    } else {
        for (field *each = diary->fields; each < end; each++)
            place = eh_track_order(each->name, place->name) > 0 ? each : place;
        if (eh_track_order(name, place->name) > 0)
            return NULL;
        free(place->entries);
    }
    *place = (field){.entries = eh_allocate((size_t)diary->room, sizeof(entry))};
    memcpy(place->name, name, strlen(name));
    return place;
}

void eh_diary_write(eh_diary *diary, const char *name, int seat, double value)
{
    field *found = fabs(value) <= EH_LARGEST_TRACKED ? field_named(diary, name) : NULL;

    if (found) {
        entry *now = &found->entries[diary->entries - 1];

        found->used = true;
        now->seats |= 1U << seat;
        now->values[seat] = (int64_t)(value * EH_TRACK_UNIT + (value < 0 ? -0.5 : 0.5));
    }
}

static void write_scores(eh_table *table)
{
    const eh_game *game = table->cell->game;
    int32_t scores[EH_MAX_PLAYERS] = {0};

    /* No game says when its setting up is done, so a score before the first turn may be none. */
    if (!game->score_label || !table->diary->written)
        return;
    game->scores(&table->context, table->state, scores);
    for (int seat = 0; seat < table->cell->players; seat++)
        eh_diary_write(table->diary, EH_SCORE_TRACK, seat,
                       (double)scores[seat] / EH_MAX(1, game->unit));
}

void eh_diary_follow(eh_table *table)
{
    if (table->cell->package->keep_diary || table->context.error->status)
        return;

    int turns = table->cell->game->turns(&table->context, table->state);

    while (eh_diary_turn(table->diary, turns))
        write_scores(table);
}

static void count_mean(eh_moments *moments, const entry *at, unsigned seats)
{
    int64_t sum = 0;

    EH_EACH_BIT (seat, seats)
        sum += at->values[seat];
    if (seats)
        eh_moments_count(moments, seats & (seats - 1) ? sum / eh_count_bits(seats) : sum);
}

/* Where nobody has a value, all are level. */
static void count_leaders(eh_moments *moments, const entry *at, int way, unsigned winners,
                          unsigned all)
{
    unsigned leaders = all;
    int64_t best = INT64_MIN;

    EH_EACH_BIT (seat, at->seats) {
        int64_t value = way * at->values[seat];

        leaders = value > best ? 0 : leaders;
        best = EH_MAX(best, value);
        leaders |= (unsigned)(value == best) << seat;
    }
    eh_moments_count(moments, EH_WIN * eh_count_bits(leaders & winners) / eh_count_bits(leaders));
}

static void count_field(eh_diary *diary, const field *counted, unsigned winners, unsigned all)
{
    for (int mark = 0; mark < diary->entries; mark++) {
        const entry *at = &counted->entries[mark];
        eh_track_point *point = &diary->points[mark];

        *point = (eh_track_point){0};
        count_mean(&point->winners, at, at->seats & winners);
        count_mean(&point->losers, at, at->seats & ~winners);
        if (winners && winners != all) {
            count_leaders(&point->highest, at, 1, winners, all);
            count_leaders(&point->lowest, at, -1, winners, all);
        }
    }
    eh_course_add_track(diary->course, counted->name, diary->points, diary->entries);
}

void eh_diary_finish(eh_table *table, const eh_outcome *outcome)
{
    const eh_cell *cell = table->cell;
    eh_diary *diary = table->diary;
    unsigned all = (1U << cell->players) - 1;
    unsigned winners = 0;

    if (!cell->package->keep_diary) {
        eh_diary_follow(table);
        eh_diary_end(diary, cell->game->turns(&table->context, table->state));
        write_scores(table);
    }
    for (int seat = 0; seat < cell->players; seat++)
        winners |= (unsigned)(outcome->share[seat] > 0) << seat;
    diary->course->followed++;
    if (!outcome->unfinished && (cell->game->cooperative || (winners && winners != all))) {
        eh_course_cover(diary->course, diary->entries);
        diary->course->endings[diary->entries - 1]++;
        for (int i = 0; i < diary->field_count; i++)
            if (diary->fields[i].used)
                count_field(diary, &diary->fields[i], winners, all);
    }
    eh_diary_restart(diary);
}
