/* What a seat sees of Battlefield: both sides, its own cards, and whom those cards would hit. */
#include "core/pool.h"
#include "games/battlefield/options.h"

static const char *const phases[BF_ENDED] = {"land", "stone",    "place",  "start",  "force", "act",
                                             "aim",  "put down", "spring", "divert", "lay"};

static double mean_damage(const bf_card *card)
{
    return card->damage.plus + card->damage.count * (card->damage.sides + 1) / 2.0;
}

/* The damage to enemies, less that to one's own side. */
static double harm(const bf_rules *rules, const bf_table *table, const bf_card *card, int caster,
                   int aim)
{
    unsigned victims = bf_victims(rules, table, card, table->decider, caster, aim);

    return mean_damage(card) * (eh_count_bits(victims & bf_side(!table->decider)) -
                                eh_count_bits(victims & bf_side(table->decider)));
}

/* With the best aim. */
static double most_harm(const bf_rules *rules, const bf_table *table, const bf_card *card,
                        int caster)
{
    int from = caster == BF_NOBODY ? 0 : table->square[caster];
    double most = 0;

    switch (card->effect) {
    case BF_DRAIN:
        return card->plane != BF_CURRENT ||
                       bf_on_the_plane(table, table->alive & bf_side(!table->decider), from >> 6)
                   ? mean_damage(card)
                   : 0;
    case BF_LOB:
    case BF_MELEE:
        EH_EACH_BIT (enemy, table->alive & bf_side(!table->decider))
            if ((card->plane == BF_ALL_PLANES || table->square[enemy] >> 6 == from >> 6) &&
                bf_targets(rules, table, card, from) & bf_spot(table->square[enemy]))
                most = EH_MAX(most, harm(rules, table, card, caster, table->square[enemy]));
        return most;
    case BF_BEAM:
    case BF_HAIL:
    case BF_SPREAD:
        for (int way = 0; way < 4; way++) {
            double dealt =
                harm(rules, table, card, caster, way + (card->effect == BF_BEAM ? BF_DIAGONAL : 0));

            most = EH_MAX(most, dealt);
        }
        return most;
    default:
        return bf_deals_damage(card) ? harm(rules, table, card, caster, 0) : 0;
    }
}

static double best_attack(const bf_rules *rules, const bf_table *table, const bf_cards *hand,
                          int caster)
{
    double most = 0;

    for (int place = 0; place < hand->count && (bf_casters(table) >> caster & 1); place++) {
        const bf_card *card = &rules->cards[hand->card[place]];
        double dealt = bf_needs_caster(card) ? most_harm(rules, table, card, caster) : 0;

        most = EH_MAX(most, dealt);
    }
    return most;
}

static void add_square(const bf_rules *rules, const bf_table *table, int square, eh_feature name,
                       eh_features *features)
{
    int nearest = 2 * rules->size;
    int x = square & 7;
    int y = square >> 3 & 7;
    unsigned enemies = bf_on_the_plane(table, table->alive & bf_side(!table->decider), square >> 6);

    EH_EACH_BIT (enemy, enemies)
        nearest = EH_MIN(nearest, abs((table->square[enemy] & 7) - x) +
                                      abs((table->square[enemy] >> 3 & 7) - y));
    eh_feature_add(
        features, eh_feature_number(features, eh_feature_word(features, name, "enemy at"), nearest),
        1);
    eh_feature_put(features, name, "distance", nearest);
    eh_feature_put(features, name, "enemies", eh_count_bits(enemies));
    eh_feature_put(features, name, "raised", bf_holds(table->land, square));
    eh_feature_put(features, name, "black", (BF_BLACK & bf_spot(square)) != 0);
    eh_feature_put(features, name, "from the edge",
                   EH_MIN(EH_MIN(x, y), rules->size - 1 - EH_MAX(x, y)));
}

static void add_cards(const bf_rules *rules, const bf_cards *cards, const char *word,
                      eh_features *features)
{
    eh_feature name = eh_feature_word(features, 0, word);

    for (int place = 0; place < cards->count; place++)
        eh_feature_put(features, name, rules->names[cards->card[place]], 1);
}

static void add_position(const bf_rules *rules, const bf_state *state, eh_features *features)
{
    const bf_table *table = &state->table;

    for (int seat = 0; seat < 2; seat++) {
        eh_feature whose = eh_feature_seat(features, 0, seat);

        eh_feature_put(features, whose, "cards", state->hand[seat].count);
        eh_feature_put(features, whose, "traps", state->traps[seat].count);
        EH_EACH_BIT (character, table->alive & bf_side(seat)) {
            eh_feature_put(features, whose, "characters", 1);
            eh_feature_put(features, whose, "hp", table->hp[character]);
            eh_feature_put(features, whose, "raised", bf_is_raised(table, character));
            eh_feature_put(features, whose, "on black",
                           (BF_BLACK & bf_spot(table->square[character])) != 0);
            if (table->phase == BF_ACT && seat == table->decider)
                eh_feature_put(features, whose, "best attacks",
                               best_attack(rules, table, &state->hand[seat], character));
        }
    }
    add_cards(rules, &state->hand[table->decider], "my hand", features);
    add_cards(rules, &state->traps[table->decider], "my trap", features);
    for (int card = 0; card < rules->rows; card++)
        eh_feature_put(features, eh_feature_word(features, 0, "discards"), rules->names[card],
                       state->piles[card].discards);
    eh_feature_put(features, eh_feature_word(features, 0, "asked to"), phases[table->phase], 1);
    eh_feature_put(features, 0, "move points", table->points);
    eh_feature_put(features, 0, "casters", eh_count_bits(bf_casters(table)));
    eh_feature_put(features, 0, "backstab", table->backstab_card >= 0);
    if (table->phase >= BF_AIM && table->phase <= BF_RECIPIENT)
        eh_feature_put(features, eh_feature_word(features, 0, "in play"), rules->names[table->card],
                       1);
    if (table->phase == BF_MAY_SPRING || table->phase == BF_RECIPIENT)
        eh_feature_put(features, 0, "damage", table->damage);
}

static void add_step(const bf_rules *rules, const bf_state *state, int character, int square,
                     eh_features *features)
{
    bf_table moved = state->table;
    eh_feature name = eh_feature_word(features, 0, "step");

    bf_relocate(&moved, character, square);
    eh_feature_action(features, eh_feature_word(features, name,
                                                square >> 6 == state->table.square[character] >> 6
                                                    ? "across"
                                                    : "to another plane"));
    eh_feature_put(features, name, "again", character == moved.stepper);
    eh_feature_put(features, name, "after attacking", !(bf_casters(&moved) >> character & 1));
    eh_feature_put(features, name, "attack",
                   best_attack(rules, &moved, &state->hand[moved.decider], character));
    add_square(rules, &moved, square, name, features);
}

static void add_aim(const bf_rules *rules, const bf_table *table, eh_action action,
                    eh_features *features)
{
    const bf_card *card = &rules->cards[table->card];
    bool in_play = table->phase == BF_AIM || table->phase == BF_PUT_DOWN;
    eh_feature name = eh_feature_word(features, 0, phases[table->phase]);
    int character = bf_character_of(action);
    int aim = bf_verb_of(action) == BF_CHARACTER ? character : bf_object_of(action);

    name = in_play ? eh_feature_word(features, name, rules->names[table->card]) : name;
    if (bf_verb_of(action) == BF_CHARACTER) {
        name = eh_feature_word(
            features, name, character / BF_SIDE == table->decider ? "own character" : "an enemy");
        eh_feature_action(features, name);
        eh_feature_put(features, name, "hp", table->hp[character]);
    } else {
        eh_feature_action(features, name);
    }
    if (bf_verb_of(action) == BF_SQUARE)
        add_square(rules, table, aim, name, features);
    if (table->phase == BF_AIM && bf_deals_damage(card))
        eh_feature_put(features, 0, "harm", harm(rules, table, card, table->caster, aim));
}

static void add_action(const bf_rules *rules, const bf_state *state, eh_action action,
                       eh_features *features)
{
    const bf_table *table = &state->table;
    int object = bf_object_of(action);
    bf_verb verb = bf_verb_of(action);
    eh_feature name = eh_feature_word(features, 0, verb == BF_PLAY ? "play" : phases[table->phase]);

    if (verb == BF_STEP) {
        add_step(rules, state, bf_character_of(action), object, features);
    } else if (verb == BF_PLAY || verb == BF_LAY_TRAP) {
        const bf_card *card = &rules->cards[object];
        int caster = bf_needs_caster(card) ? bf_character_of(action) : BF_NOBODY;

        eh_feature_action(features, eh_feature_word(features, name, rules->names[object]));
        eh_feature_add(features, name, 1);
        eh_feature_put(features, name, "harm", most_harm(rules, table, card, caster));
    } else if (verb == BF_SEAT) {
        eh_feature_action(features, eh_feature_seat(features, name, object));
    } else if (verb == BF_PASS || verb == BF_SPRING) {
        eh_feature_action(features,
                          eh_feature_word(features, name, verb == BF_PASS ? "nothing" : "a trap"));
    } else {
        add_aim(rules, table, action, features);
    }
}

void bf_observe(eh_context *context, const void *state, const eh_action *actions, int count,
                eh_features *features)
{
    add_position(context->rules, state, features);
    for (int i = 0; i < count; i++)
        add_action(context->rules, state, actions[i], features);
}
