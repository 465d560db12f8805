/* One game of Battlefield at a time, on a position that is drawn as text.
 *
 * A picture shows the north-west corner of the board: a word for each row, north first, and " / "
 * before each higher plane. '.' is an empty square and 'o' a stone; 1 to 4 are seat 1's characters
 * X1 to X4, and a to d are seat 2's Y1 to Y4. '^' before any of these raises that square. '*' is an
 * empty square that assert_hits_the_stars expects to be hit. Square 1a1 is at the top left. */
#ifndef TESTS_SUPPORT_BATTLEFIELD_TABLE_H
#define TESTS_SUPPORT_BATTLEFIELD_TABLE_H

#include "games/battlefield/battlefield.h"
#include "support/check.h"

/* Seat 1 has rolled 10 and holds `hand`, as in "laser knife". All other cards are in the deck. */
void battle(const char *settings, const char *picture, const char *hand);
void battle_for(const char *agents, const char *settings, const char *picture, const char *hand);

/* Game `index` of a run, before anyone has chosen anything. */
void new_battle(const char *settings, uint64_t index);

/* Changes to the position. Cards come out of the deck. */
void set_roll(int points);
void set_hp(const char *character, int hp);
void give(int seat, const char *cards);
void give_traps(int seat, const char *cards); /* already laid */
void discard_deck(void);

/* Takes the actions with these texts: act("X1 east, X1 play laser, aim southeast"). With
 * act_rolling, each roll for damage or for move points comes up as `roll`. */
void act(const char *actions);
void act_rolling(int roll, const char *actions);

/* Tries the actions with one more enemy on each free square in turn, which '@' in them stands for.
 * That enemy must be hurt on the picture's stars, and nowhere else on the board. */
#define assert_hits_the_stars(actions) assert_string_equal(squares_hit_by(actions), stars())
const char *squares_hit_by(const char *actions);
const char *stars(void);

bool can(const char *action);
const char *choices(const char *containing); /* choices("play") is "X1 play laser, play backstab" */
int choice_count(void);
int deciding_seat(void);  /* from 1; 0 once the game is over */
const char *health(void); /* "50 43 / 50 dead", of the characters in the picture */
const char *square_of(const char *character);
const char *seen_by(int seat);
const char *verdict(void); /* "seat 1", "seat 2", "tie" or "unfinished" */
int points_left(void);
int64_t measured(const char *metric);
int64_t uses_of(const char *card);
int64_t value_of(const char *card);
const bf_state *battle_state(void);

#define assert_is(actual, expected) assert_string_equal(actual, expected)

#endif
