/* The players' numbers in the game at hand, an entry for each mark, until it is known who won. */
#ifndef EH_ENGINE_DIARY_H
#define EH_ENGINE_DIARY_H

#include "engine/course.h"
#include "engine/table.h"

typedef struct eh_diary {
    const eh_cell *cell;
    eh_course *course; /* that each game is added to */
    int entries;
    int written, due; /* the marks of the last entry and of the next */
    struct eh_diary_field *fields;
    int field_count;
    eh_track_point *points;
    int room; /* entries, in each field and in `points` */
} eh_diary;

/* The table's games go into the course until the diary is closed. Neither may move. */
void eh_diary_open(eh_diary *diary, eh_table *table, eh_course *course);
void eh_diary_close(eh_table *table);

/* For a loop whose table has a diary: before each move, and once the game is over. */
void eh_diary_follow(eh_table *table);
void eh_diary_finish(eh_table *table, const eh_outcome *outcome);

/* For a game that writes its own entries; see eh_game_package.keep_diary. */

void eh_diary_restart(eh_diary *diary);
/* Begins an entry if one is due, once so many turns are complete. */
bool eh_diary_turn(eh_diary *diary, int turns);
/* Begins the last entry. */
void eh_diary_end(eh_diary *diary, int turns);
/* A name that is too long and a value that is too large, or not finite, are left out. */
void eh_diary_write(eh_diary *diary, const char *name, int seat, double value);

#endif
