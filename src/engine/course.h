/* How a cell's games unfold: exact sums of each number that the players have, turn by turn. A game
 * that has ended keeps its last values, so a late turn rests on the same games as an early one. */
#ifndef EH_ENGINE_COURSE_H
#define EH_ENGINE_COURSE_H

#include "stats/moments.h"

enum {
    EH_FOLLOWED_GAMES = 1200, /* only the games below this index count, so long runs pay nothing */
    EH_MOST_TRACKS = 24,      /* the score, and then the first by name */
    EH_TRACK_NAME = 40,       /* bytes, with the last zero */
    EH_TRACK_UNIT = 1000,
};

#define EH_SCORE_TRACK "score"
#define EH_LARGEST_TRACKED 1e9

/* Values are taken at marks: turn 0, every turn for a while, and then ever fewer, at the ends of
 * whole rounds. Saved games rest on this sequence. */
int eh_next_mark(int turn, int players);

/* Each game counts once in each. */
typedef struct eh_track_point {
    eh_moments winners, losers; /* their mean value, in EH_TRACK_UNIT */
    eh_moments highest, lowest; /* the winners among the seats at that extreme, in EH_WIN */
} eh_track_point;

typedef struct eh_track {
    char name[EH_TRACK_NAME];
    eh_track_point *points; /* one for each mark; the last stands for all later ones too */
    int count;
} eh_track;

/* Start one as {0}. Games that are unfinished, or that all rivals tie, have no part in it. */
typedef struct eh_course {
    uint64_t followed; /* with those games too */
    uint64_t *endings; /* for each mark, the games that ended after the one before and by it */
    int marks;
    eh_track *tracks; /* in the order of eh_track_order */
    int track_count;
} eh_course;

int eh_track_order(const char *name, const char *other);

/* Makes room for so many marks in `endings`. */
void eh_course_cover(eh_course *course, int marks);

/* Adds sums of other games to the track of that name. `count` is at least 1. */
void eh_course_add_track(eh_course *course, const char *name, const eh_track_point *points,
                         int count);
void eh_course_add(eh_course *to, const eh_course *from);
void eh_course_free(eh_course *course);

#endif
