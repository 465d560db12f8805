#include "engine/repertoire.h"

#include "core/words.h"
#include "engine/table.h"
#include "engine/taking.h"

#include <string.h>

enum {
    SEED = 1,
    MOST_GAMES = 200,
    /* No new game starts after the most, or after the fewest and so many times as many as it took
     * to meet the latest new option. */
    MOST_CHOICES = 6000,
    FEWEST_CHOICES = 600,
    PATIENCE = 4,
    LONGEST_GAME = 2000,
    MOST_OPTIONS = 20000,
    WELL_TRIED = 8,    /* picks; a kind of option that names cards and has fewer is preferred */
    LONGEST_ROUND = 6, /* in a seat's own choices, since a game need not mark its turns */
};

/* A card that an option named, which is followed until its player's next turn. */
typedef struct {
    int kind, place, card;
    bool picked;
    int held, uses; /* at the time */
    int turn, age;
} lead;

typedef struct {
    EH_LIST(lead) leads;
    int *uses; /* by card */
    bool opened;
} seat_log;

typedef struct {
    eh_pool *pool; /* the repertoire's */
    eh_repertoire *known;
    eh_table table;
    eh_option_lines lines;
    EH_LIST(eh_evidence) evidence; /* by kind */
    EH_LIST(int) picks;            /* the same */
    seat_log seats[EH_MAX_PLAYERS];
    int *held;    /* by card, of the seat at hand */
    int *offered; /* for each action at hand, its position among the options, or -1 */
    int choices, last_news;
} survey;

static eh_feature key_of_kind(const eh_phrase *phrase)
{
    eh_feature key = eh_key_with(eh_key_of(phrase->question), '\t');

    for (const char *at = phrase->verb; *at; at++)
        key = eh_key_with(key, *at);
    return key;
}

int eh_kind_of_phrase(const eh_repertoire *known, const eh_phrase *phrase)
{
    return eh_vocabulary_find(&known->kind_names, key_of_kind(phrase));
}

int eh_option_of_line(const eh_repertoire *known, const char *line)
{
    return eh_vocabulary_find(&known->option_lines, eh_key_of(line));
}

bool eh_phrase_takes(const eh_repertoire *known, const eh_phrase *phrase, int place)
{
    eh_taking taking = eh_taking_of(known, phrase, place);

    return taking && taking >= known->takings[phrase->cards[place]];
}

static int meet(survey *self, const char *line)
{
    eh_repertoire *known = self->known;
    int found = eh_option_of_line(known, line);

    if (found >= 0 || known->options.count == MOST_OPTIONS)
        return EH_MAX(found, -1);

    eh_phrase phrase = eh_phrase_of(self->pool, line, known->cards);
    int kind = eh_vocabulary_add(
        &known->kind_names, eh_format(&self->table.pool, "%s\t%s", phrase.question, phrase.verb));

    if (kind == known->kinds.count) {
        EH_PUSH(self->pool, known->kinds,
                (eh_option_kind){.question = phrase.question, .verb = phrase.verb});
        EH_PUSH(&self->table.pool, self->evidence, (eh_evidence){0});
        EH_PUSH(&self->table.pool, self->picks, 0);
    }
    self->last_news = self->choices;
    known->kinds.at[kind].names_cards |= phrase.card_count > 0;
    EH_PUSH(self->pool, known->options, (eh_known_option){.phrase = phrase, .kind = kind});
    return eh_vocabulary_add(&known->option_lines, line);
}

/* Counts the seat's cards, and closes the leads from before `turn`. */
static void take_stock(survey *self, int seat, int turn)
{
    eh_table *table = &self->table;
    seat_log *log = &self->seats[seat];
    int kept = 0;

    memset(self->held, 0, (size_t)self->known->cards.count * sizeof *self->held);
    if (table->cell->game->holdings && self->known->cards.count)
        table->cell->game->holdings(&table->context, table->state, seat, self->held);
    EH_EACH (each, log->leads) {
        eh_evidence *evidence = &self->evidence.at[each->kind];
        eh_sequels *sums = &(each->picked ? evidence->picked : evidence->left)[each->place];

        if (each->turn == turn && ++each->age < LONGEST_ROUND) {
            log->leads.at[kept++] = *each;
            continue;
        }
        sums->count++;
        sums->gained += self->held[each->card] - each->held;
        sums->uses += log->uses[each->card] - each->uses;
        sums->used += log->uses[each->card] > each->uses;
        sums->held += each->held > 0;
    }
    log->leads.count = kept;
}

static bool names(const eh_known_option *option, int card)
{
    for (int place = 0; option && place < option->phrase.card_count; place++)
        if (option->phrase.cards[place] == card)
            return true;
    return false;
}

static const eh_known_option *offered(const survey *self, int action)
{
    return self->offered[action] < 0 ? NULL : &self->known->options.at[self->offered[action]];
}

/* Of the options that were left, a few are enough. */
static void follow_cards(survey *self, int seat, int turn, int picked, int count)
{
    seat_log *log = &self->seats[seat];

    for (int i = 0; i < EH_MIN(count, 2 * WELL_TRIED); i++) {
        const eh_known_option *option = offered(self, (picked + i) % count);

        for (int place = 0; option && place < option->phrase.card_count; place++) {
            int card = option->phrase.cards[place];

            if (!i || !names(offered(self, picked), card))
                EH_PUSH(&self->table.pool, log->leads,
                        (lead){option->kind, place > 0, card, !i, self->held[card], log->uses[card],
                               turn, 0});
        }
    }
}

static int pick(survey *self, int count, eh_rng *rng)
{
    int picked = eh_rng_below(rng, count);

    for (int i = 0; i < count; i++) {
        const eh_known_option *option = offered(self, (picked + i) % count);

        if (option && option->phrase.card_count && self->picks.at[option->kind] < WELL_TRIED) {
            self->picks.at[option->kind]++;
            return (picked + i) % count;
        }
    }
    return picked;
}

static eh_action choose(survey *self, int seat, int count, eh_rng *rng)
{
    eh_table *table = &self->table;
    const eh_game *game = table->cell->game;
    int turn = game->turns(&table->context, table->state);

    eh_option_lines_start(&self->lines, game, &table->context, table->state, table->actions, count);
    for (int i = 0; i < count; i++) {
        if ((self->offered[i] = meet(self, eh_option_line(&self->lines))) < 0 || count == 1)
            continue;

        eh_known_option *option = &self->known->options.at[self->offered[i]];

        option->offers++;
        if (self->seats[seat].opened)
            continue;
        self->last_news = option->openings[seat] ? self->last_news : self->choices;
        option->openings[seat] = EH_MIN(option->openings[seat] + 1, self->known->games);
    }
    self->seats[seat].opened |= count > 1;

    int picked = pick(self, count, rng);

    take_stock(self, seat, turn);
    follow_cards(self, seat, turn, picked, count);
    return table->actions[picked];
}

static void collect_uses(survey *self)
{
    for (int card = 0; card < self->known->cards.count; card++) {
        eh_card_notes *notes = &self->table.notes.cards[card];

        for (int seat = 0; notes->users && seat < self->table.cell->players; seat++)
            if (notes->users >> seat & 1)
                self->seats[seat].uses[card] +=
                    (int)EH_MIN(notes->uses / __builtin_popcountll(notes->users), LONGEST_GAME);
        *notes = (eh_card_notes){0};
    }
}

static void play_game(survey *self)
{
    eh_table *table = &self->table;
    eh_context *context = &table->context;
    const eh_cell *cell = table->cell;
    eh_streams streams = eh_table_start(table, SEED, (uint64_t)self->known->games++);

    for (int left = LONGEST_GAME; left && !context->error->status; left--, self->choices++) {
        int seat = cell->game->mover(context, table->state);
        int count = seat < 0 || seat >= cell->players
                        ? 0
                        : cell->game->actions(context, table->state, table->actions);

        if (count < 1 || count > cell->shape.max_actions || context->error->status)
            break;
        collect_uses(self);
        cell->game->apply(context, table->state, choose(self, seat, count, &streams.choice),
                          &streams.chance);
    }
    collect_uses(self);
    for (int seat = 0; seat < cell->players; seat++) {
        take_stock(self, seat, -1);
        self->seats[seat].opened = false;
    }
}

/* A card's bare name means the options that take it, so any other option of that name needs its
 * question. */
static void write_patterns(eh_pool *pool, eh_repertoire *known)
{
    EH_EACH (option, known->options) {
        const eh_phrase *phrase = &option->phrase;
        bool bare = phrase->card_count == 1 &&
                    strcmp(phrase->words, known->cards.at[phrase->cards[0]]) == 0;

        option->pattern = strpbrk(phrase->name, ":,") ? phrase->words : phrase->name;
        if (bare && !eh_phrase_takes(known, phrase, 0))
            option->pattern =
                eh_format(pool, "%s/%s", eh_plain_words(pool, phrase->question), option->pattern);
    }
    EH_EACH (kind, known->kinds)
        if (kind->verb[0])
            kind->pattern =
                eh_format(pool, "%s/%s", eh_plain_words(pool, kind->question), kind->verb);
}

static void release(void *known)
{
    eh_vocabulary_free(&((eh_repertoire *)known)->kind_names);
    eh_vocabulary_free(&((eh_repertoire *)known)->option_lines);
}

const eh_repertoire *eh_repertoire_of(eh_pool *pool, const eh_cell *cell, eh_error *error)
{
    eh_repertoire *known = EH_NEW(pool, eh_repertoire, 1);
    survey self = {.pool = pool, .known = known};
    eh_pool *scratch = &self.table.pool;
    eh_cell plain = eh_with_random_players(cell);
    eh_error own = {0};

    eh_pool_defer(pool, release, known);
    known->takings = EH_NEW(pool, eh_taking, cell->deck.count);
    for (int card = 0; card < cell->deck.count; card++)
        EH_PUSH(pool, known->cards, eh_plain_words(pool, cell->deck.names[card]));
    plain.repertoire = NULL;
    plain.split = (eh_stream_split){0};
    plain.fixed_roles = plain.observed = false;
    eh_table_open(&self.table, &plain, NULL, &own);
    self.held = EH_NEW(scratch, int, cell->deck.count);
    self.offered = EH_NEW(scratch, int, cell->shape.max_actions);
    for (int seat = 0; seat < cell->players; seat++)
        self.seats[seat].uses = EH_NEW(scratch, int, cell->deck.count);
    while (!own.status && known->games < MOST_GAMES &&
           self.choices < EH_MIN(MOST_CHOICES, FEWEST_CHOICES + PATIENCE * self.last_news))
        play_game(&self);
    eh_judge_takings(known, self.evidence.at, cell->game->holdings);
    write_patterns(pool, known);
    eh_option_lines_free(&self.lines);
    eh_table_close(&self.table);
    if (!own.status)
        return known;
    *error = own;
    eh_error_place(error, "in random play (`evenhand check` looks for such faults)");
    return NULL;
}
