/* One game of Ambulance Dogs at a time, on a position that is drawn as text.
 *
 * A picture has a word for each row, north first. '#' is a card and '.' a blank square; 1 to 4 are
 * the dogs, and A to D are the same dogs standing on a card. Square a1 is at the top left. */
#ifndef TESTS_SUPPORT_DOGS_TABLE_H
#define TESTS_SUPPORT_DOGS_TABLE_H

#include "support/check.h"

/* The first round, on a grid of the picture's size, with seat 1 to move. */
void set_up(const char *settings, const char *picture);
void set_up_for(const char *agents, const char *settings, const char *picture);

/* Takes the action with this text, with luck such that the first cards flipped are those named:
 * play("move b2", "joker red_ace"). */
void play(const char *action, const char *cards);

const char *picture(void);
const char *options(void); /* "move b1, move a2" */
const char *points(void);  /* "2 0" */
const char *shares(void);  /* "420 420 tie" */
const char *flipped(void); /* by the last action, in order: "b2 b1" */
int to_move(void);         /* from 1; 0 once the game is over */
int turns(void);
int64_t metric(const char *name);
eh_card_notes card_notes(const char *name);
int opening_square(void);

#define assert_is(actual, expected) assert_string_equal(actual, expected)

#endif
