/* Options as features: those on offer, and those that were lately picked in the open. Only what an
 * option's text shows is read, so a table with a `name` is not searched further. */
#include "core/hash.h"
#include "script/lua/boards/boards.h"
#include "script/lua/observer.h"
#include "script/lua/secrets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_PARTS = 8,
    DEEPEST = 4,
    LONGEST_PROMPT = 120,
    KNOWN_PHRASES = 512,
    KNOWN_FEATURES = 15
};

/* What lies on the stack. */
enum { LABEL = 2, HISTORY, PROMPT, LIST };

/* The features of an option that follow from its key alone, so that Lua need not be asked again. */
struct eh_known_phrase {
    uint64_t key;
    int count;
    eh_feature_value features[KNOWN_FEATURES];
};

typedef struct {
    const char *text; /* NULL for a number, a player or a zone */
    const eh_thing *thing;
    double number;
    int row;   /* of a card that the seat knows, or of a text that names one; else -1 */
    int index; /* on the stack */
} part;

typedef struct {
    part at[MOST_PARTS];
    int count;
    uint32_t groups; /* a card of a later group has been lost sight of since */
    bool changeable; /* its key does not decide its features */
} phrase;

static struct eh_known_phrase *place_of(const eh_observer *at, uint64_t key)
{
    return &at->phrases[key % KNOWN_PHRASES];
}

static bool recall(const eh_observer *at, uint64_t key, bool action)
{
    const struct eh_known_phrase *known = place_of(at, key);

    if (known->key != key || !known->count || at->features->spelling)
        return false;
    if (action)
        eh_feature_action(at->features, known->features->name);
    for (int i = action; i < known->count; i++)
        eh_features_push(at->features, known->features[i].name, known->features[i].value);
    return true;
}

/* Of the features from `first` on. */
static void memorise(const eh_observer *at, uint64_t key, const phrase *words, int first)
{
    struct eh_known_phrase *known = place_of(at, key);
    int count = at->features->count - first;

    if (words->changeable || count > KNOWN_FEATURES)
        return;
    known->key = key;
    known->count = count;
    memcpy(known->features, at->features->at + first, (size_t)count * sizeof *known->features);
}

static void start_phrase(const eh_observer *at, phrase *words, uint32_t groups)
{
    lua_settop(at->lua, LIST);
    words->count = 0;
    words->groups = groups;
    words->changeable = false;
}

static void add_thing(const eh_observer *at, part *made, uint32_t groups)
{
    const eh_card *card = (const eh_card *)made->thing;

    if (made->thing->kind != EH_CARD_THING)
        return;
    if (eh_knows(at, card) && card->group[at->seat] <= groups)
        made->row = card->row;
    made->text = made->row < 0 ? "a card" : at->rows[made->row].name.text;
}

/* An unmarked card in the seat's own hand. */
static bool is_plainly_held(const eh_observer *at, const part *word)
{
    const eh_zone *zone = word->row < 0 ? NULL : ((const eh_card *)word->thing)->zone;

    return zone && zone->kind == EH_HAND && zone->owner == at->seat &&
           !eh_is_marked(eh_value_at(at->lua, word->index)->as.table);
}

/* Takes apart the value on top of the stack, of this type. Each part stays on the stack. */
static void add_parts(const eh_observer *at, phrase *words, int type, int depth)
{
    lua_State *lua = at->lua;
    part made = {.row = -1, .index = lua_gettop(lua)};

    if (words->count == MOST_PARTS)
        return;
    if (type == LUA_TSTRING) {
        made.text = lua_tostring(lua, -1);

        int named = eh_vocabulary_find(&at->row_names, eh_key_of(made.text));

        made.row = named < 0 ? -1 : at->named_rows[named];
    } else if (type == LUA_TNUMBER) {
        made.number = lua_tonumber(lua, -1);
    } else if (type == LUA_TBOOLEAN) {
        made.text = lua_toboolean(lua, -1) ? "yes" : "no";
    } else if (type != LUA_TTABLE) {
        return;
    } else if ((made.thing = eh_thing_at(lua, -1)) && made.thing->kind == EH_SECRET_THING) {
        words->changeable = true;
        if (eh_knows_secret((const eh_secret *)made.thing, 1U << at->seat))
            eh_push_secret_value(lua, (const eh_secret *)made.thing);
        else
            lua_pushliteral(lua, "a secret");
        add_parts(at, words, lua_type(lua, -1), depth);
        return;
    } else if (made.thing) {
        add_thing(at, &made, words->groups);
        words->changeable |= words->groups != UINT32_MAX || !is_plainly_held(at, &made);
    } else {
        if (depth == DEEPEST || !lua_checkstack(lua, 2 * MOST_PARTS))
            return;
        lua_pushvalue(lua, LABEL);
        if ((type = lua_rawget(lua, made.index)) != LUA_TNIL)
            add_parts(at, words, type, depth + 1);
        else
            for (int i = 1; i <= MOST_PARTS && (type = lua_rawgeti(lua, made.index, i)); i++)
                add_parts(at, words, type, depth + 1);
        return;
    }
    words->at[words->count++] = made;
}

static eh_feature with_number(const eh_observer *at, eh_feature name, double number)
{
    char digits[32];

    if (number >= -1e9 && number <= 1e9 && number == (int)number)
        return eh_feature_number(at->features, name, (int)number);
    snprintf(digits, sizeof digits, "%.14g", isnan(number) ? 0 : number);
    return eh_feature_word(at->features, name, digits);
}

/* These are the words by which reports call the option. */
static eh_feature with_player(const eh_observer *at, eh_feature name, int seat)
{
    static const char *const who[EH_MAX_PLAYERS] = {
        "myself",          "next player",     "2nd next player", "3rd next player",
        "4th next player", "5th next player", "6th next player", "7th next player"};
    int players = at->machine->setup->players;

    return eh_feature_word(at->features, name, who[(seat + players - at->seat) % players]);
}

static eh_feature with_part(const eh_observer *at, eh_feature name, const part *word)
{
    if (word->row >= 0)
        return eh_feature_then(at->features, name, &at->rows[word->row].name);
    if (word->text)
        return eh_feature_word(at->features, name, word->text);
    if (!word->thing)
        return with_number(at, name, word->number);
    if (eh_is_of_board(word->thing))
        return eh_board_feature(at, name, word->thing);
    return word->thing->kind == EH_PLAYER_THING
               ? with_player(at, name, word->thing->id)
               : eh_zone_feature(at, name, (const eh_zone *)word->thing);
}

static eh_feature with_phrase(const eh_observer *at, eh_feature name, const phrase *words)
{
    for (int i = 0; i < words->count; i++)
        name = with_part(at, name, &words->at[i]);
    return name ? name : eh_feature_word(at->features, 0, "nothing");
}

/* As in {"buy", card}. */
static bool has_verb(const phrase *words)
{
    return words->count > 1 && words->at[0].text && words->at[0].row < 0 && !words->at[0].thing;
}

/* The fields of a player, or the marks on a card. */
static void add_fields(eh_observer *at, const part *word, eh_feature name)
{
    lua_pushvalue(at->lua, word->index);
    eh_observe_fields_in_order(at, name);
}

static int first_row(const phrase *words)
{
    for (int i = 0; i < words->count; i++)
        if (words->at[i].row >= 0)
            return words->at[i].row;
    return -1;
}

static void add_details(eh_observer *at, const part *word, eh_feature name)
{
    const eh_thing *thing = word->thing;

    if (word->row >= 0)
        eh_observe_traits(at, word->row, name);
    if (!thing)
        return;
    if (thing->kind == EH_ZONE_THING) {
        eh_feature_put(at->features, name, "count", ((const eh_zone *)thing)->count);
    } else if (thing->kind == EH_PLAYER_THING) {
        add_fields(at, word, eh_feature_word(at->features, name, "player"));
    } else {
        const eh_zone *zone = ((const eh_card *)thing)->zone;

        if (zone->kind != EH_HAND || zone->owner != at->seat)
            eh_features_push(at->features,
                             eh_zone_feature(at, eh_feature_word(at->features, name, "in"), zone),
                             1);
        if (word->row >= 0 && eh_is_marked(eh_value_at(at->lua, word->index)->as.table))
            add_fields(at, word, eh_feature_word(at->features, name, "marked"));
    }
}

/* Each part after the verb by itself, and where there are several, by its place too. */
static void add_each_part(eh_observer *at, const phrase *words, eh_feature name, bool details)
{
    int first = has_verb(words);
    bool several = words->count - first > 1;

    if (first)
        eh_features_push(at->features, name = with_part(at, name, words->at), 1);
    for (int i = first; i < words->count; i++) {
        const part *word = &words->at[i];
        bool number = !word->text && !word->thing;
        eh_feature place =
            several || number
                ? eh_feature_number(at->features, eh_feature_word(at->features, name, "part"), i)
                : 0;

        if (several) {
            eh_features_push(at->features,
                             with_part(at, eh_feature_word(at->features, name, "with"), word), 1);
            eh_features_push(at->features, with_part(at, place, word), 1);
        }
        if (number)
            eh_feature_add(at->features, place, word->number);
        if (details && word->thing && eh_is_of_board(word->thing))
            eh_observe_surroundings(at, several ? place : name, word->index, first_row(words));
        else if (details)
            add_details(at, word, name);
    }
}

/* The name, followed by the prompt at this index and a colon. A number in a prompt would make it
 * another kind of choice each time, so it reads "#", and with `numbers` is a feature of its own. */
static eh_feature with_prompt(const eh_observer *at, eh_feature name, int index, bool numbers)
{
    const char *prompt = lua_tostring(at->lua, index);
    char plain[LONGEST_PROMPT + 2];
    int length = 0;

    if (!prompt)
        return name;
    for (int nth = 1; *prompt && length < LONGEST_PROMPT;) {
        double number = 0;

        if (*prompt < '0' || *prompt > '9') {
            plain[length++] = *prompt++;
            continue;
        }
        for (; *prompt >= '0' && *prompt <= '9'; prompt++)
            number = 10 * number + (*prompt - '0');
        plain[length++] = '#';
        if (numbers)
            eh_observe_number(at, eh_feature_number(at->features, name, nth++), number);
    }
    memcpy(plain + length, ":", sizeof ":");
    return eh_feature_word(at->features, name, plain);
}

static void add_event(eh_observer *at, int index, eh_feature name)
{
    lua_State *lua = at->lua;
    const eh_event *event = &at->machine->world->history.events[index];
    uint64_t key = eh_hash(event->key, name);
    int slot = eh_event_slot(index);
    int first = at->features->count;
    phrase words;

    if (!eh_feature_wanted(at->features, name) || (event->key && recall(at, key, false)))
        return;
    start_phrase(at, &words, event->groups);
    words.changeable = !event->key;
    /* Only the player who was asked saw the prompt. */
    if (index / EH_RECENT == at->seat && lua_rawgeti(lua, HISTORY, slot))
        name = with_prompt(at, name, -1, false);
    for (int i = 1, type; i < EH_EVENT_SLOTS && (type = lua_rawgeti(lua, HISTORY, slot + i)); i++)
        add_parts(at, &words, type, 0);
    if (!words.count)
        return;
    eh_features_push(at->features, with_phrase(at, name, &words), 1);
    add_each_part(at, &words, name, false);
    memorise(at, key, &words, first);
}

static void add_history(eh_observer *at)
{
    static const char *const verbs[2][EH_RECENT] = {{"pick", "earlier pick"},
                                                    {"news", "earlier news"}};
    const eh_history *history = &at->machine->world->history;
    int players = at->machine->setup->players;

    for (int source = 0; source <= players; source++) {
        eh_feature whose = source < players ? eh_feature_seat(at->features, 0, source) : 0;

        for (int ago = 0; ago < EH_MIN(history->counts[source], EH_RECENT); ago++)
            add_event(at, source * EH_RECENT + (history->counts[source] - 1 - ago) % EH_RECENT,
                      eh_feature_word(at->features, whose, verbs[source == players][ago]));
    }
}

static void read_option(const eh_observer *at, int option, phrase *words)
{
    start_phrase(at, words, UINT32_MAX);
    add_parts(at, words, lua_rawgeti(at->lua, LIST, at->machine->world->options[option].item), 0);
}

/* Without a prompt, the first option's verb is the `kind` that tells one choice from another. */
static void add_options(eh_observer *at, eh_feature prompt, eh_feature kind)
{
    const eh_world *world = at->machine->world;
    eh_features *features = at->features;
    uint64_t setting = eh_hash(eh_hash(world->layout + (uint64_t)at->seat, prompt), kind);
    phrase words;

    for (int option = 0, next = 0; option < world->option_count; option++) {
        uint64_t key = eh_hash(setting, world->options[option].key);
        int first = features->count;

        if (next == at->action_count || world->options[option].action != at->actions[next])
            continue;
        next++;
        if (recall(at, key, true))
            continue;
        read_option(at, option, &words);
        eh_feature_action(features, with_phrase(at, prompt, &words));
        if (kind && !has_verb(&words))
            eh_features_push(
                features,
                with_phrase(at, prompt ? 0 : eh_feature_word(features, kind, "or"), &words), 1);
        add_each_part(at, &words, has_verb(&words) ? 0 : prompt, true);
        memorise(at, key, &words, first);
    }
}

void eh_observe_choices(eh_observer *at)
{
    eh_features *features = at->features;
    const eh_vocabulary *wanted = features->wanted;
    phrase words;

    if (!at->phrases)
        at->phrases = EH_NEW(&at->pool, struct eh_known_phrase, KNOWN_PHRASES);
    lua_settop(at->lua, LABEL - 1);
    lua_pushliteral(at->lua, "name");
    lua_rawgeti(at->lua, LUA_REGISTRYINDEX, EH_SLOT_HISTORY);
    lua_rawgeti(at->lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT);
    lua_rawgeti(at->lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    add_history(at);

    eh_feature prompt = with_prompt(at, 0, PROMPT, false);
    eh_feature asked = with_prompt(at, eh_feature_word(features, 0, "asked"), PROMPT, true);
    eh_feature kind = prompt;

    if (!prompt) {
        read_option(at, 0, &words);
        kind = has_verb(&words) ? with_part(at, 0, words.at) : 0;
        if (words.count && words.at[0].text && words.at[0].row < 0)
            asked = with_part(at, asked, words.at);
    }
    eh_features_push(features, asked, 1);
    eh_feature_put(features, 0, "options", at->machine->world->option_count);
    features->wanted = NULL;
    add_options(at, prompt, kind);
    features->wanted = wanted;
}
