#include "stats/cycles.h"

#include <string.h>

enum { MOST_PIVOTS = 10000 };

static const double tiny = 1e-11;

/* Of the simplex method: a row for each rival and then the objective; a column for each rival, for
 * each slack and for the bounds. */
typedef struct {
    double *values;
    int rows, width;
    int *basis;
} tableau;

static double *row_of(const tableau *table, int row)
{
    return table->values + (ptrdiff_t)row * table->width;
}

/* By Bland's rule, which cannot go round in circles. -1 if none bounds the column. */
static int leaving_row(const tableau *table, int column)
{
    int found = -1;
    double least = 0;

    for (int row = 0; row < table->rows; row++) {
        const double *values = row_of(table, row);

        if (values[column] <= tiny)
            continue;

        double ratio = values[table->width - 1] / values[column];

        if (found < 0 || ratio < least - tiny ||
            (ratio <= least + tiny && table->basis[row] < table->basis[found])) {
            found = row;
            least = ratio;
        }
    }
    return found;
}

static bool improve(tableau *table)
{
    int column = 0;

    while (column < table->width - 1 && row_of(table, table->rows)[column] >= -tiny)
        column++;

    int leaving = column < table->width - 1 ? leaving_row(table, column) : -1;

    if (leaving < 0)
        return false;

    double *pivot = row_of(table, leaving);
    double scale = pivot[column];

    for (int i = 0; i < table->width; i++)
        pivot[i] /= scale;
    for (int row = 0; row <= table->rows; row++) {
        double *values = row_of(table, row);
        double factor = values[column];

        for (int i = 0; row != leaving && i < table->width; i++)
            values[i] -= factor * pivot[i];
    }
    table->basis[leaving] = column;
    return true;
}

/* With 2 added to every edge, the mix is in proportion to the largest weights that hold each
 * rival's takings to 1. */
double *eh_unbeatable_mix(eh_pool *pool, const double *edges, int count)
{
    int width = 2 * count + 1;
    int size = (count + 1) * width;
    tableau table = {EH_NEW(pool, double, size), count, width, EH_NEW(pool, int, count)};
    double *mix = EH_NEW(pool, double, count);

    for (int row = 0; row < count; row++) {
        double *values = row_of(&table, row);

        for (int column = 0; column < count; column++)
            values[column] = edges[row * count + column] + 2;
        values[count + row] = values[width - 1] = 1;
        table.basis[row] = count + row;
        row_of(&table, count)[row] = -1;
    }
    for (int pivots = 0; pivots < MOST_PIVOTS && improve(&table);)
        pivots++;
    for (int row = 0; row < count; row++)
        if (table.basis[row] < count && row_of(&table, row)[width - 1] > tiny)
            mix[table.basis[row]] =
                row_of(&table, row)[width - 1] / row_of(&table, count)[width - 1];
    return mix;
}

/* The shortest that starts at `first`, by a search in breadth. `mix` may be NULL, to allow all. */
static int ring_from(eh_pool *pool, const bool *beats, const double *mix, int count, int first,
                     int *ring)
{
    int *queue = EH_NEW(pool, int, count);
    int *before = EH_NEW(pool, int, count);
    int *steps = EH_NEW(pool, int, count);

    queue[0] = first;
    steps[first] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        int at = queue[head];

        if (beats[at * count + first]) {
            for (int place = steps[at], member = at; place--; member = before[member])
                ring[place] = member;
            return steps[at];
        }
        for (int next = first; next < count; next++) {
            if (steps[next] || !beats[at * count + next] || (mix && mix[next] <= 0))
                continue;
            steps[next] = steps[at] + 1;
            before[next] = at;
            queue[tail++] = next;
        }
    }
    return 0;
}

int eh_find_ring(eh_pool *pool, const bool *beats, const double *mix, int count, int *ring)
{
    int *found = EH_NEW(pool, int, count);
    int shortest = 0;

    for (int any = 0; any < 2 && !shortest; any++) {
        for (int first = 0; first < count; first++) {
            int length = any || mix[first] > 0
                             ? ring_from(pool, beats, any ? NULL : mix, count, first, found)
                             : 0;

            if (length && (!shortest || length < shortest)) {
                shortest = length;
                memcpy(ring, found, (size_t)length * sizeof *ring);
            }
        }
    }
    return shortest;
}
