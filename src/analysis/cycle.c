#include "analysis/cycle.h"

#include "stats/cycles.h"

#include <evenhand/random.h>
#include <stdlib.h>

enum { DRAWS = 200 };

/* One beats another if a meeting shows it, and none shows the opposite. */
static bool *wins_of(eh_pool *pool, int count, eh_meetings meetings)
{
    int size = count * count;
    bool *shown = EH_NEW(pool, bool, size);
    bool *beats = EH_NEW(pool, bool, size);
    EH_LIST(eh_test *) family = {0};

    EH_EACH (each, meetings)
        EH_PUSH(pool, family, &each->edge);
    eh_judge(family.at, family.count);
    EH_EACH (each, meetings) {
        shown[each->rival * count + each->other] |= each->edge.verdict == EH_HIGHER;
        shown[each->other * count + each->rival] |= each->edge.verdict == EH_LOWER;
    }
    for (int i = 0; i < size; i++)
        beats[i] = shown[i] && !shown[i % count * count + i / count];
    return beats;
}

/* `errors` may be NULL, or is added to the meetings' edges. */
static const double *mix_of(eh_pool *pool, int count, eh_meetings meetings, const double *errors)
{
    int size = count * count;
    double *edges = EH_NEW(pool, double, size);

    for (int i = 0; i < meetings.count; i++) {
        const eh_meeting *each = &meetings.at[i];
        double edge = fmax(-1, fmin(1, each->edge.difference.mean + (errors ? errors[i] : 0))) / 2;

        edges[each->rival * count + each->other] += edge;
        edges[each->other * count + each->rival] -= edge;
    }
    return eh_unbeatable_mix(pool, edges, count);
}

/* By Cholesky's method. A meeting that never varies, or only as others do, gets a column of 0. */
static const double *root_of(eh_pool *pool, const double *covariance, int count)
{
    int size = count * count;
    double *root = EH_NEW(pool, double, size);

    for (int row = 0; row < count; row++) {
        for (int column = 0; column <= row; column++) {
            double rest = covariance[row * count + column];
            double pivot = root[column * count + column];

            for (int i = 0; i < column; i++)
                rest -= root[row * count + i] * root[column * count + i];
            if (column < row)
                root[row * count + column] = pivot > 0 ? rest / pivot : 0;
            else if (rest > 1e-9 * covariance[row * count + row])
                root[row * count + row] = sqrt(rest);
        }
    }
    return root;
}

/* Sums of twelve are near enough normal, and the same on every machine. */
static const double *draw_errors(eh_pool *pool, eh_meetings meetings, const double *root,
                                 uint64_t *seed)
{
    double *errors = EH_NEW(pool, double, meetings.count);

    for (int i = 0; i < meetings.count; i++) {
        double draw = -6;

        for (int term = 0; term < 12; term++)
            draw += (double)(eh_splitmix(seed) >> 11) * 0x1p-53;
        if (!root)
            errors[i] = draw * meetings.at[i].edge.difference.se;
        for (int later = i; root && later < meetings.count; later++)
            errors[later] += draw * root[later * meetings.count + i];
    }
    return errors;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double doubt_of(const double *mix, int count, eh_meetings meetings, const double *root)
{
    double moves[DRAWS] = {0};
    uint64_t seed = 0;

    for (int draw = 0; draw < DRAWS; draw++) {
        eh_pool pool = {0};
        const double *other =
            mix_of(&pool, count, meetings, draw_errors(&pool, meetings, root, &seed));

        for (int i = 0; i < count; i++)
            moves[draw] = fmax(moves[draw], fabs(other[i] - mix[i]));
        eh_pool_free(&pool);
    }
    qsort(moves, DRAWS, sizeof *moves, by_size);
    return moves[DRAWS * 19 / 20];
}

const eh_cycle *eh_cycle_among(eh_pool *pool, eh_strings names, eh_meetings meetings,
                               const double *covariance)
{
    int count = names.count;

    /* Of two that never met, nobody can say what the mix would do. */
    if (count < 3 || meetings.count < count * (count - 1) / 2)
        return NULL;

    const double *mix = mix_of(pool, count, meetings, NULL);
    int *ring = EH_NEW(pool, int, count);
    int length = eh_find_ring(pool, wins_of(pool, count, meetings), mix, count, ring);

    if (!length)
        return NULL;

    eh_cycle *cycle = EH_NEW(pool, eh_cycle, 1);

    for (int i = 0; i < length; i++)
        EH_PUSH(pool, cycle->order, names.at[ring[i]]);
    for (int i = 0; i < count; i++)
        EH_PUSH(pool, cycle->mix, (eh_mix_part){names.at[i], mix[i]});
    cycle->within = doubt_of(mix, count, meetings,
                             covariance ? root_of(pool, covariance, meetings.count) : NULL);
    return cycle;
}
