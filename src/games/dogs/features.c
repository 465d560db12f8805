#include "games/dogs/features.h"

#include "core/bits.h"

void dogs_name_stems(eh_features *features, int players, int mover, eh_feature *stems)
{
    static const char *const texts[] = {"card", "place", "move", "flip"};

    for (int after = 0; after < players; after++)
        stems[after] = eh_feature_seat(features, 0, (mover + after) % players);
    stems[DOGS_NO_STEM] = 0;
    for (int stem = DOGS_STEM_CARD; stem < DOGS_STEMS; stem++)
        stems[stem] = eh_feature_word(features, 0, texts[stem - DOGS_STEM_CARD]);
}

const char *dogs_word_text(int word)
{
    static const char *const texts[DOGS_WORD_SQUARES] = {
        "territory",   "path",       "links",         "dead ends", "reach",      "sides",
        "exits 0",     "exits 1",    "exits 2",       "exits 3",   "exits 4",    "exits 5",
        "exits 6",     "exits 7",    "exits 8",       "on a card", "lead",       "cards",
        "rounds left", "last round", "points a card", "choosing",  "card north", "card south"};

    return word < DOGS_WORD_SQUARES ? texts[word] : dogs_square_name(word - DOGS_WORD_SQUARES);
}

typedef struct observer {
    eh_features *features;
    eh_feature stems[DOGS_STEMS];
} observer;

EH_INLINE void see(observer *to, bool of_action, int stem, int word, float value)
{
    (void)of_action;
    eh_feature_put(to->features, to->stems[stem], dogs_word_text(word), (double)value);
}

EH_INLINE void see_action(observer *to, int stem, int word)
{
    eh_feature_action(to->features,
                      eh_feature_word(to->features, to->stems[stem], dogs_word_text(word)));
}

#include "games/dogs/observe.h"

void dogs_observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                  eh_features *features)
{
    const dogs_state *state = memory;
    observer to = {.features = features};

    dogs_name_stems(features, context->players, state->mover, to.stems);
    observe(&to, context->rules, context->players, state, actions, count);
}
