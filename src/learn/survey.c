#include "learn/survey.h"

#include "core/pool.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NAMES = 2 * EH_MOST_ROWS, /* after which a game's further choices are not counted */
    FEWEST_SIGHTINGS = 2,
    RARITY = 200, /* once a layer is half full, a feature must be in one choice of this many */
};

static eh_sighting *sighting_of(eh_sightings *all, const char *name)
{
    int count = all->names.count;
    int index = eh_vocabulary_add(&all->names, name);

    if (index == all->room) {
        all->room = 2 * all->room + 64;
        all->at = eh_reallocate(all->at, (size_t)all->room * sizeof *all->at);
    }
    if (index == count)
        all->at[index] = (eh_sighting){0};
    return &all->at[index];
}

static void add_sightings(eh_sighting *to, const eh_sighting *from)
{
    to->low = to->choices && to->low < from->low ? to->low : from->low;
    to->high = to->choices && to->high > from->high ? to->high : from->high;
    to->choices += from->choices;
    to->sum += from->sum;
    to->squares += from->squares;
}

/* The latest choice's value is complete. */
static void close_sighting(eh_sighting *seen)
{
    double now = seen->now;

    if (seen->latest && now != 0)
        add_sightings(seen, &(eh_sighting){1, .sum = now, now * now, now, now});
    seen->latest = 0;
    seen->now = 0;
}

void eh_survey_count(eh_feature_survey *survey, const eh_model *model, const eh_features *features)
{
    int position = eh_features_end(features, -1);

    if (survey->layers[EH_INPUTS].names.count + survey->layers[EH_ACTIONS].names.count > MOST_NAMES)
        return;
    survey->choices++;
    for (int entry = 0; entry < features->count; entry++) {
        int layer = entry < position ? EH_INPUTS : EH_ACTIONS;
        eh_sightings *all = &survey->layers[layer];
        eh_feature name = features->at[entry].name;

        if (eh_vocabulary_find(&model->layers[layer].names, name) >= 0)
            continue;

        int index = eh_vocabulary_find(&all->names, name);
        const char *text = index < 0 ? eh_feature_text(features, name) : NULL;

        if (text && !text[0])
            continue;

        eh_sighting *seen = text ? sighting_of(all, text) : &all->at[index];

        /* Each action's value stands by itself. */
        if (seen->latest != survey->choices || layer == EH_ACTIONS)
            close_sighting(seen);
        seen->latest = survey->choices;
        seen->now += (double)features->at[entry].value;
    }
}

void eh_survey_merge(eh_feature_survey *to, eh_feature_survey *from)
{
    to->choices += from->choices;
    for (int i = EH_INPUTS; i < EH_LAYERS; i++) {
        eh_sightings *all = &from->layers[i];
        /* Whether to go on must not depend on the order of the names. */
        bool full = to->layers[i].names.count > 4 * MOST_NAMES;

        for (int index = 0; !full && index < all->names.count; index++) {
            close_sighting(&all->at[index]);
            if (all->at[index].choices)
                add_sightings(sighting_of(&to->layers[i], eh_vocabulary_name(&all->names, index)),
                              &all->at[index]);
        }
    }
    eh_survey_free(from);
}

typedef struct {
    const char *name;
    const eh_sighting *seen;
} candidate;

static int commonest_first(const void *first, const void *second)
{
    const candidate *a = first;
    const candidate *b = second;

    return a->seen->choices != b->seen->choices ? b->seen->choices - a->seen->choices
                                                : strcmp(a->name, b->name);
}

static void admit(const eh_sightings *all, int choices, bool inputs, eh_layer *layer)
{
    candidate *list = eh_allocate((size_t)all->names.count, sizeof *list);

    for (int i = 0; i < all->names.count; i++)
        list[i] = (candidate){eh_vocabulary_name(&all->names, i), &all->at[i]};
    qsort(list, (size_t)all->names.count, sizeof *list, commonest_first);
    for (int i = 0; i < all->names.count && layer->names.count < EH_MOST_ROWS; i++) {
        const eh_sighting *seen = list[i].seen;

        if ((inputs && seen->choices < FEWEST_SIGHTINGS) ||
            (2 * layer->names.count > EH_MOST_ROWS &&
             seen->choices < FEWEST_SIGHTINGS + choices / RARITY))
            break;
        if (inputs && seen->choices == choices && seen->low == seen->high)
            continue;

        int row = eh_layer_add(layer, list[i].name);

        layer->usual[row].size = (float)(seen->squares / seen->choices);
        if (inputs) {
            layer->usual[row].mean = (float)(seen->sum / choices);
            layer->usual[row].square = (float)(seen->squares / choices);
        }
    }
    free(list);
}

void eh_survey_admit(const eh_feature_survey *survey, eh_model *model)
{
    for (int i = EH_INPUTS; i < EH_LAYERS; i++)
        admit(&survey->layers[i], survey->choices, i == EH_INPUTS, &model->layers[i]);
}

void eh_survey_free(eh_feature_survey *survey)
{
    for (int i = 0; i < EH_LAYERS; i++) {
        eh_vocabulary_free(&survey->layers[i].names);
        free(survey->layers[i].at);
    }
    *survey = (eh_feature_survey){0};
}
