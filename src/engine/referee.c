#include "engine/referee.h"

#include "core/words.h"
#include "engine/counters.h"
#include "engine/restriction.h"

#include <string.h>

enum { MOST_READINGS = 50000 };

/* All that follows from an option's line. */
typedef struct {
    uint32_t matches[EH_MAX_PLAYERS]; /* by line-up entry, a bit for each restriction */
    int takes[EH_PHRASE_CARDS];       /* rows of the deck */
    int take_count;
    int kind, option; /* below 0 if they are not counted */
} reading;

/* The last turn in which a seat was offered a card, and took it; from 1. */
typedef struct {
    int offered, taken;
} card_log;

typedef struct eh_referee {
    eh_table *table;
    const eh_repertoire *known;
    eh_option_lines lines;
    eh_vocabulary read; /* numbered as `readings` */
    EH_LIST(reading) readings;
    int *rows;       /* in the deck, of each of the repertoire's cards; or -1 */
    uint8_t *barred; /* for each row of the deck, a bit for each entry */

    /* Of the game at hand: */
    int counter_count;
    uint32_t spent[EH_MAX_PLAYERS]; /* openings, by entry */
    unsigned opened;                /* seats that have had a real choice */
    card_log *cards;                /* by row, then by seat */
    int *offered_at;                /* for each counter, the last choice that added to it */
    int choices;

    /* Of the real choice at hand: */
    eh_action *actions;
    int *found, *imagined; /* each action's reading; the second is for look-aheads */
    int count, seat, turn;
} referee;

static void release(void *memory)
{
    eh_option_lines_free(&((referee *)memory)->lines);
    eh_vocabulary_free(&((referee *)memory)->read);
}

/* A copy that is set apart has a row of its own, under the same name. */
static void find_rows(referee *self)
{
    const eh_cell *cell = self->table->cell;
    eh_strings cards = self->known->cards;
    eh_pool pool = {0};

    memset(self->rows, -1, (size_t)cards.count * sizeof *self->rows);
    for (int row = cell->deck.count - 1; row >= 0 && cards.count; row--) {
        int card = eh_find_exact(EH_NAMES(cards.at, cards.count),
                                 eh_plain_words(&pool, cell->deck.names[row]),
                                 EH_MIN(row, cards.count - 1));

        for (int entry = 0; entry < cell->players && card >= 0; entry++) {
            self->rows[card] = row;
            EH_EACH (each, cell->lineup[entry].restrictions)
                self->barred[row] |=
                    (uint8_t)((each->kind == EH_NEVER && each->card == card) << entry);
        }
    }
    eh_pool_free(&pool);
}

referee *eh_referee_new(eh_table *table)
{
    const eh_cell *cell = table->cell;
    eh_pool *pool = &table->pool;
    referee *self = EH_NEW(pool, referee, 1);

    eh_pool_defer(pool, release, self);
    self->table = table;
    self->known = cell->repertoire;
    self->rows = EH_NEW(pool, int, self->known->cards.count);
    self->barred = EH_NEW(pool, uint8_t, cell->deck.count);
    /* A cell for practice has other players than the one whose figures it has. */
    self->counter_count =
        EH_MAX(cell->figures.counter_count,
               eh_restriction_column(cell, cell->players, 0, 0) - cell->figures.counters);
    table->counters = EH_NEW(pool, int32_t, self->counter_count);
    self->offered_at = EH_NEW(pool, int, self->counter_count);
    self->cards = EH_NEW(pool, card_log, cell->deck.count * cell->players);
    self->actions = EH_NEW(pool, eh_action, cell->shape.max_actions);
    self->found = EH_NEW(pool, int, cell->shape.max_actions);
    self->imagined = EH_NEW(pool, int, cell->shape.max_actions);
    find_rows(self);
    return self;
}

void eh_referee_forget(referee *self)
{
    const eh_cell *cell = self->table->cell;

    memset(self->table->counters, 0, (size_t)self->counter_count * sizeof(int32_t));
    memset(self->offered_at, 0, (size_t)self->counter_count * sizeof(int));
    memset(self->cards, 0, (size_t)cell->deck.count * (size_t)cell->players * sizeof(card_log));
    memset(self->spent, 0, sizeof self->spent);
    self->opened = 0;
    self->choices = 0;
}

static reading reading_of(const referee *self, const char *line)
{
    const eh_cell *cell = self->table->cell;
    eh_pool pool = {0};
    eh_phrase phrase = eh_phrase_of(&pool, line, self->known->cards);
    reading made = {.kind = eh_kind_of_phrase(self->known, &phrase),
                    .option = eh_option_of_line(self->known, line)};

    made.kind = made.kind < eh_counted_kinds(cell) ? made.kind : -1;
    made.option = made.option < eh_counted_options(cell) ? made.option : -1;
    for (int place = 0; place < phrase.card_count; place++)
        if (self->rows[phrase.cards[place]] >= 0 && eh_phrase_takes(self->known, &phrase, place))
            made.takes[made.take_count++] = self->rows[phrase.cards[place]];
    for (int entry = 0; entry < cell->players; entry++)
        for (int i = 0; i < cell->lineup[entry].restrictions.count; i++)
            if (eh_restriction_matches(&cell->lineup[entry].restrictions.at[i], self->known,
                                       &phrase))
                made.matches[entry] |= 1U << i;
    eh_pool_free(&pool);
    return made;
}

static void read_choice(referee *self, const void *state, const eh_action *actions, int count,
                        int *found)
{
    eh_table *table = self->table;

    eh_option_lines_start(&self->lines, table->cell->game, &table->ahead, state, actions, count);
    for (int i = 0; i < count; i++) {
        const char *line = eh_option_line(&self->lines);

        if ((found[i] = eh_vocabulary_find(&self->read, eh_key_of(line))) >= 0)
            continue;
        found[i] = eh_vocabulary_add(&self->read, line);
        EH_PUSH(&table->pool, self->readings, reading_of(self, line));
    }
}

static void add(referee *self, int column, int amount)
{
    int32_t *counter = &self->table->counters[column - self->table->cell->figures.counters];

    *counter += EH_MIN(amount, INT32_MAX - *counter);
}

typedef struct {
    int entry;
    bool real;
    eh_action *actions;
    int *found;
    int count;
} shortlist;

/* Keeps the options that match the restriction or, for a ban, the others. True if it held. */
static bool apply(referee *self, shortlist *list, int restriction)
{
    const eh_cell *cell = self->table->cell;
    bool ban = cell->lineup[list->entry].restrictions.at[restriction].kind == EH_NEVER;
    int kept = 0;
    int matched = 0;

    for (int i = 0; i < list->count; i++) {
        bool match = self->readings.at[list->found[i]].matches[list->entry] >> restriction & 1;

        matched += match;
        if (match != ban) {
            list->actions[kept] = list->actions[i];
            list->found[kept++] = list->found[i];
        }
    }
    if (list->real && matched)
        add(self,
            eh_restriction_column(cell, list->entry, restriction, kept ? EH_APPLIED : EH_YIELDED),
            1);
    list->count = kept ? kept : list->count;
    return kept && matched;
}

/* An opening comes before a ban, so that opening=X with never=X takes exactly one. */
static void narrow(referee *self, shortlist *list)
{
    const eh_player *player = &self->table->cell->lineup[list->entry];
    uint32_t *spent = &self->spent[list->entry];

    for (eh_restriction_kind kind = list->real ? EH_OPENING : EH_NEVER; kind <= EH_ALWAYS; kind++) {
        for (int i = 0; i < player->restrictions.count; i++) {
            if (player->restrictions.at[i].kind != kind || *spent >> i & 1 ||
                !apply(self, list, i) || kind == EH_NEVER)
                continue;
            *spent |= (uint32_t)(kind == EH_OPENING) << i;
            return;
        }
    }
}

static void add_once(referee *self, int column)
{
    int *last = &self->offered_at[column - self->table->cell->figures.counters];

    add(self, column, *last != self->choices);
    *last = self->choices;
}

static void count_option(referee *self, const reading *option, bool picked)
{
    const eh_cell *cell = self->table->cell;
    int rounds = self->opened >> self->seat & 1 ? 1 : 2;

    for (int round = 0; round < rounds; round++) {
        eh_option_counter counter = round    ? picked ? EH_OPENING_PICKS : EH_OPENING_OFFERS
                                    : picked ? EH_PICKS
                                             : EH_OFFERS;

        if (option->kind >= 0)
            add_once(self, eh_kind_counter_column(cell, option->kind, counter));
        if (option->option >= 0)
            add_once(self, eh_option_counter_column(cell, option->option, counter));
    }
    for (const int *row = option->takes; row < option->takes + option->take_count; row++) {
        card_log *log = &self->cards[*row * cell->players + self->seat];

        add(self, eh_card_counter_column(cell, *row, EH_CARD_OFFERS), log->offered != self->turn);
        log->offered = self->turn;
        if (!picked || log->taken == self->turn)
            continue;
        add(self, eh_card_counter_column(cell, *row, EH_CARD_TAKES), 1);
        add(self, eh_card_counter_column(cell, *row, EH_CARD_TAKE_TURNS), self->turn);
        add(self, eh_card_counter_column(cell, *row, EH_CARD_TAKERS), !log->taken);
        log->taken = self->turn;
    }
}

const eh_action *eh_referee_offer(referee *self, int seat, int *count)
{
    eh_table *table = self->table;
    shortlist list = {table->seated[seat], true, self->actions, self->found, *count};

    self->count = 0;
    if (!table->cell->lineup[list.entry].restrictions.count &&
        (!table->cell->counts_choices || *count == 1))
        return table->actions;
    if (self->readings.count > MOST_READINGS) {
        eh_vocabulary_free(&self->read);
        self->readings.count = 0;
    }
    memcpy(list.actions, table->actions, (size_t)list.count * sizeof *list.actions);
    read_choice(self, table->state, list.actions, list.count, list.found);
    narrow(self, &list);
    self->seat = seat;
    self->count = *count = list.count;
    return list.actions;
}

void eh_referee_pick(referee *self, int position)
{
    eh_table *table = self->table;

    if (!table->cell->counts_choices || self->count < 2)
        return;
    self->choices++;
    self->turn = table->cell->game->turns(&table->ahead, table->state) + 1;
    for (int i = 0; i < self->count; i++)
        count_option(self, &self->readings.at[self->found[i]], false);
    count_option(self, &self->readings.at[self->found[position]], true);
    self->opened |= 1U << self->seat;
}

bool eh_is_barred(const eh_decision *decision, int card)
{
    const eh_table *table = decision->table;

    return table->referee && table->referee->barred[card] >> table->seated[decision->seat] & 1;
}

int eh_keep_allowed(const eh_decision *decision, const void *state, eh_action *actions, int count)
{
    referee *self = decision->table->referee;
    int entry = decision->table->seated[decision->seat];

    if (!self || count < 2 || !decision->table->cell->lineup[entry].restrictions.count ||
        decision->game->mover(decision->context, state) != decision->seat)
        return count;

    shortlist list = {entry, false, actions, self->imagined, count};

    read_choice(self, state, actions, count, list.found);
    narrow(self, &list);
    return list.count;
}
