#include "engine/phrase.h"

#include "core/words.h"

#include <ctype.h>
#include <string.h>

const char *eh_plain_words(eh_pool *pool, const char *text)
{
    char *plain = eh_copy(pool, text);

    for (char *at = plain; *at; at++) {
        bool hyphen = *at == '-' && at > plain && at[-1] != ' ' && at[1] && at[1] != ' ';

        *at = (char)(hyphen || strchr("_:,", *at) ? ' ' : tolower((unsigned char)*at));
    }
    return eh_tidy(pool, plain);
}

static bool starts_like(const char *pattern, const char *words, bool whole)
{
    const char *star = NULL;
    const char *resumed = NULL;

    for (;;) {
        if (*pattern == '*') {
            star = ++pattern;
            resumed = words;
        } else if (!*pattern && (!*words || (!whole && *words == ' '))) {
            return true;
        } else if (*pattern && *pattern == *words) {
            pattern++;
            words++;
        } else if (star && *resumed) {
            pattern = star;
            words = ++resumed;
        } else {
            return false;
        }
    }
}

static const char *next_word(const char *words)
{
    words += strcspn(words, " ");
    return words + (*words == ' ');
}

bool eh_words_match(const char *pattern, const char *words, bool whole)
{
    while (!starts_like(pattern, words, whole))
        if (whole || !*(words = next_word(words)))
            return false;
    return true;
}

void eh_option_lines_start(eh_option_lines *lines, const eh_game *game, eh_context *context,
                           const void *state, const eh_action *actions, int count)
{
    eh_text_clear(&lines->choice);
    if (game->choice_text)
        game->choice_text(context, state, actions, count, &lines->choice);
    for (int i = 0; !game->choice_text && i < count; i++) {
        eh_text_clear(&lines->line);
        game->action_text(context, state, actions[i], &lines->line);
        eh_text_put(&lines->choice, "\n", 1);
        eh_text_put(&lines->choice, eh_text_string(&lines->line),
                    strcspn(eh_text_string(&lines->line), "\n"));
    }
    lines->next = strcspn(eh_text_string(&lines->choice), "\n");
    lines->question = strcspn(eh_text_string(&lines->choice), "\t\n");
}

const char *eh_option_line(eh_option_lines *lines)
{
    const char *all = eh_text_string(&lines->choice);
    size_t start = lines->next + (all[lines->next] == '\n');

    lines->next = start + strcspn(all + start, "\n");
    eh_text_clear(&lines->line);
    eh_text_put(&lines->line, all, lines->question);
    eh_text_put(&lines->line, "\t", 1);
    eh_text_put(&lines->line, all + start, lines->next - start);
    return eh_text_string(&lines->line);
}

void eh_option_lines_free(eh_option_lines *lines)
{
    eh_text_free(&lines->choice);
    eh_text_free(&lines->line);
}

/* The card with the longest name that the words start with, or -1. */
static int card_at(const char *words, eh_strings cards)
{
    size_t longest = 0;
    int found = -1;

    for (int card = 0; card < cards.count; card++) {
        size_t length = cards.at[card][0] == words[0] ? strlen(cards.at[card]) : 0;

        if (length > longest && eh_starts_with(words, cards.at[card]) &&
            (!words[length] || words[length] == ' ')) {
            longest = length;
            found = card;
        }
    }
    return found;
}

eh_phrase eh_phrase_of(eh_pool *pool, const char *line, eh_strings cards)
{
    int tab = (int)strcspn(line, "\t");
    eh_phrase phrase = {.question = eh_tidy(pool, eh_format(pool, "%.*s", tab, line)),
                        .name = eh_tidy(pool, line + tab),
                        .words = eh_plain_words(pool, line + tab),
                        .verb = ""};

    for (const char *at = phrase.words; *at; at = next_word(at)) {
        int card = card_at(at, cards);
        size_t length = strcspn(at, " ");

        if (card >= 0) {
            at += strlen(cards.at[card]);
            if (phrase.card_count < EH_PHRASE_CARDS)
                phrase.cards[phrase.card_count++] = card;
        } else if (!phrase.verb[0] && strcspn(at, " 0123456789") == length) {
            phrase.verb = eh_format(pool, "%.*s", (int)length, at);
        }
    }
    return phrase;
}
