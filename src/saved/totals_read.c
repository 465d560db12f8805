/* Reads a job's totals back, and refuses any that no games could have given. */
#include "saved/totals.h"

#include <string.h>

enum { MOST_DIGITS = 36 }; /* below 2^120, so that neither reading nor adding overflows */

static const eh_wide largest_value = (eh_wide)1 << 31;

static eh_wide size_of(eh_wide number)
{
    return number < 0 ? -number : number;
}

static bool read_count(const json_t *json, uint64_t most, uint64_t *count)
{
    *count = (uint64_t)json_integer_value(json);
    return json_is_integer(json) && json_integer_value(json) >= 0 && *count <= most;
}

static bool read_wide(const json_t *json, eh_wide *number)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    const char *digits = text + (*text == '-');
    size_t length = strspn(digits, "0123456789");

    if (!length || length > MOST_DIGITS || digits[length])
        return false;
    *number = 0;
    for (size_t i = 0; i < length; i++)
        *number = *number * 10 + (digits[i] - '0');
    *number = digits == text ? *number : -*number;
    return true;
}

static bool is_whole(const json_t *json, int number)
{
    return json_is_integer(json) && json_integer_value(json) == number;
}

static bool is_list_of(const json_t *json, int count)
{
    return json_is_array(json) && json_array_size(json) == (size_t)count;
}

/* The last test is that the variance is not negative, with room for the rounding of doubles. */
static bool are_possible(const eh_moments *moments)
{
    eh_wide nonzero = moments->nonzero;
    double sum = (double)moments->sum;

    return moments->squares >= nonzero && moments->squares >= size_of(moments->sum) &&
           moments->squares <= nonzero * largest_value * largest_value &&
           (moments->squares - moments->sum) % 2 == 0 &&
           sum * sum <= (double)nonzero * (double)moments->squares * (1 + 0x1p-48);
}

static bool read_moments(const json_t *json, uint64_t most, eh_moments *moments)
{
    return is_list_of(json, 4) && read_count(json_array_get(json, 0), most, &moments->n) &&
           read_count(json_array_get(json, 1), moments->n, &moments->nonzero) &&
           read_wide(json_array_get(json, 2), &moments->sum) &&
           read_wide(json_array_get(json, 3), &moments->squares) && are_possible(moments);
}

static bool read_run(const json_t *list, int count, uint64_t most, eh_moments *moments)
{
    bool sound = is_list_of(list, count);

    for (int i = 0; sound && i < count; i++)
        sound = read_moments(json_array_get(list, (size_t)i), most, &moments[i]);
    return sound;
}

/* The lengths are counted twice, here and as a figure, and the two must agree. */
static bool read_turns(const json_t *list, uint64_t games, const eh_moments *figure,
                       eh_histogram *turns)
{
    size_t size = json_array_size(list);
    uint64_t low;
    uint64_t high;
    uint64_t left = games;
    eh_wide sum = 0;
    eh_wide squares = 0;

    if (!games)
        return is_list_of(list, 0);
    if (!size || size % 2 || !read_count(json_array_get(list, size - 2), EH_MAX_TURNS, &high) ||
        !read_count(json_array_get(list, 0), high, &low))
        return false;
    eh_histogram_cover(turns, (int)low, (int)high);
    for (uint64_t i = 0, least = low, length, count; i < size; i += 2, least = length + 1) {
        if (!read_count(json_array_get(list, i), high, &length) || length < least ||
            !read_count(json_array_get(list, i + 1), left, &count) || !count)
            return false;
        turns->counts[length - low] = count;
        left -= count;
        sum += (eh_wide)length * count;
        squares += (eh_wide)length * length * count;
    }
    return !left && figure->n == games && figure->sum == sum && figure->squares == squares;
}

static bool read_notable(const json_t *json, uint64_t first, uint64_t games, eh_notable *game)
{
    json_int_t value = json_integer_value(json_array_get(json, 1));

    if (!is_list_of(json, 2) || !json_is_integer(json_array_get(json, 1)) || value < INT32_MIN ||
        value > INT32_MAX)
        return false;
    *game = (eh_notable){.found = true, .value = (int32_t)value};
    return read_count(json_array_get(json, 0), first + games - 1, &game->index) &&
           game->index >= first;
}

static bool read_notables(const json_t *json, const eh_cell *cell, uint64_t first, uint64_t games,
                          eh_tally *tally)
{
    bool unfinished = tally->moments[cell->figures.unfinished].nonzero;

    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++) {
        const json_t *game = json_object_get(json, eh_notable_names[kind]);
        bool due = kind == EH_FIRST_UNFINISHED ? unfinished : games > 0;

        if (due ? !read_notable(game, first, games, &tally->notable[kind]) : game != NULL)
            return false;
    }
    return json_is_object(json) &&
           (!games ||
            (tally->notable[EH_SHORTEST].value == tally->turns.low &&
             tally->notable[EH_LONGEST].value == tally->turns.low + tally->turns.size - 1));
}

/* NULL, or what is damaged. */
static const char *read_tally(const json_t *json, const eh_cell *cell, uint64_t first,
                              uint64_t games, eh_tally *tally)
{
    const json_t *figures = json_object_get(json, "figures");
    int squares = cell->figures.list.count;
    int matchups = eh_matchup_at(cell, 0, 0);
    int runs = eh_run_start(cell, 0);

    for (int i = 0; i < squares; i++)
        if (!read_moments(json_object_get(figures, cell->figures.list.at[i].name), games,
                          &tally->moments[i]))
            return cell->figures.list.at[i].name;
    if (json_object_size(figures) != (size_t)squares)
        return "the list of figures";
    if (!read_run(json_object_get(json, "squares"), matchups - squares, games,
                  tally->moments + squares))
        return "the squares";
    if (!read_run(json_object_get(json, "matchups"), runs - matchups,
                  games * (uint64_t)(cell->players * cell->players), tally->moments + matchups))
        return "the match-ups";
    if (cell->runs && !read_run(json_object_get(json, "runs"), tally->moment_count - runs, games,
                                tally->moments + runs))
        return "the runs";
    if (!read_turns(json_object_get(json, "turns"), games, &tally->moments[cell->figures.turns],
                    &tally->turns))
        return "the lengths";
    return read_notables(json_object_get(json, "notable"), cell, first, games, tally)
               ? NULL
               : "the notable games";
}

/* A pair that covers all of a figure's games has that figure's sum. */
static bool agrees(const eh_totals *totals, eh_term term, uint64_t n, eh_wide sum)
{
    const eh_moments *own = &totals->cells[term.cell].moments[term.column];

    return n == own->n ? sum == own->sum : n < own->n && size_of(sum) <= n * largest_value;
}

static bool read_products(const json_t *json, eh_pair pair, const eh_totals *totals,
                          eh_products *sums)
{
    const int terms[] = {pair.x.cell, pair.x.column, pair.y.cell, pair.y.column};

    for (int i = 0; i < EH_COUNT(terms); i++)
        if (!is_whole(json_array_get(json, (size_t)i), terms[i]))
            return false;
    return is_list_of(json, 9) && read_count(json_array_get(json, 4), totals->games, &sums->n) &&
           read_count(json_array_get(json, 5), sums->n, &sums->unequal) &&
           read_wide(json_array_get(json, 6), &sums->x) &&
           read_wide(json_array_get(json, 7), &sums->y) &&
           read_wide(json_array_get(json, 8), &sums->xy) &&
           agrees(totals, pair.x, sums->n, sums->x) && agrees(totals, pair.y, sums->n, sums->y) &&
           2 * size_of(sums->xy) <= totals->cells[pair.x.cell].moments[pair.x.column].squares +
                                        totals->cells[pair.y.cell].moments[pair.y.column].squares;
}

static bool read_totals(const eh_job *job, const json_t *json, uint64_t first, eh_totals *totals,
                        eh_error *error)
{
    const json_t *cells = json_object_get(json, "cells");
    const json_t *pairs = json_object_get(json, "pairs");
    eh_wide seed;

    if (!read_wide(json_object_get(json, "seed"), &seed) || seed != job->seed)
        return EH_REFUSE(error, "the tallies are damaged, or of another seed");
    if (!read_count(json_object_get(json, "games"), EH_MAX_GAMES, &totals->games))
        return EH_REFUSE(error, "the tallies are damaged in the number of games");
    if (!is_list_of(cells, job->cells.count) || !is_list_of(pairs, job->pairs.count))
        return EH_REFUSE(error, "the tallies are damaged, or of another study");
    for (int i = 0; i < job->cells.count; i++) {
        const char *damage = read_tally(json_array_get(cells, (size_t)i), job->cells.at[i], first,
                                        totals->games, &totals->cells[i]);

        if (damage)
            return EH_REFUSE(error, "the tallies of %.200s are damaged in %.200s",
                             job->cells.at[i]->name, damage);
    }
    for (int i = 0; i < job->pairs.count; i++)
        if (!read_products(json_array_get(pairs, (size_t)i), job->pairs.at[i], totals,
                           &totals->pairs[i]))
            return EH_REFUSE(error, "the tallies are damaged in pair %d", i + 1);
    return true;
}

bool eh_totals_read(const eh_job *job, const json_t *json, uint64_t first, eh_totals *totals,
                    eh_error *error)
{
    *totals = eh_totals_new(job);
    if (read_totals(job, json, first, totals, error))
        return true;
    eh_totals_free(totals);
    return false;
}
