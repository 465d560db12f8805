/* Boards as features. What surrounds a space is named without the space, so that a lesson from one
 * part of the board holds for all of it. */
#include "script/lua/boards/survey.h"

enum { LONGEST_RUN = 6, MOST_COUNTED = 4 };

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
        all->surveys = EH_NEW(&at->machine->pool, eh_survey, all->surfaces.count);
    EH_EACH (board, all->surfaces) {
        eh_feature name = with_board(at, 0, board);
        eh_feature total = eh_feature_word(features, name, "has");
        eh_feature held = eh_feature_word(features, name, "held");

        all->surveys[board - all->surfaces.at].board = NULL;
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

static void add_counted(eh_features *features, eh_feature name, const char *word, int count)
{
    eh_features_push(features,
                     eh_feature_number(features, eh_feature_word(features, name, word),
                                       EH_MAX(-MOST_COUNTED, EH_MIN(count, MOST_COUNTED))),
                     1);
}

/* Which edges are whose goes by seat, so the seat is part of the name. */
static void add_crossings(const spot *on, const eh_survey *made, eh_feature name)
{
    eh_features *features = on->features;

    name = eh_feature_number(features, eh_feature_word(features, name, "seat"), on->at->seat + 1);
    for (int side = 0; side < EH_MIN(2, features->players); side++) {
        for (int axis = 0; axis < EH_AXES; axis++) {
            int needed = eh_crossing_at(made, side, axis, on->place);
            eh_feature way =
                eh_feature_word(features, eh_feature_seat(features, name, made->seats[side]),
                                axis ? "down" : "across");

            if (needed < EH_NO_WAY && needed == made->crossing[side][axis])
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

        for (int end = 0, done = EH_NOBODY; end < EH_ENDS; end++) {
            int seat = beside[end] == EH_NOWHERE ? EH_NOBODY : sites[beside[end]].owner;
            int length = 0;
            int open = 0;

            if (seat == EH_NOBODY || seat == done)
                continue;
            done = seat;
            for (int side = 0; side < EH_ENDS; side++) {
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
static void add_groups(const spot *on, const eh_survey *made, eh_feature name)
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
        int seat = (on->at->seat + side) % on->features->players;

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
    const eh_survey *made = eh_survey_of(at, board);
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
    if (made->crossable)
        add_crossings(&on, made, here);
}
