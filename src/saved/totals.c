#include "saved/totals.h"

#include "core/words.h"

#include <string.h>

static const eh_wide largest_value = (eh_wide)1 << 31;

static eh_moments_list stretch(const eh_tally *tally, int first, int end)
{
    return (eh_moments_list){tally->moments + first, end - first, 0};
}

/* All but the figures, the lengths and the notable games. */
static eh_stored_tally stretches_of(const eh_cell *cell, const eh_tally *tally)
{
    int matchups = eh_matchup_at(cell, 0, 0);
    int runs = eh_run_start(cell, 0);

    return (eh_stored_tally){.name = cell->name,
                             .squares = stretch(tally, cell->figures.list.count, matchups),
                             .matchups = stretch(tally, matchups, runs),
                             .runs = cell->runs ? stretch(tally, runs, tally->moment_count)
                                                : (eh_moments_list){0}};
}

static const eh_stored_course *store_course(eh_pool *pool, const eh_course *course)
{
    eh_stored_course *stored = EH_NEW(pool, eh_stored_course, 1);

    *stored = (eh_stored_course){course->followed, .endings = {course->endings, course->marks, 0}};
    for (int i = 0; i < course->track_count; i++) {
        const eh_track *track = &course->tracks[i];

        EH_PUSH(pool, stored->tracks,
                (eh_stored_track){track->name, {track->points, track->count, 0}});
    }
    return stored;
}

static eh_stored_tally store_tally(eh_pool *pool, const eh_cell *cell, const eh_tally *tally)
{
    eh_stored_tally stored = stretches_of(cell, tally);

    stored.names = &cell->figures;
    stored.moments = tally->moments;
    for (int bin = 0; bin < tally->turns.size; bin++) {
        if (tally->turns.counts[bin]) {
            EH_PUSH(pool, stored.turns, (uint64_t)(tally->turns.low + bin));
            EH_PUSH(pool, stored.turns, tally->turns.counts[bin]);
        }
    }
    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++)
        stored.notable.games[kind] = tally->notable[kind].found ? &tally->notable[kind] : NULL;
    stored.course = tally->course.followed ? store_course(pool, &tally->course) : NULL;
    return stored;
}

eh_stored_totals eh_totals_store(eh_pool *pool, const eh_job *job, const eh_totals *totals)
{
    eh_stored_totals stored = {
        .seed = job->seed, .games = totals->games, .job = job, .products = totals->pairs};

    EH_RESERVE(pool, stored.cells, job->cells.count);
    for (int cell = 0; cell < job->cells.count; cell++)
        EH_PUSH(pool, stored.cells, store_tally(pool, job->cells.at[cell], &totals->cells[cell]));
    return stored;
}

static eh_wide size_of(eh_wide number)
{
    return number < 0 ? -number : number;
}

/* The last test is that the variance is not negative, with room for the rounding of doubles. */
static bool are_within(const eh_moments *moments, uint64_t most, eh_wide largest)
{
    eh_wide nonzero = moments->nonzero;
    double sum = (double)moments->sum;

    return moments->n <= most && moments->nonzero <= moments->n && moments->squares >= nonzero &&
           moments->squares >= size_of(moments->sum) &&
           moments->squares <= nonzero * largest * largest &&
           (moments->squares - moments->sum) % 2 == 0 &&
           sum * sum <= (double)nonzero * (double)moments->squares * (1 + 0x1p-48);
}

static bool are_possible(const eh_moments *moments, uint64_t most)
{
    return are_within(moments, most, largest_value);
}

static bool restore_track(const eh_stored_track *track, uint64_t games, eh_course *course)
{
    const eh_wide largest = (eh_wide)EH_LARGEST_TRACKED * EH_TRACK_UNIT;

    if (!track->points.count || track->points.count > course->marks ||
        strlen(track->name) >= EH_TRACK_NAME)
        return false;
    EH_EACH (point, track->points)
        if (!are_within(&point->winners, games, largest) ||
            !are_within(&point->losers, games, largest) ||
            !are_within(&point->highest, games, EH_WIN) ||
            !are_within(&point->lowest, games, EH_WIN))
            return false;
    eh_course_add_track(course, track->name, track->points.at, track->points.count);
    return true;
}

static bool restore_course(const eh_stored_course *stored, const eh_cell *cell, uint64_t games,
                           eh_course *course)
{
    uint64_t left = stored->followed;
    int turn = 0;

    if (left > EH_MIN(games, EH_FOLLOWED_GAMES))
        return false;
    course->followed = left;
    eh_course_cover(course, stored->endings.count);
    for (int mark = 0; mark < course->marks; mark++, turn = eh_next_mark(turn, cell->players)) {
        course->endings[mark] = stored->endings.at[mark];
        if (course->endings[mark] > left || turn > 2 * EH_MAX_TURNS)
            return false;
        left -= course->endings[mark];
    }
    EH_EACH (track, stored->tracks)
        if (!restore_track(track, stored->followed - left, course))
            return false;
    return true;
}

static bool restore_stretch(eh_moments_list stored, uint64_t most, eh_moments_list own)
{
    for (int i = 0; stored.count == own.count && i < own.count; i++) {
        if (!are_possible(&stored.at[i], most))
            return false;
        own.at[i] = stored.at[i];
    }
    return stored.count == own.count;
}

/* The lengths are counted twice, here and as a figure, and the two must agree. */
static bool restore_turns(const eh_stored_tally *stored, uint64_t games, const eh_moments *figure,
                          eh_histogram *turns)
{
    const uint64_t *list = stored->turns.at;
    int size = stored->turns.count;
    uint64_t left = games;
    eh_wide sum = 0;
    eh_wide squares = 0;

    if (!games)
        return !size;
    if (!size || size % 2 || list[size - 2] > EH_MAX_TURNS || list[0] > list[size - 2])
        return false;
    eh_histogram_cover(turns, (int)list[0], (int)list[size - 2]);
    for (int i = 0; i < size; i += 2) {
        uint64_t length = list[i];
        uint64_t count = list[i + 1];

        if (length > list[size - 2] || (i && length <= list[i - 2]) || !count || count > left)
            return false;
        turns->counts[length - list[0]] = count;
        left -= count;
        sum += (eh_wide)length * count;
        squares += (eh_wide)length * length * count;
    }
    return !left && figure->n == games && figure->sum == sum && figure->squares == squares;
}

static bool restore_notables(const eh_stored_tally *stored, const eh_cell *cell, uint64_t first,
                             uint64_t games, eh_tally *tally)
{
    bool unfinished = tally->moments[cell->figures.unfinished].nonzero;

    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++) {
        const eh_notable *game = stored->notable.games[kind];
        bool due = kind == EH_FIRST_UNFINISHED ? unfinished : games > 0;

        if (due != (game != NULL) || (game && game->index - first >= games))
            return false;
        if (game)
            tally->notable[kind] = (eh_notable){true, game->value, game->index};
    }
    return !games || (tally->notable[EH_SHORTEST].value == tally->turns.low &&
                      tally->notable[EH_LONGEST].value == tally->turns.low + tally->turns.size - 1);
}

/* NULL, or what is damaged. */
static const char *restore_tally(const eh_stored_tally *stored, const eh_cell *cell, uint64_t first,
                                 uint64_t games, eh_tally *tally)
{
    eh_stored_tally own = stretches_of(cell, tally);

    for (int i = 0; i < cell->figures.list.count; i++) {
        const char *name = cell->figures.list.at[i].id.name;
        int found = eh_find_exact(EH_NAMES(stored->figures.at, stored->figures.count), name, i);

        if (found < 0 || !are_possible(&stored->figures.at[found].moments, games))
            return name;
        tally->moments[i] = stored->figures.at[found].moments;
    }
    if (stored->figures.count != cell->figures.list.count)
        return "the list of figures";
    if (!restore_stretch(stored->squares, games, own.squares))
        return "the squares";
    if (!restore_stretch(stored->matchups, games * (uint64_t)(cell->players * cell->players),
                         own.matchups))
        return "the match-ups";
    if (!restore_stretch(stored->runs, games, own.runs))
        return "the runs";
    if (cell->followed && stored->course &&
        !restore_course(stored->course, cell, games, &tally->course))
        return "the course of the games";
    if (!restore_turns(stored, games, &tally->moments[cell->figures.turns], &tally->turns))
        return "the lengths";
    return restore_notables(stored, cell, first, games, tally) ? NULL : "the notable games";
}

static const eh_moments *moments_of(const eh_totals *totals, eh_term term)
{
    return &totals->cells[term.cell].moments[term.column];
}

/* A pair that covers all of a figure's games has that figure's sum. */
static bool agrees(const eh_moments *own, uint64_t n, eh_wide sum)
{
    return n == own->n ? sum == own->sum : n < own->n && size_of(sum) <= n * largest_value;
}

static bool fits_pair(const eh_stored_pair *stored, eh_pair pair, const eh_totals *totals)
{
    const eh_products *sums = &stored->sums;
    const eh_moments *x = moments_of(totals, pair.x);
    const eh_moments *y = moments_of(totals, pair.y);

    return memcmp(&stored->pair, &pair, sizeof pair) == 0 && sums->unequal <= sums->n &&
           agrees(x, sums->n, sums->x) && agrees(y, sums->n, sums->y) &&
           2 * size_of(sums->xy) <= x->squares + y->squares;
}

static bool restore(const eh_job *job, const eh_stored_totals *stored, uint64_t first,
                    eh_totals *totals, eh_error *error)
{
    totals->games = stored->games;
    if (stored->seed != job->seed)
        return EH_REFUSE(error, "the tallies are damaged, or of another seed");
    if (stored->games > EH_MAX_GAMES)
        return EH_REFUSE(error, "the tallies are damaged in the number of games");
    if (stored->cells.count != job->cells.count || stored->pairs.count != job->pairs.count)
        return EH_REFUSE(error, "the tallies are damaged, or of another study");
    for (int i = 0; i < job->cells.count; i++) {
        const char *damage = restore_tally(&stored->cells.at[i], job->cells.at[i], first,
                                           totals->games, &totals->cells[i]);

        if (damage)
            return EH_REFUSE(error, "the tallies of %.200s are damaged in %.200s",
                             job->cells.at[i]->name, damage);
    }
    for (int i = 0; i < job->pairs.count; i++) {
        if (!fits_pair(&stored->pairs.at[i], job->pairs.at[i], totals))
            return EH_REFUSE(error, "the tallies are damaged in pair %d", i + 1);
        totals->pairs[i] = stored->pairs.at[i].sums;
    }
    return true;
}

bool eh_totals_restore(const eh_job *job, const eh_stored_totals *stored, uint64_t first,
                       eh_totals *totals, eh_error *error)
{
    *totals = eh_totals_new(job);
    if (restore(job, stored, first, totals, error))
        return true;
    eh_totals_free(totals);
    return false;
}
