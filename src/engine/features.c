#include "engine/features.h"

#include "core/hash.h"
#include "core/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SPELT = 50000 };

static const double largest_value = 1e6;
static const double smallest_value = 1e-6;

eh_word eh_word_of(const char *text)
{
    eh_word word = {EH_KEY_FACTOR, ' ', text};

    for (int i = 0; text[i] && i < EH_LONGEST_WORD; i++) {
        word.factor *= EH_KEY_FACTOR;
        word.sum = eh_key_with(word.sum, text[i]);
    }
    return word;
}

const char *eh_feature_text(const eh_features *features, eh_feature name)
{
    int index = eh_vocabulary_find(&features->spelt, name);

    return index < 0 ? "" : eh_vocabulary_name(&features->spelt, index);
}

void eh_features_spell(eh_features *features, eh_feature name, const char *word, eh_feature longer)
{
    char text[EH_LONGEST_FEATURE + 1];

    if (eh_vocabulary_find(&features->spelt, longer) >= 0)
        return;
    snprintf(text, sizeof text, "%s%s%.*s", eh_feature_text(features, name), name ? " " : "",
             EH_LONGEST_WORD, word);
    /* A name that was cut short, or that no call made, has no text and is never learnt. */
    if (eh_key_of(text) == longer)
        eh_vocabulary_add(&features->spelt, text);
}

void eh_features_grow(eh_features *features)
{
    features->room = 2 * features->room + 256;
    features->at = eh_reallocate(features->at, (size_t)features->room * sizeof *features->at);
}

eh_feature eh_feature_word(eh_features *features, eh_feature name, const char *word)
{
    eh_feature longer = eh_key_with(name, ' ');

    for (int i = 0; word[i] && i < EH_LONGEST_WORD; i++)
        longer = eh_key_with(longer, word[i]);
    if (features->spelling)
        eh_features_spell(features, name, word, longer);
    return longer;
}

eh_feature eh_feature_number(eh_features *features, eh_feature name, int number)
{
    char digits[EH_WIDE_DIGITS];

    if (features->spelling || number < 0 || number > 999)
        return eh_feature_word(features, name, eh_wide_text(number, digits));
    name = eh_key_with(name, ' ');
    if (number > 99)
        name = eh_key_with(name, (char)('0' + number / 100));
    if (number > 9)
        name = eh_key_with(name, (char)('0' + number / 10 % 10));
    return eh_key_with(name, (char)('0' + number % 10));
}

eh_feature eh_feature_seat(eh_features *features, eh_feature name, int seat)
{
    static const char *const whose[EH_MAX_PLAYERS] = {"my",    "next",  "next2", "next3",
                                                      "next4", "next5", "next6", "next7"};
    int after = seat - features->seat;

    return eh_feature_word(
        features, name,
        whose[(unsigned)(after < 0 ? after + features->players : after) % EH_MAX_PLAYERS]);
}

void eh_feature_add(eh_features *features, eh_feature name, double value)
{
    /* NaN passes neither test. */
    if (value >= smallest_value || value <= -smallest_value)
        eh_features_push(features, name,
                         (float)EH_MAX(-largest_value, EH_MIN(value, largest_value)));
}

void eh_feature_put(eh_features *features, eh_feature name, const char *word, double value)
{
    if (value != 0)
        eh_feature_add(features, eh_feature_word(features, name, word), value);
}

void eh_feature_action(eh_features *features, eh_feature name)
{
    if (features->actions == features->action_room) {
        features->action_room = 2 * features->action_room + 16;
        features->starts =
            eh_reallocate(features->starts, (size_t)features->action_room * sizeof(int));
    }
    features->starts[features->actions++] = features->count;
    eh_features_push(features, name, 1);
}

static eh_feature with_action_text(const eh_game *game, eh_context *context, const void *state,
                                   eh_action action, eh_feature name, eh_features *features)
{
    eh_text_clear(&features->text);
    game->action_text(context, state, action, &features->text);
    return eh_feature_word(features, name, eh_text_string(&features->text));
}

static void observe_actions(const eh_game *game, eh_context *context, const void *state,
                            const eh_action *actions, int count, eh_features *features)
{
    eh_feature offered = eh_feature_word(features, 0, "offered");

    for (int i = 0; i < count; i++)
        eh_feature_add(features,
                       with_action_text(game, context, state, actions[i], offered, features), 1);
    for (int i = 0; i < count; i++)
        eh_feature_action(features,
                          with_action_text(game, context, state, actions[i], 0, features));
}

bool eh_observe(const eh_game *game, eh_context *context, const void *state,
                const eh_action *actions, int count, eh_features *features)
{
    if (features->spelt.count > MOST_SPELT)
        eh_vocabulary_free(&features->spelt);
    features->count = features->actions = 0;
    features->seat = game->mover(context, state);
    features->players = context->players;
    eh_feature_put(features, 0, "turn", game->turns(context, state));
    eh_feature_add(features,
                   eh_feature_number(features, eh_feature_word(features, 0, "seat"),
                                     eh_seat_number(features, features->seat)),
                   1);
    if (game->observe)
        game->observe(context, state, actions, count, features);
    else
        observe_actions(game, context, state, actions, count, features);
    if (features->actions != count && !context->error->status)
        eh_error_set(context->error, EH_FAILED,
                     "%s: observe describes %d actions, but there are %d; call eh_feature_action "
                     "once for each",
                     game->name, features->actions, count);
    return !context->error->status;
}

static uint64_t digest_of(const eh_features *features, int entry, int action)
{
    uint32_t bits = 0;

    memcpy(&bits, &features->at[entry].value, sizeof bits);
    return eh_hash(eh_hash(features->at[entry].name, bits), (uint64_t)action);
}

uint64_t eh_features_digest(const eh_features *features)
{
    uint64_t digest = 0;

    for (int action = -1, entry = 0; action < features->actions; action++)
        for (; entry < eh_features_end(features, action); entry++)
            digest += digest_of(features, entry, action);
    return digest;
}

static uint64_t digest_of_name(const eh_features *features, eh_feature name)
{
    uint64_t digest = 0;

    for (int action = -1, entry = 0; action < features->actions; action++)
        for (; entry < eh_features_end(features, action); entry++)
            digest += features->at[entry].name == name ? digest_of(features, entry, action) : 0;
    return digest;
}

const char *eh_features_difference(const eh_features *a, const eh_features *b)
{
    const char *first = NULL;

    if (eh_features_digest(a) == eh_features_digest(b))
        return NULL;
    for (int i = 0; i < a->count + b->count; i++) {
        const eh_features *own = i < a->count ? a : b;
        eh_feature name = own->at[i < a->count ? i : i - a->count].name;
        const char *text = eh_feature_text(own, name);

        if ((!first || strcmp(text, first) < 0) &&
            digest_of_name(a, name) != digest_of_name(b, name))
            first = text;
    }
    return first;
}

void eh_features_free(eh_features *features)
{
    free(features->at);
    free(features->starts);
    eh_vocabulary_free(&features->spelt);
    eh_text_free(&features->text);
    *features = (eh_features){0};
}
