#include "result/games.h"

#include "formats/piece.h"

#include <inttypes.h>

static const eh_schema moments_schema = {
    .title = "sums",
    EH_TUPLE(eh_moments, EH_FIELD(eh_moments, n), EH_FIELD(eh_moments, nonzero),
             EH_FIELD(eh_moments, sum), EH_FIELD(eh_moments, squares))};

static const eh_schema notable_schema = {
    .title = "extreme_game",
    EH_TUPLE(eh_notable, EH_FIELD(eh_notable, index), EH_FIELD(eh_notable, value))};

#define NOTABLE(key, kind)                                                                         \
    EH_FIELD_AT(key, struct eh_stored_notables, games[kind], EH_POINTER_TO(&notable_schema),       \
                EH_OPTIONAL)

static const eh_schema notables_schema = {EH_OBJECT(
    struct eh_stored_notables, NOTABLE("shortest", EH_SHORTEST), NOTABLE("longest", EH_LONGEST),
    NOTABLE("most_lopsided", EH_MOST_LOPSIDED), NOTABLE("unfinished", EH_FIRST_UNFINISHED))};

/* NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes no brackets */
#define SUMS(member)                                                                               \
    EH_FIELD(eh_track_point, member.n), EH_FIELD(eh_track_point, member.nonzero),                  \
        EH_FIELD(eh_track_point, member.sum), EH_FIELD(eh_track_point, member.squares)
/* NOLINTEND(bugprone-macro-parentheses) */

static const eh_schema point_schema = {
    .title = "track_sums",
    EH_TUPLE(eh_track_point, SUMS(winners), SUMS(losers), SUMS(highest), SUMS(lowest))};

static const eh_schema course_schema = {
    EH_OBJECT(eh_stored_course, EH_FIELD(eh_stored_course, followed),
              EH_FIELD_AS(eh_stored_course, endings, EH_LIST_OF(&eh_count_schema)),
              EH_FIELD_AS(eh_stored_course, tracks,
                          EH_MAP_TO(eh_stored_track, points, EH_LIST_OF(&point_schema))))};

static const eh_schema tally_schema;

static eh_piece unfold_tally(eh_pool *pool, const void *value)
{
    eh_stored_tally *tally = memcpy(EH_NEW(pool, eh_stored_tally, 1), value, sizeof *tally);

    for (int i = 0; tally->names && i < tally->names->list.count; i++)
        EH_PUSH(pool, tally->figures,
                (eh_named_moments){tally->names->list.at[i].id.name, tally->moments[i]});
    return eh_piece_of(&tally_schema, tally);
}

static eh_piece unfold_totals(eh_pool *pool, const void *value)
{
    eh_stored_totals *totals = memcpy(EH_NEW(pool, eh_stored_totals, 1), value, sizeof *totals);

    if (totals->job)
        EH_RESERVE(pool, totals->pairs, totals->job->pairs.count);
    for (int i = 0; totals->job && i < totals->job->pairs.count; i++)
        EH_PUSH(pool, totals->pairs,
                (eh_stored_pair){totals->job->pairs.at[i], totals->products[i]});
    return eh_piece_of(&eh_totals_schema, totals);
}

static const eh_schema tally_schema = {
    .unfold = unfold_tally,
    EH_OBJECT(eh_stored_tally, EH_FIELD(eh_stored_tally, name),
              EH_FIELD_AS(eh_stored_tally, figures,
                          EH_MAP_TO(eh_named_moments, moments, &moments_schema)),
              EH_FIELD_AS(eh_stored_tally, squares, EH_LIST_OF(&moments_schema)),
              EH_FIELD_AS(eh_stored_tally, matchups, EH_LIST_OF(&moments_schema)),
              EH_FIELD_AS(eh_stored_tally, turns, EH_LIST_OF(&eh_count_schema)),
              EH_FIELD_AS(eh_stored_tally, notable, &notables_schema),
              EH_OPTIONAL_AS(eh_stored_tally, runs, EH_LIST_OF(&moments_schema)),
              EH_OPTIONAL_AS(eh_stored_tally, course, EH_POINTER_TO(&course_schema)))};

static const eh_schema pair_schema = {
    EH_TUPLE(eh_stored_pair, EH_FIELD(eh_stored_pair, pair.x.cell),
             EH_FIELD(eh_stored_pair, pair.x.column), EH_FIELD(eh_stored_pair, pair.y.cell),
             EH_FIELD(eh_stored_pair, pair.y.column), EH_FIELD(eh_stored_pair, sums.n),
             EH_FIELD(eh_stored_pair, sums.unequal), EH_FIELD(eh_stored_pair, sums.x),
             EH_FIELD(eh_stored_pair, sums.y), EH_FIELD(eh_stored_pair, sums.xy))};

const eh_schema eh_totals_schema = {
    .title = "totals",
    .unfold = unfold_totals,
    EH_OBJECT(eh_stored_totals, EH_FIELD_AS(eh_stored_totals, seed, &eh_digits_schema),
              EH_FIELD(eh_stored_totals, games),
              EH_FIELD_AS(eh_stored_totals, cells, EH_LIST_OF(&tally_schema)),
              EH_FIELD_AS(eh_stored_totals, pairs, EH_LIST_OF(&pair_schema)))};

const eh_schema eh_tallies_schema = {
    .form = EH_FORM_LIST, .size = sizeof(eh_tallies), .item = &eh_totals_schema};

const eh_schema eh_player_identity_schema = {EH_OBJECT(
    eh_player_identity, EH_FIELD(eh_player_identity, label), EH_FIELD(eh_player_identity, agent),
    EH_FIELD_AS(eh_player_identity, source, &eh_hash_schema),
    EH_FIELD_AS(eh_player_identity, options, &eh_entries_schema),
    EH_FIELD(eh_player_identity, noise),
    EH_FIELD_AS(eh_player_identity, duds, EH_LIST_OF(&eh_int_schema)),
    EH_FIELD(eh_player_identity, role),
    EH_OPTIONAL_AS(eh_player_identity, training, &eh_hash_schema))};

static const eh_schema label_schema = {EH_TUPLE(struct eh_cell_label,
                                                EH_FIELD(struct eh_cell_label, name),
                                                EH_FIELD(struct eh_cell_label, path))};

static const eh_schema row_schema = {EH_TUPLE(eh_card_row, EH_FIELD(eh_card_row, card),
                                              EH_FIELD_AS(eh_card_row, cells, &eh_entries_schema))};

static const char *const seats_names[] = {
    [EH_SEATS_ROTATE] = "rotating", [EH_SEATS_FIXED] = "fixed"};

static const char *const hold_names[] = {"nothing", "deal", "agents"};

static const eh_schema split_schema = {
    EH_OBJECT(eh_stream_split, EH_FIELD(eh_stream_split, own_deals),
              EH_FIELD_AS(eh_stream_split, deal_seed, &eh_digits_schema),
              EH_FIELD_AS(eh_stream_split, hold, EH_ONE_OF(hold_names)),
              EH_FIELD(eh_stream_split, held_game))};

#define SETUP(member, schema) EH_FIELD_AT(#member, eh_cell_identity, setup.member, schema, 0)

const eh_schema eh_cell_identity_schema = {EH_OBJECT(
    eh_cell_identity, EH_FIELD_AS(eh_cell_identity, label, &label_schema),
    EH_FIELD(eh_cell_identity, game), EH_FIELD_AS(eh_cell_identity, source, &eh_hash_schema),
    SETUP(players, &eh_int_schema),
    EH_FIELD_AS(eh_cell_identity, agents, EH_LIST_OF(&eh_player_identity_schema)),
    SETUP(seats, EH_ONE_OF(seats_names)), SETUP(rules, &eh_entries_schema),
    SETUP(deck, EH_LIST_OF(&row_schema)), EH_FIELD_AS(eh_cell_identity, figures, &eh_hash_schema),
    EH_OPTIONAL_AS(eh_cell_identity, files, &eh_file_versions_schema),
    EH_OPTIONAL_AS(eh_cell_identity, split, EH_POINTER_TO(&split_schema)))};

const eh_schema eh_identity_schema = {
    .title = "identity",
    EH_OBJECT(eh_identity, EH_FIELD(eh_identity, play_version),
              EH_FIELD_AS(eh_identity, seed, &eh_digits_schema), EH_FIELD(eh_identity, first),
              EH_FIELD_AS(eh_identity, cells, EH_LIST_OF(&eh_cell_identity_schema)),
              EH_FIELD_AS(eh_identity, pairs, &eh_hash_schema),
              EH_FIELD_IF(eh_identity, skill_version, EH_OPTIONAL))};

static const eh_schema key_schema = {
    EH_TUPLE(eh_stored_key, EH_FIELD(eh_stored_key, key), EH_FIELD(eh_stored_key, value))};

static const eh_schema deck_schema = {
    EH_OBJECT(eh_stored_deck, EH_FIELD(eh_stored_deck, path),
              EH_FIELD_AS(eh_stored_deck, rows, EH_LIST_OF(&eh_strings_schema)))};

const eh_schema eh_part_label_schema = {
    EH_OBJECT(eh_part_label, EH_FIELD(eh_part_label, index), EH_FIELD(eh_part_label, count),
              EH_FIELD(eh_part_label, first), EH_FIELD(eh_part_label, games),
              EH_FIELD_AS(eh_part_label, keys, EH_LIST_OF(&key_schema)),
              EH_FIELD_AS(eh_part_label, decks, EH_LIST_OF(&deck_schema)),
              EH_FIELD_AS(eh_part_label, identities, EH_LIST_OF(&eh_identity_schema)),
              EH_FIELD_IF(eh_part_label, folder, EH_OPTIONAL),
              EH_FIELD_AS(eh_part_label, checksum, &eh_hash_schema))};

const char *eh_part_reason(eh_pool *pool, const eh_part_label *label)
{
    return eh_format(pool, "part %" PRIu64 " of %" PRIu64, label->index, label->count);
}
