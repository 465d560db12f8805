/* A race of eight rounds, each a die and a choice, into which each rule plants one fault. */
#ifndef TESTS_SUPPORT_FAULTY_RACE_H
#define TESTS_SUPPORT_FAULTY_RACE_H

#include <evenhand/game.h>

extern const eh_game faulty_race;

#endif
