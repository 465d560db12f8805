#include "games/battlefield/deck.h"

#include "core/pool.h"

enum { COPIES, TYPE, EFFECT, DAMAGE, HEIGHTS, RANGE, PLANE };

const eh_setting bf_columns[BF_COLUMNS] = {
    [COPIES] = {"copies", EH_WHOLE, "1", 0, 1000, NULL, "How many are in the deck."},
    [TYPE] = {"type", EH_CHOICE, "", 0, 0, "attack|magic|special|god|trap",
              "How it is played. Empty: as on the printed card with its effect."},
    [EFFECT] = {"effect", EH_CHOICE, "", 0, 0,
                "black_squares|white_squares|cross|hail|missile|beam|lob|spread|melee|drain|"
                "teleport|move_stone|extra_attack|backstab|move_land|revive|"
                "divert|reflect|block|decoy|forced_run",
                "What it does."},
    [DAMAGE] = {"damage", EH_DICE, "", 0, 10000, NULL,
                "What it deals, or the HP that a revive gives back (empty or 0: half)."},
    [HEIGHTS] = {"elevation", EH_CHOICE, "", 0, 0,
                 "flat=0|down=-1|down+flat=flat+down=-1,0=0,-1=down,flat=flat,down|up=1|"
                 "flat+up=up+flat=0,+1=+1,0=0,1=1,0|down+up=up+down=-1,+1=+1,-1=-1,1|"
                 "down+flat+up=-1,0,+1=-1,0,1|any=all",
                 "Who it can hit: flat is ground to ground, down is raised to ground, and up is "
                 "ground to raised. Empty: as printed."},
    [RANGE] = {"range", EH_WHOLE, "", 1, 99, NULL,
               "The reach of a lob, spread, cross, beam or missile, or the nearest row of hail. "
               "Empty: as "
               "printed."},
    [PLANE] = {"plane", EH_CHOICE, "", 0, 0, "current=same|any|all",
               "It keeps to its caster's plane, takes one target on any, or strikes on all at "
               "once. Empty: as printed."},
};

/* `plane` is left to bf_printed_plane, so that it follows a change of effect. */
/* clang-format off */
const char *const bf_printed_cards[BF_PRINTED_ROWS * (1 + BF_COLUMNS)] = {
    "black_blast", "1", "magic", "black_squares", "1d10", "any", "", "",
    "white_destruction", "1", "magic", "white_squares", "1d10", "any", "", "",
    "fire_cross", "1", "magic", "cross", "1d12", "flat", "", "",
    "hail_storm", "1", "magic", "hail", "2d6", "any", "4", "",
    "teleport", "1", "magic", "teleport", "", "", "", "",
    "telekinesis", "1", "magic", "move_stone", "", "", "", "",
    "heat_seeking_missile", "1", "attack", "missile", "1d20", "any", "", "",
    "laser", "1", "attack", "beam", "1d8", "flat", "", "",
    "bow_and_arrow", "1", "attack", "lob", "1d8", "down+flat", "5", "",
    "shotgun", "1", "attack", "spread", "1d8", "down+flat", "3", "",
    "knife", "1", "attack", "melee", "1d4", "flat", "", "",
    "all_out_attack", "1", "special", "extra_attack", "", "", "", "",
    "backstab", "1", "special", "backstab", "", "", "", "",
    "power_of_creation", "1", "god", "move_land", "", "", "", "",
    "power_of_life", "1", "god", "revive", "", "", "", "",
    "power_of_death", "1", "god", "drain", "5d6", "any", "", "",
    "magic_shield", "1", "trap", "divert", "", "", "", "",
    "mirror", "1", "trap", "reflect", "", "", "", "",
    "ballistic_shield", "1", "trap", "block", "", "", "", "",
    "flare", "1", "trap", "decoy", "", "", "", "",
    "forced_run", "1", "trap", "forced_run", "", "", "", "",
};
/* clang-format on */

/* What empty cells stand for. */
static const struct {
    uint8_t type, heights, range, plane;
} printed[BF_EFFECTS] = {
    [BF_BLACK_SQUARES] = {BF_MAGIC, BF_ANY_HEIGHT, 0, BF_ALL_PLANES},
    [BF_WHITE_SQUARES] = {BF_MAGIC, BF_ANY_HEIGHT, 0, BF_ALL_PLANES},
    [BF_CROSS] = {BF_MAGIC, BF_FLAT, BF_NO_LIMIT, BF_CURRENT},
    [BF_HAIL] = {BF_MAGIC, BF_ANY_HEIGHT, 4, BF_CURRENT},
    [BF_MISSILE] = {BF_ATTACK, BF_ANY_HEIGHT, BF_ENDLESS_FLIGHT, BF_ANY_PLANE},
    [BF_BEAM] = {BF_ATTACK, BF_FLAT, BF_NO_LIMIT, BF_CURRENT},
    [BF_LOB] = {BF_ATTACK, BF_DOWN | BF_FLAT, 5, BF_CURRENT},
    [BF_SPREAD] = {BF_ATTACK, BF_DOWN | BF_FLAT, 3, BF_CURRENT},
    [BF_MELEE] = {BF_ATTACK, BF_FLAT, 0, BF_CURRENT},
    [BF_DRAIN] = {BF_GOD, BF_ANY_HEIGHT, 0, BF_ANY_PLANE},
    [BF_TELEPORT] = {BF_MAGIC, 0, 0, BF_ANY_PLANE},
    [BF_MOVE_STONE] = {BF_MAGIC, 0, 0, BF_CURRENT},
    [BF_EXTRA_ATTACK] = {BF_SPECIAL, 0, 0, BF_ANY_PLANE},
    [BF_BACKSTAB] = {BF_SPECIAL, 0, 0, BF_CURRENT},
    [BF_MOVE_LAND] = {BF_GOD, 0, 0, BF_ANY_PLANE},
    [BF_REVIVE] = {BF_GOD, 0, 0, BF_ANY_PLANE},
    [BF_DIVERT] = {BF_TRAP, 0, 0, BF_ANY_PLANE},
    [BF_REFLECT] = {BF_TRAP, 0, 0, BF_CURRENT},
    [BF_BLOCK] = {BF_TRAP, 0, 0, BF_CURRENT},
    [BF_DECOY] = {BF_TRAP, 0, 0, BF_CURRENT},
    [BF_FORCED_RUN] = {BF_TRAP, 0, 0, BF_ANY_PLANE},
};

const char *bf_printed_plane(const eh_value *row, int column)
{
    static const char *const names[] = {"current", "any", "all"};

    (void)column;
    return names[printed[row[EFFECT].whole].plane];
}

/* The choices of `elevation` are in the order of their bits, and end with `any`. */
static int heights_of(const eh_value *row)
{
    return row[HEIGHTS].whole + 1 < BF_LEVEL ? row[HEIGHTS].whole + 1 : BF_ANY_HEIGHT;
}

static bool has_caster(const eh_value *row)
{
    return (row[TYPE].text[0] ? row[TYPE].whole : printed[row[EFFECT].whole].type) <= BF_MAGIC;
}

static const char *why_no_plane(const eh_value *row)
{
    int effect = row[EFFECT].whole;
    int plane = row[PLANE].whole;
    bool single = effect == BF_MISSILE || (effect >= BF_DRAIN && effect <= BF_MOVE_STONE);

    if (plane == printed[effect].plane)
        return NULL;
    if (effect >= BF_DIVERT)
        return "a trap guards its owner's characters wherever they are";
    if (effect > BF_MOVE_STONE)
        return "this effect works alike on every plane";
    if (plane == (single ? BF_ALL_PLANES : BF_ANY_PLANE))
        return single ? "this effect has one target; use current or any"
                      : "this effect is not aimed at a plane; use current, or all to strike on "
                        "every plane";
    return has_caster(row)
               ? NULL
               : "no character plays this card, so no plane is current; make its type magic";
}

static const char *why_no_heights(const eh_value *row)
{
    int heights = heights_of(row);
    bool grounded = row[EFFECT].whole == BF_DRAIN || !has_caster(row);

    if (heights == BF_ANY_HEIGHT)
        return NULL;
    if (row[EFFECT].whole > BF_DRAIN)
        return "elevation says who can be hit, and this effect hits nobody";
    return grounded && heights & BF_FLAT && heights & BF_UP
               ? "this card is played from the ground, so that is the same as any"
               : NULL;
}

const char *bf_why_unread(const eh_value *row, int column)
{
    int effect = row[EFFECT].whole;

    if (column == TYPE && row[TYPE].whole == BF_ATTACK && printed[effect].type == BF_MAGIC &&
        effect > BF_DRAIN)
        return "attack and magic differ only for a card that deals damage";
    if (column == DAMAGE && effect > BF_DRAIN && effect != BF_REVIVE &&
        (row[DAMAGE].dice.count || row[DAMAGE].dice.plus))
        return "this effect deals no damage of its own; in examples/battlefield you can write one "
               "that does";
    if (column == RANGE && !printed[effect].range)
        return effect == BF_MELEE
                   ? "melee hits a neighbour; for a longer reach, make the effect lob"
                   : "only a lob, spread, cross, beam, missile or hail has a range";
    return column == HEIGHTS ? why_no_heights(row) : column == PLANE ? why_no_plane(row) : NULL;
}

const char *bf_why_moot(const bf_rules *rules, const eh_value *row, int column)
{
    int effect = row[EFFECT].whole;
    int across = effect != BF_MISSILE
                     ? rules->size - 1
                     : 2 * (rules->size - 1) + BF_MISSILE_PLANE_DISTANCE * (rules->planes - 1);

    if (column == RANGE && printed[effect].range >= BF_NO_LIMIT && row[RANGE].whole >= across)
        return "it reaches across the whole board, as it does without a range";
    /* The author's cards say "any" and "0" here, which is true and so no cause for a refusal. */
    if ((column == HEIGHTS && effect > BF_DRAIN) ||
        (column == DAMAGE && effect > BF_DRAIN && effect != BF_REVIVE))
        return "this effect hits nobody";
    if (column == HEIGHTS && !rules->lands && heights_of(row) & BF_FLAT)
        return "with lands=0, everyone stands on the ground";
    if (column == PLANE && rules->planes == 1)
        return "there is only one plane";
    if (column == PLANE && effect == BF_MISSILE && rules->missile_same_plane)
        return "missile_planes=same keeps every missile to its plane";
    return NULL;
}

static bool read_card(const eh_value *row, bool level, bf_card *card, eh_error *error)
{
    int effect = row[EFFECT].whole;
    int longest = effect == BF_MISSILE ? BF_ENDLESS_FLIGHT : BF_NO_LIMIT;

    if (!row[EFFECT].text[0])
        return EH_REFUSE(error, "effect: every card needs one; `describe battlefield` lists them");
    *card = (bf_card){
        .type = row[TYPE].text[0] ? (uint8_t)row[TYPE].whole : printed[effect].type,
        .effect = (uint8_t)effect,
        .heights = row[HEIGHTS].text[0] ? (uint8_t)heights_of(row) : printed[effect].heights,
        .range =
            row[RANGE].text[0] ? (uint8_t)EH_MIN(row[RANGE].whole, longest) : printed[effect].range,
        .copies = row[COPIES].whole,
        .damage = row[DAMAGE].dice,
        .plane = row[PLANE].text[0] && !why_no_plane(row) ? (uint8_t)row[PLANE].whole
                                                          : printed[effect].plane,
    };
    if (level && (card->heights & BF_FLAT))
        card->heights |= BF_LEVEL;
    if ((card->type == BF_TRAP) != (printed[effect].type == BF_TRAP))
        return EH_REFUSE(error, "type %s does not go with effect %s, which is %s; change the type",
                         row[TYPE].text, row[EFFECT].text,
                         card->type == BF_TRAP ? "no trap" : "a trap");
    if (!bf_needs_caster(card) && printed[effect].type <= BF_MAGIC && effect > BF_WHITE_SQUARES)
        return EH_REFUSE(error, "effect %s needs a character to play it; use type attack or magic",
                         row[EFFECT].text);
    if (bf_deals_damage(card) && !row[DAMAGE].text[0])
        return EH_REFUSE(error, "damage: effect %s needs dice, such as 1d8", row[EFFECT].text);
    return true;
}

static uint64_t traits_of(const bf_rules *rules, const bf_card *card)
{
    bool never = (card->effect == BF_MOVE_LAND && !rules->lands) ||
                 (card->effect == BF_MOVE_STONE && !rules->stones);
    int opening = bf_needs_caster(card)   ? BF_BY_CASTER
                  : card->type == BF_TRAP ? BF_AS_TRAP
                  : card->type == BF_GOD  ? BF_AS_GOD
                                          : BF_AS_SPECIAL;

    int needs = (card->effect == BF_TELEPORT) << BF_NEEDS_STEP |
                (card->effect == BF_EXTRA_ATTACK) << BF_NEEDS_HALF_ROLL |
                (card->effect == BF_MOVE_STONE && card->plane == BF_CURRENT) << BF_NEEDS_STONE |
                (card->effect == BF_REVIVE) << BF_NEEDS_GRAVE;

    return (uint64_t)!never << opening | (uint64_t)needs << BF_NEEDS_AT;
}

bool bf_read_deck(const eh_setup *setup, bool level, bf_rules *rules, eh_error *error)
{
    rules->rows = setup->card_count;
    rules->names = setup->card_names;
    for (int card = 0; card < rules->rows; card++) {
        if (!read_card(setup->cards + card * BF_COLUMNS, level, &rules->cards[card], error))
            return EH_AT(error, "card %s", rules->names[card]);
        if (rules->cards[card].effect == BF_MISSILE && rules->missile_same_plane)
            rules->cards[card].plane = BF_CURRENT;
        rules->cards[card].traits = traits_of(rules, &rules->cards[card]);
        rules->deck_size += rules->cards[card].copies;
    }
    if (!rules->deck_size)
        return EH_REFUSE(error, "the deck is empty, so no game could end; give a card some copies");
    return true;
}
