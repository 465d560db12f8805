#include "tools/table/result.h"

#define ID(type) EH_FIELD_AS(type, id, &eh_hash_schema)

static const char *const zone_kinds[] = {
    [EH_SCENE_HAND] = "hand", [EH_SCENE_PILE] = "pile", [EH_SCENE_TABLE] = "table"};
static const char *const board_kinds[] = {
    [EH_SQUARES] = "squares", [EH_HEXES] = "hexes", [EH_PLACES] = "places"};

static const eh_schema mark_schema = {
    EH_OBJECT(eh_mark, EH_FIELD(eh_mark, name), EH_FIELD_IF(eh_mark, value, EH_NULLABLE))};

static const eh_schema item_schema = {EH_OBJECT(
    eh_scene_item, ID(eh_scene_item), EH_FIELD_IF(eh_scene_item, name, EH_NULLABLE),
    EH_FIELD(eh_scene_item, card), EH_FIELD(eh_scene_item, owner), EH_FIELD(eh_scene_item, count),
    EH_FIELD_AS(eh_scene_item, marks, EH_LIST_OF(&mark_schema)))};

static const eh_schema zone_schema = {EH_OBJECT(
    eh_scene_zone, ID(eh_scene_zone), EH_FIELD(eh_scene_zone, name),
    EH_FIELD_AS(eh_scene_zone, kind, EH_ONE_OF(zone_kinds)), EH_FIELD(eh_scene_zone, owner),
    EH_FIELD_AS(eh_scene_zone, cards, EH_LIST_OF(&item_schema)))};

static const eh_schema road_schema = {
    EH_OBJECT(eh_scene_road, EH_FIELD(eh_scene_road, to), EH_FIELD(eh_scene_road, length))};

static const eh_schema space_schema = {EH_OBJECT(
    eh_scene_space, ID(eh_scene_space), EH_FIELD(eh_scene_space, name), EH_FIELD(eh_scene_space, x),
    EH_FIELD(eh_scene_space, y), EH_FIELD(eh_scene_space, dark),
    EH_FIELD_AS(eh_scene_space, marks, EH_LIST_OF(&mark_schema)),
    EH_FIELD_AS(eh_scene_space, items, EH_LIST_OF(&item_schema)),
    EH_FIELD_AS(eh_scene_space, roads, EH_LIST_OF(&road_schema)))};

static const eh_schema board_schema = {EH_OBJECT(
    eh_scene_board, EH_FIELD(eh_scene_board, name),
    EH_FIELD_AS(eh_scene_board, kind, EH_ONE_OF(board_kinds)), EH_FIELD(eh_scene_board, owner),
    EH_FIELD_AS(eh_scene_board, spaces, EH_LIST_OF(&space_schema)))};

static const eh_schema player_schema = {
    EH_OBJECT(eh_scene_player, ID(eh_scene_player),
              EH_FIELD_AS(eh_scene_player, marks, EH_LIST_OF(&mark_schema)))};

static const eh_schema option_schema = {
    EH_OBJECT(eh_scene_option, EH_FIELD(eh_scene_option, text),
              EH_FIELD_AS(eh_scene_option, about, EH_LIST_OF(&eh_hash_schema)))};

const eh_schema eh_scene_schema = {EH_OBJECT(
    eh_scene, EH_FIELD_IF(eh_scene, text, EH_NULLABLE), EH_FIELD_IF(eh_scene, prompt, EH_NULLABLE),
    EH_FIELD_AS(eh_scene, players, EH_LIST_OF(&player_schema)),
    EH_FIELD_AS(eh_scene, zones, EH_LIST_OF(&zone_schema)),
    EH_FIELD_AS(eh_scene, boards, EH_LIST_OF(&board_schema)),
    EH_FIELD_AS(eh_scene, options, EH_LIST_OF(&option_schema)))};

static const eh_schema seat_schema = {
    EH_OBJECT(eh_seat_listing, EH_FIELD(eh_seat_listing, name), EH_FIELD(eh_seat_listing, agent),
              EH_FIELD_IF(eh_seat_listing, role, EH_NULLABLE), EH_FIELD(eh_seat_listing, person))};

static const eh_schema opening_schema = {EH_OBJECT(
    eh_opening, EH_FIELD(eh_opening, title), EH_FIELD_IF(eh_opening, score_label, EH_NULLABLE),
    EH_FIELD_IF(eh_opening, rule_book, EH_NULLABLE),
    EH_FIELD_AS(eh_opening, seed, &eh_digits_schema),
    EH_FIELD_AS(eh_opening, index, &eh_digits_schema), EH_FIELD(eh_opening, hides),
    EH_FIELD_AS(eh_opening, seats, EH_LIST_OF(&seat_schema)),
    EH_FIELD_AS(eh_opening, deck, &eh_deck_schema), EH_FIELD(eh_opening, events))};

static const eh_schema entry_schema = {
    EH_OBJECT(eh_log_entry, EH_FIELD(eh_log_entry, turn), EH_FIELD(eh_log_entry, seat),
              EH_FIELD_IF(eh_log_entry, action, EH_NULLABLE), EH_FIELD(eh_log_entry, events))};

static const eh_schema seat_ending_schema = {
    EH_OBJECT(eh_seat_ending, EH_FIELD(eh_seat_ending, won),
              EH_FIELD_AS(eh_seat_ending, score, &eh_amount_schema))};

static const eh_schema finish_schema = {
    EH_OBJECT(eh_finish, EH_FIELD(eh_finish, words),
              EH_FIELD_AS(eh_finish, seats, EH_LIST_OF(&seat_ending_schema)))};

const eh_schema eh_table_step_schema = {EH_OBJECT(
    eh_table_step, EH_NULLABLE_AS(eh_table_step, opening, EH_POINTER_TO(&opening_schema)),
    EH_FIELD(eh_table_step, kept), EH_FIELD_AS(eh_table_step, log, EH_LIST_OF(&entry_schema)),
    EH_FIELD(eh_table_step, moves), EH_FIELD(eh_table_step, turn), EH_FIELD(eh_table_step, mover),
    EH_FIELD(eh_table_step, viewer),
    EH_NULLABLE_AS(eh_table_step, scene, EH_POINTER_TO(&eh_scene_schema)),
    EH_FIELD(eh_table_step, pick), EH_FIELD(eh_table_step, choices), EH_FIELD(eh_table_step, busy),
    EH_NULLABLE_AS(eh_table_step, ending, EH_POINTER_TO(&finish_schema)),
    EH_FIELD_IF(eh_table_step, error, EH_NULLABLE))};
