#include "engine/restriction.h"

#include "core/hash.h"
#include "core/words.h"

#include <string.h>

enum { MOST_EXAMPLES = 8 };

const char *const eh_restriction_names[EH_RESTRICTION_KINDS] = {"opening", "never", "always"};

bool eh_restriction_matches(const eh_restriction *restriction, const eh_repertoire *known,
                            const eh_phrase *phrase)
{
    for (int place = 0; place < phrase->card_count; place++)
        if (phrase->cards[place] == restriction->card && eh_phrase_takes(known, phrase, place))
            return true;
    if (restriction->card >= 0 ||
        !eh_words_match(restriction->words, phrase->words, restriction->whole))
        return false;
    if (!restriction->question || !restriction->question[0])
        return !restriction->question || !phrase->question[0];

    eh_pool pool = {0};
    bool asked =
        eh_words_match(restriction->question, eh_plain_words(&pool, phrase->question), false);

    eh_pool_free(&pool);
    return asked;
}

/* The option as it would be with another card, which random players may never have reached. */
static eh_phrase with_card(eh_pool *pool, const eh_repertoire *known, eh_phrase phrase, int card)
{
    const char *old = known->cards.at[phrase.cards[0]];
    const char *at = phrase.words;

    while (!eh_starts_with(at, old))
        at = strchr(at, ' ') + 1;
    phrase.name = phrase.words = eh_format(pool, "%.*s%s%s", (int)(at - phrase.words), phrase.words,
                                           known->cards.at[card], at + strlen(old));
    phrase.cards[0] = card;
    return phrase;
}

/* With each option's card exchanged for `card`, unless that is -1. */
static eh_strings names_matched(eh_pool *pool, const eh_restriction *restriction,
                                const eh_repertoire *known, int card)
{
    eh_vocabulary seen = {0};
    eh_strings names = {0};

    EH_EACH (option, known->options) {
        if (card >= 0 && option->phrase.card_count != 1)
            continue;

        eh_phrase phrase = card < 0 ? option->phrase : with_card(pool, known, option->phrase, card);

        if (eh_restriction_matches(restriction, known, &phrase) &&
            eh_vocabulary_add(&seen, phrase.name) == names.count)
            EH_PUSH(pool, names, phrase.name);
    }
    eh_vocabulary_free(&seen);
    return names;
}

eh_strings eh_restriction_examples(eh_pool *pool, const eh_restriction *restriction,
                                   const eh_repertoire *known)
{
    eh_strings names = names_matched(pool, restriction, known, -1);
    eh_phrase own = eh_phrase_of(pool, eh_format(pool, "\t%s", restriction->words), known->cards);

    return names.count || !own.card_count ? names
                                          : names_matched(pool, restriction, known, own.cards[0]);
}

static const char *some_of(eh_pool *pool, eh_strings names)
{
    eh_strings quoted = {0};

    for (int i = 0; i < EH_MIN(names.count, MOST_EXAMPLES); i++)
        EH_PUSH(pool, quoted, eh_format(pool, "\"%.60s\"", names.at[i]));
    return eh_join_words(pool, quoted, "and");
}

static bool refuse_card(eh_pool *pool, eh_restriction restriction, const eh_repertoire *known,
                        eh_error *error)
{
    eh_strings patterns = {0};

    EH_EACH (option, known->options)
        if (eh_words_match(restriction.words, option->phrase.words, false))
            EH_PUSH(pool, patterns, option->pattern);
    if (!patterns.count)
        return EH_REFUSE(error,
                         "no option names a card, so players cannot choose or avoid it; to "
                         "measure this one, use dud=%s",
                         restriction.pattern);
    return EH_REFUSE(error,
                     "no option acquires or plays that card; write out the one that you "
                     "mean, from among %s",
                     some_of(pool, patterns));
}

static bool refuse_words(eh_pool *pool, const eh_restriction *restriction,
                         const eh_repertoire *known, eh_error *error)
{
    eh_strings words = {0};
    eh_strings samples = {0};

    EH_EACH (card, known->cards)
        EH_PUSH(pool, words, *card);
    EH_EACH (option, known->options) {
        EH_PUSH(pool, words, option->phrase.words);
        EH_PUSH(pool, words, option->phrase.verb);
        /* Kinds are numbered as they are met, so this gives one of each. */
        if (option->kind == samples.count)
            EH_PUSH(pool, samples, option->phrase.name);
    }

    const char *nearest = eh_nearest(EH_NAMES(words.at, words.count), restriction->words);

    if (!samples.count)
        return EH_REFUSE(error, "the game offers no choices, so there is nothing to restrict");
    return EH_REFUSE(
        error, "no option is like that; %s If it is too rare for %d random games, add a * to it",
        nearest && nearest[0] && strcmp(nearest, restriction->words) != 0
            ? eh_format(pool, "did you mean \"%s\"?", nearest)
            : eh_format(pool, "options read like %s.", some_of(pool, samples)),
        known->games);
}

static bool is_a_name(const eh_repertoire *known, const char *words)
{
    EH_EACH (option, known->options)
        if (strcmp(option->phrase.words, words) == 0)
            return true;
    return false;
}

bool eh_restriction_resolve(eh_pool *pool, eh_restriction *restriction, const eh_repertoire *known,
                            eh_error *error)
{
    const char *words = eh_plain_words(pool, restriction->pattern);
    const char *slash = strrchr(words, '/');

    restriction->card = eh_find_exact(EH_NAMES(known->cards.at, known->cards.count), words, 0);
    restriction->question = NULL;
    restriction->words = words;
    restriction->whole = false;
    if (slash && restriction->card < 0 && !names_matched(pool, restriction, known, -1).count) {
        restriction->question = eh_tidy(pool, eh_format(pool, "%.*s", (int)(slash - words), words));
        restriction->words = slash[1] ? eh_tidy(pool, slash + 1) : "*";
    }
    restriction->whole = is_a_name(known, restriction->words);
    if (restriction->card >= 0)
        return known->takings[restriction->card] || refuse_card(pool, *restriction, known, error);
    return strchr(words, '*') || eh_restriction_examples(pool, restriction, known).count ||
           refuse_words(pool, restriction, known, error);
}

bool eh_is_restricted(const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (cell->lineup[entry].restrictions.count)
            return true;
    return false;
}

uint64_t eh_restrictions_key(const eh_player *player)
{
    uint64_t key = 0;

    EH_EACH (each, player->restrictions)
        key = eh_hash_bytes(eh_hash(key, each->kind + 1), each->pattern, strlen(each->pattern));
    return key;
}
