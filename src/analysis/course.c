#include "analysis/course.h"

#include <string.h>

/* The curves stop once so many of the games are over. */
static const double shown_share = 0.95;

/* A field says who leads only if its leader at the end has won so many of the games. */
static const double telling_share = 0.9;

/* The point for the course's nth turn, or for the end of the game after the last of them. */
static const eh_track_point *point_of(const eh_track *track, const eh_course_result *made, int nth)
{
    return &track->points[nth < made->turns.count ? EH_MIN(nth, track->count - 1)
                                                  : track->count - 1];
}

/* A number that never changes, such as one that is dealt at the start, has no course. */
static bool moves(const eh_track *track)
{
    const eh_track_point *first = NULL;

    for (const eh_track_point *at = track->points; at < track->points + track->count; at++) {
        if (!first && (at->winners.n || at->losers.n))
            first = at;
        if (first && (at->winners.sum * first->winners.n != first->winners.sum * at->winners.n ||
                      at->losers.sum * first->losers.n != first->losers.sum * at->losers.n))
            return true;
    }
    return false;
}

static eh_field_course field_of(eh_pool *pool, const eh_track *track, const eh_course_result *made)
{
    eh_field_course field = {.name = eh_copy(pool, track->name)};

    for (int nth = 0; nth <= made->turns.count; nth++) {
        const eh_track_point *point = point_of(track, made, nth);

        EH_PUSH(pool, field.winners, eh_mean_estimate(&point->winners, EH_TRACK_UNIT));
        EH_PUSH(pool, field.losers, eh_mean_estimate(&point->losers, EH_TRACK_UNIT));
    }
    return field;
}

/* How surely it sets winners apart from losers, over the whole game. */
static double weight_of(const eh_field_course *field)
{
    double weight = 0;

    for (int nth = 0; nth < field->winners.count; nth++) {
        eh_estimate won = field->winners.at[nth];
        eh_estimate lost = field->losers.at[nth];
        double noise = sqrt(won.se * won.se + lost.se * lost.se);

        weight += noise > 0 ? fabs(won.mean - lost.mean) / noise : 0;
    }
    return strcmp(field->name, EH_SCORE_TRACK) == 0 ? (double)INFINITY : weight;
}

static void add_in_order(eh_pool *pool, eh_course_result *made, eh_field_course field)
{
    int place = made->fields.count;

    EH_PUSH(pool, made->fields, field);
    for (; place && weight_of(&made->fields.at[place - 1]) < weight_of(&field); place--)
        made->fields.at[place] = made->fields.at[place - 1];
    made->fields.at[place] = field;
}

static eh_lead_course lead_of(eh_pool *pool, const eh_track *track, bool lowest, int players,
                              const eh_course_result *made)
{
    eh_lead_course lead = {eh_copy(pool, track->name), lowest, .decided = NAN};

    EH_RESERVE(pool, lead.wins, made->turns.count + 1);
    for (int nth = 0; nth <= made->turns.count; nth++) {
        const eh_track_point *point = point_of(track, made, nth);

        EH_PUSH(pool, lead.wins,
                eh_share_estimate(lowest ? &point->lowest : &point->highest, EH_WIN));
    }
    /* From then on, but for dips within a round, while some have had a turn more than others. */
    for (int nth = made->turns.count, next = made->turns.at[nth - 1] + 1; nth--;) {
        if (lead.wins.at[nth].mean >= EH_DECIDED_SHARE)
            lead.decided = next = made->turns.at[nth];
        else if (next - made->turns.at[nth] >= players)
            break;
    }
    return lead;
}

/* By the score if that tells who has won, and else by the field that tells it best. */
static const eh_lead_course *find_lead(eh_pool *pool, const eh_course *course, int players,
                                       const eh_course_result *made)
{
    eh_lead_course *lead = NULL;
    double best = telling_share;

    for (int i = 0; i < 2 * course->track_count; i++) {
        const eh_track *track = &course->tracks[i / 2];
        const eh_track_point *end = &track->points[track->count - 1];
        const eh_moments *leaders = i % 2 ? &end->lowest : &end->highest;
        double won = eh_share_estimate(leaders, EH_WIN).mean;

        /* One that only some games have would speak for those alone. */
        if (leaders->n < made->games || !(lead ? won > best : won >= best) || !moves(track))
            continue;
        lead = EH_NEW(pool, eh_lead_course, 1);
        *lead = lead_of(pool, track, i % 2, players, made);
        best = strcmp(track->name, EH_SCORE_TRACK) == 0 ? 1 : won;
    }
    return lead;
}

const eh_course_result *eh_course_summary(eh_pool *pool, const eh_cell *cell,
                                          const eh_course *course)
{
    eh_course_result *made = EH_NEW(pool, eh_course_result, 1);
    double ended = 0;

    for (int mark = 0; mark < course->marks; mark++)
        made->games += course->endings[mark];
    for (int mark = 0, turn = 0; ended < shown_share * (double)made->games; mark++) {
        ended += (double)course->endings[mark];
        EH_PUSH(pool, made->turns, turn);
        EH_PUSH(pool, made->over, ended / (double)made->games);
        turn = eh_next_mark(turn, cell->players);
    }
    for (int i = 0; made->games && i < course->track_count; i++)
        if (moves(&course->tracks[i]))
            add_in_order(pool, made, field_of(pool, &course->tracks[i], made));
    made->lead = find_lead(pool, course, cell->players, made);
    return made->fields.count ? made : NULL;
}
