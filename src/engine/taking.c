#include "engine/taking.h"

#include "core/words.h"

#include <string.h>

enum { FEWEST_PICKS = 3, FEWEST_ALIKE = 3 };

/* Differences between picking an option and leaving it, in copies of the card. */
static const double clear_gain = 0.5, clear_use = 0.3, clear_disuse = -0.1;
static const double nearly_always = 0.98;

/* Words decide only what the game's own doings leave open. */
static const char *const acquiring[] = {"acquire", "buy",  "claim",    "draft",   "gain",  "hire",
                                        "keep",    "pick", "purchase", "recruit", "steal", "take"};
static const char *const playing[] = {"activate", "build", "cast", "deploy", "equip", "follow",
                                      "lay",      "lead",  "play", "summon", "use"};
static const char *const shedding[] = {
    "banish", "burn",   "cycle",  "destroy", "discard",   "drop",  "exile", "give", "mulligan",
    "pass",   "remove", "retire", "return",  "sacrifice", "scrap", "sell",  "trash"};

/* An option without a verb has that of its question. */
static bool says(const char *question, const char *verb, eh_names words)
{
    eh_pool pool = {0};
    const char *text = verb[0] ? verb : eh_plain_words(&pool, question);
    bool found = false;

    for (int i = 0; i < words.count; i++)
        found |= eh_words_match(eh_name_at(words, i), text, false);
    eh_pool_free(&pool);
    return found;
}

#define SAYS(option, words)                                                                        \
    says((option)->question, (option)->verb, EH_NAMES(words, EH_COUNT(words)))

static eh_taking by_words(const eh_option_kind *kind)
{
    if (SAYS(kind, shedding))
        return EH_NOT_TAKEN;
    return SAYS(kind, playing) ? EH_PLAYED : SAYS(kind, acquiring) ? EH_ACQUIRED : EH_NOT_TAKEN;
}

static double mean(int sum, int count)
{
    return count ? (double)sum / count : 0;
}

static double extra_uses(const eh_sequels *picked, const eh_sequels *left)
{
    return mean(picked->uses, picked->count) - mean(left->uses, left->count);
}

static eh_taking by_deeds(const eh_sequels *picked, const eh_sequels *left, bool owners)
{
    double uses = extra_uses(picked, left);

    if (picked->count < FEWEST_PICKS)
        return EH_NOT_TAKEN;
    if (mean(picked->gained, picked->count) - mean(left->gained, left->count) >= clear_gain)
        return EH_ACQUIRED;
    /* Where all cards are used anyway, an option only decides their order. */
    if (uses < clear_use &&
        (mean(picked->used, picked->count) < nearly_always || uses < -clear_use))
        return EH_NOT_TAKEN;
    return owners && 2 * picked->held < picked->count ? EH_ACQUIRED : EH_PLAYED;
}

static eh_taking of_kind(const eh_option_kind *kind, const eh_evidence *seen, int place,
                         bool owners)
{
    const eh_sequels *picked = &seen->picked[place];
    eh_taking deeds = by_deeds(picked, &seen->left[place], owners);
    eh_taking words = picked->count || !place ? by_words(kind) : EH_NOT_TAKEN;

    if (deeds)
        return deeds == EH_PLAYED && !owners ? EH_MAX(deeds, words) : deeds;
    return place || extra_uses(picked, &seen->left[place]) < -clear_use ? EH_NOT_TAKEN : words;
}

/* A rare verb, such as the name of a place, does what all the others of its question do. */
static eh_taking by_likeness(const eh_repertoire *known, const eh_option_kind *own, int place)
{
    eh_taking common = EH_NOT_TAKEN;
    int alike = 0;

    EH_EACH (kind, known->kinds) {
        if (kind == own || !kind->names_cards || strcmp(kind->question, own->question) != 0 ||
            !kind->takings[place])
            continue;
        if (alike++ && kind->takings[place] != common)
            return EH_NOT_TAKEN;
        common = kind->takings[place];
    }
    return alike >= FEWEST_ALIKE && own->question[0] && !SAYS(own, shedding) ? common
                                                                             : EH_NOT_TAKEN;
}

static eh_taking best_of_kinds(const eh_repertoire *known)
{
    eh_taking best = EH_NOT_TAKEN;

    EH_EACH (kind, known->kinds)
        best = EH_MAX(best, EH_MAX(kind->takings[0], kind->takings[1]));
    return best;
}

static void judge_kinds(eh_repertoire *known, const eh_evidence *evidence, bool owners)
{
    eh_option_kind *kinds = known->kinds.at;

    for (int i = 0; i < known->kinds.count; i++)
        for (int place = 0; place < 2 && kinds[i].names_cards; place++)
            kinds[i].takings[place] = of_kind(&kinds[i], &evidence[i], place, owners);

    /* A game that shows nothing and says nothing is about the cards that its options name. */
    bool mute = !best_of_kinds(known);

    for (int i = 0; i < known->kinds.count; i++) {
        const eh_sequels *picked = evidence[i].picked;

        if (!kinds[i].names_cards || kinds[i].takings[0] || SAYS(&kinds[i], shedding))
            continue;
        if (mute && extra_uses(picked, evidence[i].left) > clear_disuse)
            kinds[i].takings[0] =
                owners && 2 * picked->held < picked->count ? EH_ACQUIRED : EH_PLAYED;
        else if (picked->count < FEWEST_PICKS)
            kinds[i].takings[0] = by_likeness(known, &kinds[i], 0);
    }
}

eh_taking eh_taking_of(const eh_repertoire *known, const eh_phrase *phrase, int place)
{
    int kind = eh_kind_of_phrase(known, phrase);
    eh_option_kind unknown = {.question = phrase->question, .verb = phrase->verb};

    if (kind >= 0 && known->kinds.at[kind].names_cards)
        return known->kinds.at[kind].takings[place > 0];
    if (place)
        return EH_NOT_TAKEN;
    return by_words(&unknown) ? by_words(&unknown) : by_likeness(known, &unknown, 0);
}

void eh_judge_takings(eh_repertoire *known, const eh_evidence *evidence, bool owners)
{
    judge_kinds(known, evidence, owners);
    /* Random players may never afford a card, so one that no option named is like the rest. */
    for (int card = 0; card < known->cards.count; card++)
        known->takings[card] = best_of_kinds(known);
    EH_EACH (option, known->options)
        for (int place = 0; place < option->phrase.card_count; place++)
            known->takings[option->phrase.cards[place]] = EH_NOT_TAKEN;
    EH_EACH (option, known->options) {
        for (int place = 0; place < option->phrase.card_count; place++) {
            eh_taking *own = &known->takings[option->phrase.cards[place]];

            *own = EH_MAX(*own, eh_taking_of(known, &option->phrase, place));
        }
    }
}
