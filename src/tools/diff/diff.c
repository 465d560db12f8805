#include "tools/diff/diff.h"

#include "core/words.h"
#include "engine/figures.h"
#include "result/changes.h"
#include "result/file.h"
#include "stats/distribution.h"
#include "stats/ratings.h"

#include <math.h>
#include <string.h>

typedef enum { INDEPENDENT, SHARED, IDENTICAL } luck_kind;

static const char *const luck_names[] = {"independent", "shared", "identical"};

typedef struct {
    json_t *entry;
    eh_test test;
    bool card, withheld;
} comparison;

typedef struct {
    eh_pool pool;
    json_t *before, *after, *document;
    EH_LIST(comparison) comparisons;
} work;

/* A result keeps no single games, so it cannot show how far two runs' luck went together. Under one
 * seed it may even be opposed, as when the other seat starts, and the errors then add up. */
static double error_between(eh_estimate old, eh_estimate new, luck_kind luck)
{
    if (luck == IDENTICAL && !isnan(old.se))
        return 0;
    return luck == INDEPENDENT ? sqrt(old.se * old.se + new.se *new.se) : old.se + new.se;
}

/* An error that rests on a few trainings needs their t, where the test will take the games'. */
static double allowance_for(const json_t *cell)
{
    uint64_t runs = eh_count_at(json_object_get(cell, "training"), "runs");

    return runs > 1 ? eh_t_critical(EH_ALPHA, (double)runs - 1) / EH_Z : 1;
}

static eh_test test_between(eh_estimate old, eh_estimate new, bool share, luck_kind luck,
                            double allowance)
{
    uint64_t n = EH_MIN(old.n, new.n);
    double se = allowance * error_between(old, new, luck);

    if (share)
        return eh_test_of_shares(new.mean - old.mean, se, n, 1);

    eh_test test = eh_test_of_means(new.mean - old.mean, se, n);

    test.difference.rough = (old.rough && new.rough) || n < EH_ROUGH_BELOW || luck == IDENTICAL;
    test.margin = old.se * sqrt((double)old.n) / 10;
    return test;
}

static bool too_unfinished(const json_t *cell)
{
    return eh_estimate_at(json_object_get(cell, "figures"), "unfinished").mean > EH_MOST_UNFINISHED;
}

static void compare_figure(work *own, json_t *before, json_t *after, const char *figure,
                           luck_kind luck)
{
    eh_estimate old = eh_estimate_at(json_object_get(before, "figures"), figure);
    eh_estimate new = eh_estimate_at(json_object_get(after, "figures"), figure);
    const json_t *legend = json_object_get(json_object_get(own->document, "legend"), figure);
    comparison made = {
        .entry = json_pack("{so so}", "cell", eh_json_text(eh_text_at(after, "name")), "figure",
                           eh_json_text(figure)),
        .test = test_between(old, new, json_is_true(json_object_get(legend, "share")), luck,
                             fmax(allowance_for(before), allowance_for(after))),
        .card = eh_is_card_figure(figure)};

    made.withheld = (made.card || eh_starts_with(figure, "win_share.") || eh_is_ending(figure)) &&
                    (too_unfinished(before) || too_unfinished(after));
    if (eh_starts_with(figure, "elo.")) {
        made.test.margin = EH_ELO_MARGIN;
        made.withheld = old.rough || new.rough;
    }
    eh_append(json_object_get(own->document, "comparisons"), made.entry);
    EH_PUSH(&own->pool, own->comparisons, made);
}

/* `keys` has spaces between them. */
static json_t *extract(eh_pool *pool, json_t *object, const char *keys)
{
    eh_strings names = eh_split(pool, keys, ' ');
    json_t *part = json_object();

    EH_EACH (name, names)
        if (json_object_get(object, *name))
            eh_put(part, *name, json_incref(json_object_get(object, *name)));
    return part;
}

static json_t *keys_only_in(json_t *object, const json_t *other)
{
    json_t *keys = json_array();
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (object, key, value)
        if (!json_object_get(other, key))
            eh_append(keys, eh_json_text(key));
    return keys;
}

static void compare_cells(work *own, json_t *before, json_t *after)
{
    static const char kept[] = "name players agents games training facts figures fairness";
    json_t *old = json_object_get(before, "figures");
    json_t *new = json_object_get(after, "figures");
    luck_kind luck = json_equal(old, new) ? IDENTICAL : SHARED;
    const char *figure = NULL;
    json_t *estimate = NULL;

    if (!eh_text_is(own->before, "seed", eh_text_at(own->after, "seed")))
        luck = INDEPENDENT;
    eh_append(
        json_object_get(own->document, "cells"),
        json_pack("{so ss so so so so so}", "name", eh_json_text(eh_text_at(after, "name")), "luck",
                  luck_names[luck], "changes", eh_changes_between(&own->pool, before, after),
                  "only_old", keys_only_in(old, new), "only_new", keys_only_in(new, old), "old",
                  extract(&own->pool, before, kept), "new", extract(&own->pool, after, kept)));
    json_object_foreach (new, figure, estimate)
        if (json_object_get(old, figure))
            compare_figure(own, before, after, figure, luck);
}

/* A tournament's ratings, as the figures of one more cell. */
static json_t *ratings_of(eh_pool *pool, const json_t *result)
{
    json_t *cell = extract(pool, eh_first_cell(result), "players rules deck facts");
    json_t *figures = json_object();
    json_t *entry = NULL;
    size_t index = 0;
    bool unfinished = false;

    json_array_foreach (json_object_get(result, "cells"), index, entry)
        unfinished |= too_unfinished(entry);
    json_array_foreach (json_object_get(result, "ratings"), index, entry) {
        eh_estimate elo = eh_estimate_at(entry, "elo");

        elo.rough |= unfinished;
        eh_put(figures, eh_format(pool, "elo.%s", eh_text_at(entry, "agent")),
               eh_json_estimate(elo));
    }
    eh_put(cell, "name", json_string("ratings"));
    eh_put(cell, "figures", figures);
    return cell;
}

/* Ratings average 0, so they compare only among the same agents. */
static void compare_ratings(work *own)
{
    json_t *before = ratings_of(&own->pool, own->before);
    json_t *after = ratings_of(&own->pool, own->after);
    json_t *old = json_object_get(before, "figures");
    json_t *new = json_object_get(after, "figures");
    json_t *gone = keys_only_in(old, new);

    if (json_object_size(old) && json_object_size(old) == json_object_size(new) &&
        !json_array_size(gone))
        compare_cells(own, before, after);
    json_decref(gone);
    json_decref(before);
    json_decref(after);
}

static json_t *cells_by_name(const json_t *result)
{
    json_t *by_name = json_object();
    json_t *cell = NULL;
    size_t index = 0;

    json_array_foreach (json_object_get(result, "cells"), index, cell)
        eh_put(by_name, eh_text_at(cell, "name"), json_incref(cell));
    return by_name;
}

static void match_cells(work *own)
{
    json_t *old = cells_by_name(own->before);
    json_t *new = cells_by_name(own->after);
    const char *name = NULL;
    json_t *cell = NULL;

    json_object_foreach (new, name, cell)
        if (json_object_get(old, name))
            compare_cells(own, json_object_get(old, name), cell);
    eh_put(own->document, "only_old", keys_only_in(old, new));
    eh_put(own->document, "only_new", keys_only_in(new, old));
    json_decref(old);
    json_decref(new);
}

static void judge_family(work *own, bool cards)
{
    EH_LIST(eh_test *) family = {0};

    EH_EACH (each, own->comparisons)
        if (each->card == cards)
            EH_PUSH(&own->pool, family, &each->test);
    eh_judge(family.at, family.count);
}

static const char *first_cell_text(const json_t *result, const char *key)
{
    return eh_text_at(eh_first_cell(result), key);
}

static json_t *start_document(eh_pool *pool, json_t *before, json_t *after)
{
    static const char kept[] = "version study seed complete title command";
    json_t *legend = json_object();

    json_object_update(legend, json_object_get(before, "legend"));
    json_object_update(legend, json_object_get(after, "legend"));
    return json_pack("{si ss sf sO? so so so s[] s[]}", "format", EH_RESULT_FORMAT, "version",
                     EH_VERSION, "confidence", EH_CONFIDENCE, "about",
                     json_object_get(after, "about"), "old", extract(pool, before, kept), "new",
                     extract(pool, after, kept), "legend", legend, "cells", "comparisons");
}

json_t *eh_diff(json_t *before, json_t *after, eh_error *error)
{
    work own = {.before = before, .after = after};

    if (strcmp(first_cell_text(before, "game"), first_cell_text(after, "game")) != 0) {
        eh_error_set(error, EH_BAD_INPUT,
                     "the old result is of %.100s and the new one of %.100s; give two results of "
                     "one game",
                     first_cell_text(before, "game"), first_cell_text(after, "game"));
        return NULL;
    }
    own.document = start_document(&own.pool, before, after);
    compare_ratings(&own);
    match_cells(&own);
    judge_family(&own, false);
    judge_family(&own, true);
    EH_EACH (each, own.comparisons) {
        if (each->withheld)
            each->test.verdict = EH_WITHHELD;
        eh_with_test(each->entry, &each->test);
    }
    eh_pool_free(&own.pool);
    if (json_array_size(json_object_get(own.document, "cells")))
        return own.document;
    json_decref(own.document);
    eh_error_set(error, EH_BAD_INPUT,
                 "the results have no cell in common: the old one starts with \"%.100s\" and the "
                 "new one with \"%.100s\"; give two results of one experiment",
                 first_cell_text(before, "name"), first_cell_text(after, "name"));
    return NULL;
}
