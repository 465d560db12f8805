/* The engine's side of <evenhand/features.h>: a list of keys and values. Names are spelt out only
 * when somebody needs their text. */
#ifndef EH_ENGINE_FEATURES_H
#define EH_ENGINE_FEATURES_H

#include "engine/vocabulary.h"

#include <evenhand/game.h>

enum { EH_LONGEST_WORD = 200, EH_LONGEST_FEATURE = 1000 }; /* in bytes; the rest is cut off */

typedef struct eh_feature_value {
    eh_feature name;
    float value;
} eh_feature_value;

/* Start one as {0}. */
struct eh_features {
    eh_feature_value *at; /* the position's, then each action's */
    int count, room;
    int *starts; /* of each action's */
    int actions, action_room;
    int seat, players;
    int seat_shift; /* each seat is given the number of the one so many places on */
    /* Unless it is NULL: the position's features that will be read. A game may skip the others. */
    const eh_vocabulary *wanted;
    bool spelling; /* `spelt` gets the text of each name */
    eh_vocabulary spelt;
    eh_text text;
};

static inline int eh_seat_number(const eh_features *features, int seat)
{
    return (seat + features->seat_shift) % features->players + 1;
}

/* A word whose part in a key is worked out beforehand. */
typedef struct eh_word {
    uint64_t factor, sum;
    const char *text;
} eh_word;

/* The text must last as long as the word. */
eh_word eh_word_of(const char *text);

void eh_features_spell(eh_features *features, eh_feature name, const char *word, eh_feature longer);
void eh_features_grow(eh_features *features);

static inline eh_feature eh_feature_then(eh_features *features, eh_feature name,
                                         const eh_word *word)
{
    eh_feature longer = name * word->factor + word->sum;

    if (features->spelling)
        eh_features_spell(features, name, word->text, longer);
    return longer;
}

/* As eh_feature_add, for a value that is known to be in range. */
static inline void eh_features_push(eh_features *features, eh_feature name, float value)
{
    if (features->count == features->room)
        eh_features_grow(features);
    features->at[features->count++] = (eh_feature_value){name, value};
}

/* False if no feature of the position that starts with this name will be read. */
static inline bool eh_feature_wanted(const eh_features *features, eh_feature name)
{
    return !features->wanted || eh_vocabulary_find(features->wanted, name) != EH_NO_NAME;
}

/* Where the features of an action end; those of the position are action -1's. */
static inline int eh_features_end(const eh_features *features, int action)
{
    return action + 1 < features->actions ? features->starts[action + 1] : features->count;
}

/* After an observation that was spelt out. */
const char *eh_feature_text(const eh_features *features, eh_feature name);

/* Lists what the mover sees, and then its `count` actions, in the order in which the game gave
 * them. A game without features shows only the actions' texts. False after an error. */
bool eh_observe(const eh_game *game, eh_context *context, const void *state,
                const eh_action *actions, int count, eh_features *features);

/* The same for any order of the position's features. */
uint64_t eh_features_digest(const eh_features *features);

/* For a message: the name of a feature that differs between two observations that were spelt out.
 */
const char *eh_features_difference(const eh_features *a, const eh_features *b);

void eh_features_free(eh_features *features);

#endif
