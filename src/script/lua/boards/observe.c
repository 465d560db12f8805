/* Boards as features. What surrounds a space is named without the space, so that a lesson from one
 * part of the board holds for all of it. */
#include "script/lua/boards/play.h"

#include <string.h>

enum { FAR = 10000, LONGEST_RUN = 6, MOST_COUNTED = 4, AXES = 2, ENDS = 2 };

/* What is worked out once for a position, when the first option needs it. */
typedef struct eh_survey {
    bool fresh;
    bool owned;                   /* any space is */
    int16_t group[EH_MAX_SPACES]; /* the first place of each owned space's group */
    int16_t size[EH_MAX_SPACES];  /* of the group that starts there */
    /* For the chooser and the next seat: how many free spaces lead from each edge to each place,
     * and the fewest that join two opposite edges. */
    int16_t to_edge[2][AXES][ENDS][EH_MAX_SPACES];
    int crossing[2][AXES];
} survey;

typedef struct {
    eh_observer *at;
    eh_features *features;
    const eh_surface *board;
    const eh_place *places;
    int place;
} spot;

static eh_feature with_owner(eh_features *features, eh_feature name, int seat)
{
    return seat == EH_NOBODY ? name : eh_feature_seat(features, name, seat);
}

static eh_feature with_board(const eh_observer *at, eh_feature name, const eh_surface *board)
{
    return eh_feature_then(at->features, with_owner(at->features, name, board->owner),
                           &board->layout->name);
}

static int row_of(const eh_observer *at, const eh_piece *piece)
{
    return piece->card && eh_knows(at, piece->card) ? piece->card->row : -1;
}

static eh_feature with_piece(const eh_observer *at, eh_feature name, const eh_piece *piece)
{
    name = with_owner(at->features, name, piece->owner);
    if (!piece->card)
        return eh_feature_then(at->features, name, &at->machine->boards->kind_words[piece->kind]);
    return row_of(at, piece) < 0
               ? eh_feature_word(at->features, name, "a card")
               : eh_feature_then(at->features, name, &at->rows[piece->card->row].name);
}

eh_feature eh_board_feature(const eh_observer *at, eh_feature name, const eh_thing *thing)
{
    const eh_site *site = (const eh_site *)thing;

    if (thing->kind == EH_BOARD_THING)
        return with_board(at, name, (const eh_surface *)thing);
    if (thing->kind == EH_PIECE_THING) {
        name = with_piece(at, name, (const eh_piece *)thing);
        if (!(site = ((const eh_piece *)thing)->site))
            return name;
    }
    if (at->machine->boards->surfaces.count > 1)
        name = with_board(at, name, eh_surface_of(at->machine, site));
    return eh_feature_then(at->features, name, &eh_place_of(at->machine, site)->name);
}

/* Of the table on top of the stack, which it pops. */
static void add_marks(eh_observer *at, eh_feature name)
{
    eh_observe_fields_in_order(at, eh_feature_word(at->features, name, "marked"));
}

static void add_stack(eh_observer *at, eh_feature name, const eh_site *site, bool traits)
{
    for (const eh_piece *piece = site->top; piece; piece = piece->below) {
        eh_features_push(at->features, with_piece(at, name, piece), 1);
        if (traits && row_of(at, piece) >= 0)
            eh_observe_traits(at, piece->card->row, name);
        if (piece->marked) {
            eh_push_piece(at->lua, piece);
            add_marks(at, with_piece(at, name, piece));
        }
    }
    if (site->marked) {
        eh_push_site(at->lua, site);
        add_marks(at, name);
    }
}

static void add_details(eh_features *features, eh_feature name, const eh_place *place)
{
    EH_EACH (detail, place->details)
        eh_feature_add(features, eh_feature_then(features, name, &detail->trait), detail->number);
}

void eh_observe_boards(eh_observer *at)
{
    eh_boards *all = at->machine->boards;
    eh_features *features = at->features;

    if (!all->surveys)
        all->surveys = EH_NEW(&at->machine->pool, survey, all->surfaces.count);
    EH_EACH (board, all->surfaces) {
        eh_feature name = with_board(at, 0, board);
        eh_feature total = eh_feature_word(features, name, "has");
        eh_feature held = eh_feature_word(features, name, "held");

        all->surveys[board - all->surfaces.at].fresh = false;
        for (int i = 0; i < board->layout->places.count; i++) {
            const eh_site *site = &board->sites[i];
            const eh_place *place = &board->layout->places.at[i];

            if (!site->top && !site->marked)
                continue;
            add_stack(at, eh_feature_then(features, name, &place->name), site, false);
            add_stack(at, total, site, false);
            if (site->owner != EH_NOBODY) {
                eh_features_push(features, eh_feature_seat(features, held, site->owner), 1);
                add_details(features, eh_feature_seat(features, held, site->owner), place);
            }
        }
    }
}

static void find_groups(const spot *on, survey *made)
{
    int count = on->board->layout->places.count;
    const eh_site *sites = on->board->sites;
    int16_t queue[EH_MAX_SPACES];

    memset(made->group, -1, sizeof *made->group * (size_t)count);
    made->owned = false;
    for (int first = 0; first < count; first++) {
        int size = 1;

        if (sites[first].owner == EH_NOBODY || made->group[first] >= 0)
            continue;
        made->owned = true;
        made->group[first] = queue[0] = (int16_t)first;
        for (int head = 0; head < size; head++)
            EH_EACH (link, on->places[queue[head]].links)
                if (made->group[link->to] < 0 && sites[link->to].owner == sites[first].owner)
                    made->group[queue[size++] = (int16_t)link->to] = (int16_t)first;
        made->size[first] = (int16_t)size;
    }
}

static int cost_of(const eh_site *site, int seat)
{
    return site->owner == seat ? 0 : site->owner == EH_NOBODY ? 1 : FAR;
}

/* Each count leaves out the place itself. */
static void count_from_edge(const spot *on, int seat, int axis, int end, int16_t *counts)
{
    const eh_layout *layout = on->board->layout;
    int edge = !end ? 1 : axis ? layout->height : layout->width;
    int16_t queue[EH_MAX_SPACES];
    bool queued[EH_MAX_SPACES];
    unsigned tail = 0;

    for (int place = 0; place < layout->places.count; place++) {
        queued[place] = (axis ? on->places[place].y : on->places[place].x) == edge;
        counts[place] = queued[place] ? 0 : FAR;
        if (queued[place])
            queue[tail++] = (int16_t)place;
    }
    for (unsigned head = 0; head != tail; head++) {
        int from = queue[head % EH_MAX_SPACES];
        int count = counts[from] + cost_of(&on->board->sites[from], seat);

        queued[from] = false;
        EH_EACH (link, on->places[from].links) {
            if (count >= counts[link->to])
                continue;
            counts[link->to] = (int16_t)count;
            if (!queued[link->to])
                queue[tail++ % EH_MAX_SPACES] = (int16_t)link->to;
            queued[link->to] = true;
        }
    }
}

static int seat_of(const spot *on, int side)
{
    return (on->at->seat + side) % on->features->players;
}

static bool can_be_crossed(const spot *on)
{
    return on->board->layout->kind != EH_PLACES && on->board->owner == EH_NOBODY;
}

static int crossing_at(const spot *on, const survey *made, int side, int axis, int place)
{
    return made->to_edge[side][axis][0][place] + made->to_edge[side][axis][1][place] +
           cost_of(&on->board->sites[place], seat_of(on, side));
}

static const survey *survey_of(const spot *on)
{
    survey *made = &on->at->machine->boards->surveys[on->board->thing.id - 1];

    if (made->fresh)
        return made;
    made->fresh = true;
    find_groups(on, made);
    for (int side = 0; made->owned && can_be_crossed(on) && side < 2; side++) {
        for (int axis = 0; axis < AXES; axis++) {
            int *fewest = &made->crossing[side][axis];

            for (int end = 0; end < ENDS; end++)
                count_from_edge(on, seat_of(on, side), axis, end, made->to_edge[side][axis][end]);
            *fewest = FAR;
            for (int place = 0; place < on->board->layout->places.count; place++)
                *fewest = EH_MIN(*fewest, crossing_at(on, made, side, axis, place));
        }
    }
    return made;
}

static void add_counted(eh_features *features, eh_feature name, const char *word, int count)
{
    eh_features_push(features,
                     eh_feature_number(features, eh_feature_word(features, name, word),
                                       EH_MAX(-MOST_COUNTED, EH_MIN(count, MOST_COUNTED))),
                     1);
}

/* Which edges are whose goes by seat, so the seat is part of the name. */
static void add_crossings(const spot *on, const survey *made, eh_feature name)
{
    eh_features *features = on->features;

    name = eh_feature_number(features, eh_feature_word(features, name, "seat"), on->at->seat + 1);
    for (int side = 0; side < EH_MIN(2, features->players); side++) {
        for (int axis = 0; axis < AXES; axis++) {
            int needed = crossing_at(on, made, side, axis, on->place);
            eh_feature way =
                eh_feature_word(features, eh_feature_seat(features, name, seat_of(on, side)),
                                axis ? "down" : "across");

            if (needed < FAR && needed == made->crossing[side][axis])
                add_counted(features, way, "needs", needed);
            else if (needed == made->crossing[side][axis] + 1)
                eh_feature_put(features, way, "detour", 1);
        }
    }
}

/* Each seat's rows that end beside the space: how long, and at how many ends they could go on. */
static void add_lines(const spot *on, eh_feature name)
{
    const eh_layout *layout = on->board->layout;
    const eh_site *sites = on->board->sites;
    eh_features *features = on->features;

    name = eh_feature_word(features, name, "line");
    for (int way = layout->first_direction; way < layout->end_direction; way += 2) {
        const int *beside = &on->places[on->place].steps[way];

        for (int end = 0, done = EH_NOBODY; end < ENDS; end++) {
            int seat = beside[end] == EH_NOWHERE ? EH_NOBODY : sites[beside[end]].owner;
            int length = 0;
            int open = 0;

            if (seat == EH_NOBODY || seat == done)
                continue;
            done = seat;
            for (int side = 0; side < ENDS; side++) {
                int place = beside[side];

                for (; place != EH_NOWHERE && sites[place].owner == seat; length++)
                    place = on->places[place].steps[way + side];
                open += place != EH_NOWHERE && !sites[place].top;
            }

            eh_feature run = eh_feature_number(features, eh_feature_seat(features, name, seat),
                                               EH_MIN(length, LONGEST_RUN));

            eh_features_push(features, run, 1);
            add_counted(features, run, "open", open);
        }
    }
}

/* The groups beside the space: how many each seat has there, and how large they are together. */
static void add_groups(const spot *on, const survey *made, eh_feature name)
{
    const eh_place *place = &on->places[on->place];
    int groups[EH_MAX_PLAYERS] = {0};
    int sizes[EH_MAX_PLAYERS] = {0};

    EH_EACH (link, place->links) {
        const eh_link *first = place->links.at;
        int seat = on->board->sites[link->to].owner;

        while (made->group[first->to] != made->group[link->to])
            first++;
        if (seat != EH_NOBODY && first == link) {
            groups[seat]++;
            sizes[seat] += made->size[made->group[link->to]];
        }
    }
    for (int side = 0; side < on->features->players; side++) {
        int seat = seat_of(on, side);

        if (groups[seat]) {
            eh_feature whose = eh_feature_seat(on->features, name, seat);

            add_counted(on->features, whose, "groups", groups[seat]);
            eh_feature_put(on->features, whose, "group size", sizes[seat]);
        }
    }
}

/* How far the chooser's pieces on the space outnumber the most that another has. */
static void add_lead(const spot *on, eh_feature name)
{
    int counts[EH_MAX_PLAYERS];
    int most = 0;

    if (!eh_count_pieces(&on->board->sites[on->place], counts))
        eh_feature_put(on->features, name, "empty", 1);
    for (int seat = 0; seat < EH_MAX_PLAYERS; seat++)
        most = seat == on->at->seat ? most : EH_MAX(most, counts[seat]);
    if (most || counts[on->at->seat])
        add_counted(on->features, name, "lead", counts[on->at->seat] - most);
}

/* The cards beside the space that have the option's card's name, or a text in common with it. */
static void add_matches(const spot *on, eh_feature name, int row)
{
    const eh_observer *at = on->at;
    eh_feature card = eh_feature_then(on->features, name, &at->rows[row].name);

    EH_EACH (link, on->places[on->place].links) {
        for (const eh_piece *piece = on->board->sites[link->to].top; piece; piece = piece->below) {
            int other = row_of(at, piece);

            if (other < 0)
                continue;
            eh_features_push(on->features, with_piece(at, card, piece), 1);
            eh_feature_put(on->features, name, "its like", other == row);
            EH_EACH (own, at->rows[row].traits)
                EH_EACH (trait, at->rows[other].traits)
                    if (own->word == trait->word && own->value == trait->value)
                        eh_features_push(
                            on->features,
                            eh_feature_then(on->features,
                                            eh_feature_word(on->features, name, "same"),
                                            &at->traits.at[own->word]),
                            1);
        }
    }
    add_details(on->features, card, &on->places[on->place]);
}

void eh_observe_surroundings(eh_observer *at, eh_feature name, int index, int row)
{
    eh_features *features = at->features;
    const eh_thing *thing = eh_thing_at(at->lua, index);
    const eh_site *site = (const eh_site *)thing;

    if (thing->kind == EH_PIECE_THING) {
        eh_features_push(features, with_piece(at, name, (const eh_piece *)thing), 1);
        site = ((const eh_piece *)thing)->site;
    }
    if (thing->kind == EH_BOARD_THING || !site)
        return;

    const eh_surface *board = eh_surface_of(at->machine, site);
    spot on = {at, features, board, board->layout->places.at, site->place};
    const eh_place *place = &on.places[on.place];
    const survey *made = survey_of(&on);
    eh_feature here = eh_feature_word(features, with_board(at, name, board), "space");
    eh_feature beside = eh_feature_word(features, here, "beside");
    int free = 0;

    add_details(features, here, place);
    add_stack(at, here, site, true);
    add_lead(&on, here);
    EH_EACH (link, place->links) {
        add_stack(at, beside, &board->sites[link->to], true);
        free += !board->sites[link->to].top;
    }
    eh_feature_put(features, beside, "empty", free);
    eh_features_push(features, eh_feature_number(features, beside, place->links.count), 1);
    if (row >= 0)
        add_matches(&on, beside, row);
    if (!made->owned)
        return;
    add_groups(&on, made, beside);
    add_lines(&on, here);
    if (can_be_crossed(&on))
        add_crossings(&on, made, here);
}
