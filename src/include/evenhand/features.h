/* What a seat sees, as named numbers: all that `learner` knows of a game. A name is words with
 * spaces between them, such as "my hand ace". Models keep their weights by name, so a name should
 * mean the same under all rules, and from every seat. */
#ifndef EVENHAND_FEATURES_H
#define EVENHAND_FEATURES_H

#include <stdint.h>

typedef struct eh_features eh_features;

/* Stands for a name during one call of eh_game.observe. 0 is the empty name. */
typedef uint64_t eh_feature;

/* The name, followed by more words, or by a number. */
eh_feature eh_feature_word(eh_features *features, eh_feature name, const char *word);
eh_feature eh_feature_number(eh_features *features, eh_feature name, int number);

/* The name, followed by whose it is: "my", or for the seats after the viewer's "next", "next2"...
 */
eh_feature eh_feature_seat(eh_features *features, eh_feature name, int seat);

/* Adds to a feature, which starts at 0. Any scale will do; values are kept within a million. */
void eh_feature_add(eh_features *features, eh_feature name, double value);

/* Adds to the feature that one more word names. */
void eh_feature_put(eh_features *features, eh_feature name, const char *word, double value);

/* Starts the next action: what is added from here on describes it, and not the position. Its name,
 * such as "buy ace", is its first feature, and is what reports call it. */
void eh_feature_action(eh_features *features, eh_feature name);

#endif
