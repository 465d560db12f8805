/* Zones as features. A card that the seat does not know counts as a share of each card that it
 * could be, just as a new deal would have it; so a player knows what their own shuffled deck holds.
 * The shares are whole numbers of grains, since the order of the cards must not show in a sum. */
#include "script/lua/observer.h"
#include "script/lua/proofs.h"

#include <stdlib.h>
#include <string.h>

enum { GRAINS = 1024, FITTINGS = 8 };

/* Unknown cards of one group that lie in one zone, with the same proved of each. */
typedef struct {
    const eh_zone *zone;
    int group, count;
    const uint64_t *barred;
} heap;

typedef struct {
    uint32_t id;
    int count;
    bool proven;
    int32_t *copies; /* by row; it is kept for the next group in this place */
} group;

/* All counts are 0 between calls. */
struct eh_zone_counts {
    EH_LIST(int32_t *) zones; /* by id, from 1: the grains of each row */
    int32_t *owned[EH_MAX_PLAYERS];
    EH_LIST(group) groups;
    int groups_in_use;
    EH_LIST(heap) heaps;
    float *sums; /* by trait */
    eh_word count, marked;
};

typedef struct eh_zone_counts counts;

eh_feature eh_zone_feature(const eh_observer *at, eh_feature name, const eh_zone *zone)
{
    if (zone->owner >= 0)
        name = eh_feature_seat(at->features, name, zone->owner);
    return eh_feature_then(at->features, name, &zone->name);
}

/* A face-up pile of like cards that is nobody's: its size says all. */
static bool is_supply(const eh_zone *zone)
{
    return zone->kind == EH_ON_TABLE && zone->owner < 0 && zone->only_row >= 0;
}

static heap *heap_of(eh_observer *at, const eh_card *card)
{
    counts *all = at->counts;
    uint32_t id = card->group[at->seat];
    const uint64_t *barred = eh_barred_rows(at->machine->world, card);
    int place = 0;

    while (place < all->groups_in_use && all->groups.at[place].id != id)
        place++;
    if (place == all->groups.count)
        EH_PUSH(&at->pool, all->groups,
                (group){.copies = EH_NEW(&at->pool, int32_t, at->machine->setup->card_count)});
    all->groups_in_use = EH_MAX(all->groups_in_use, place + 1);
    all->groups.at[place].id = id;
    all->groups.at[place].proven |= barred != NULL;
    EH_EACH (each, all->heaps)
        if (each->zone == card->zone && each->group == place && each->barred == barred)
            return each;
    EH_PUSH(&at->pool, all->heaps, (heap){card->zone, place, 0, barred});
    return &all->heaps.at[all->heaps.count - 1];
}

static void count_zone(eh_observer *at, const eh_zone *zone)
{
    int32_t *grains = at->counts->zones.at[zone->thing.id - 1];
    int seat = at->seat;
    heap *unknown = NULL;
    group *among = NULL;

    for (const eh_card *card = zone->cards; card; card = card->beside) {
        if (card->known >> seat & 1) {
            grains[card->row] += GRAINS;
            continue;
        }
        if (!among || among->id != card->group[seat] ||
            unknown->barred != eh_barred_rows(at->machine->world, card)) {
            unknown = heap_of(at, card);
            among = &at->counts->groups.at[unknown->group];
        }
        unknown->count++;
        among->count++;
        among->copies[card->row]++;
    }
}

/* Shares out a group of which something is proved, by iterative proportional fitting: a heap's part
 * of a row is its own weight times the row's, or none. */
static void share_proven(eh_observer *at, int place)
{
    const counts *all = at->counts;
    const int32_t *copies = all->groups.at[place].copies;
    int rows = at->machine->setup->card_count;
    float *weights = eh_allocate(2 * (size_t)rows, sizeof *weights);
    float *claims = weights + rows;

    for (int row = 0; row < rows; row++)
        claims[row] = 1;
    for (int round = 0; round <= FITTINGS; round++) {
        for (int row = 0; row < rows; row++) {
            weights[row] = copies[row] ? (float)copies[row] / claims[row] : 0;
            claims[row] = 0;
        }
        EH_EACH (each, all->heaps) {
            int32_t *grains = all->zones.at[each->zone->thing.id - 1];
            float sum = 0;

            if (each->group != place)
                continue;
            for (int row = 0; row < rows; row++)
                sum += eh_is_barred(each->barred, row) ? 0 : weights[row];

            float weight = (float)each->count / sum;

            for (int row = 0; row < rows; row++) {
                float claim = eh_is_barred(each->barred, row) ? 0 : weight;

                claims[row] += claim;
                if (round == FITTINGS)
                    grains[row] += (int32_t)(GRAINS * claim * weights[row] + 0.5F);
            }
        }
    }
    free(weights);
}

static void count_cards(eh_observer *at)
{
    counts *all = at->counts;
    int rows = at->machine->setup->card_count;

    for (const eh_zone *zone = at->machine->world->zones; zone; zone = zone->next) {
        if (!is_supply(zone))
            count_zone(at, zone);
    }
    EH_EACH (each, all->heaps) {
        const group *from = &all->groups.at[each->group];
        int32_t *grains = all->zones.at[each->zone->thing.id - 1];
        float share = (float)(GRAINS * each->count) / (float)from->count;

        for (int row = from->proven ? rows : 0; row < rows; row++)
            grains[row] += (int32_t)((float)from->copies[row] * share + 0.5F);
    }
    for (; all->groups_in_use; all->groups_in_use--) {
        group *used = &all->groups.at[all->groups_in_use - 1];

        if (used->proven)
            share_proven(at, all->groups_in_use - 1);
        used->proven = false;
        used->count = 0;
        memset(used->copies, 0, (size_t)rows * sizeof *used->copies);
    }
    all->heaps.count = 0;
}

/* Each card's count, and with `traits` the sums of their columns. It clears the counts. */
static void add_counts(eh_observer *at, int32_t *grains, eh_feature name, bool traits)
{
    float *sums = at->counts->sums;

    for (int row = 0, rows = at->machine->setup->card_count; row < rows; row++) {
        if (!grains[row])
            continue;

        float count = (float)grains[row] / GRAINS;

        eh_features_push(at->features, eh_feature_then(at->features, name, &at->rows[row].name),
                         count);
        for (int i = 0; traits && i < at->rows[row].traits.count; i++)
            sums[at->rows[row].traits.at[i].word] += count * at->rows[row].traits.at[i].value;
        grains[row] = 0;
    }
    for (int trait = 0; traits && trait < at->traits.count; trait++) {
        if (sums[trait] != 0)
            eh_feature_add(at->features, eh_feature_then(at->features, name, &at->traits.at[trait]),
                           sums[trait]);
        sums[trait] = 0;
    }
}

static void add_top(eh_observer *at, const eh_zone *zone, eh_feature name)
{
    eh_feature top = eh_feature_word(at->features, name, "top");

    if (!eh_feature_wanted(at->features, top))
        return;
    eh_push_zone(at->lua, zone->thing.id);
    lua_rawgeti(at->lua, -1, zone->count);
    eh_observe_value(at, top, 0);
    lua_pop(at->lua, 1);
}

/* Whatever the script has written on the cards, summed over the zone and over like cards. */
static void add_marks(eh_observer *at, const eh_zone *zone, eh_feature name)
{
    eh_feature marked = eh_feature_then(at->features, name, &at->counts->marked);

    if (!eh_feature_wanted(at->features, marked))
        return;
    eh_push_zone(at->lua, zone->thing.id);
    for (int position = 1; position <= zone->count; position++, lua_pop(at->lua, 1)) {
        lua_rawgeti(at->lua, -1, position);

        const eh_card *card = eh_check_card(at->lua, -1);

        if (!eh_knows(at, card) ||
            !eh_is_marked(eh_value_at(at->lua, lua_gettop(at->lua))->as.table))
            continue;
        lua_pushvalue(at->lua, -1);
        eh_observe_fields(at, marked, 0);
        lua_pushvalue(at->lua, -1);
        eh_observe_fields(at, eh_feature_then(at->features, marked, &at->rows[card->row].name), 0);
    }
    lua_pop(at->lua, 1);
}

static void add_zone(eh_observer *at, const eh_zone *zone)
{
    eh_feature name = eh_zone_feature(at, 0, zone);
    int32_t *grains = at->counts->zones.at[zone->thing.id - 1];

    if (is_supply(zone)) {
        eh_features_push(at->features,
                         eh_feature_then(at->features, name, &at->rows[zone->only_row].name),
                         (float)zone->count);
        return;
    }
    for (int row = 0, rows = zone->owner < 0 ? 0 : at->machine->setup->card_count; row < rows;
         row++)
        at->counts->owned[zone->owner][row] += grains[row];
    eh_features_push(at->features, eh_feature_then(at->features, name, &at->counts->count),
                     (float)zone->count);
    add_counts(at, grains, name, zone->kind == EH_HAND ? zone->owner == at->seat : zone->owner < 0);
    if (zone->kind != EH_HAND && zone->owner < 0)
        add_top(at, zone, name);
    add_marks(at, zone, name);
}

void eh_observe_zones(eh_observer *at)
{
    const eh_world *world = at->machine->world;
    int rows = at->machine->setup->card_count;

    if (!world->card_count)
        return;
    if (!at->counts) {
        at->counts = EH_NEW(&at->pool, counts, 1);
        at->counts->sums = EH_NEW(&at->pool, float, at->traits.count);
        at->counts->count = eh_word_of("count");
        at->counts->marked = eh_word_of("marked");
        for (int seat = 0; seat < EH_MAX_PLAYERS; seat++)
            at->counts->owned[seat] = EH_NEW(&at->pool, int32_t, rows);
    }
    while (at->counts->zones.count < world->zone_count)
        EH_PUSH(&at->pool, at->counts->zones, EH_NEW(&at->pool, int32_t, rows));
    count_cards(at);
    for (const eh_zone *zone = world->zones; zone; zone = zone->next)
        if (zone->count)
            add_zone(at, zone);
    for (int seat = 0; seat < at->machine->setup->players; seat++)
        add_counts(at, at->counts->owned[seat],
                   eh_feature_word(at->features, eh_feature_seat(at->features, 0, seat), "cards"),
                   true);
}
