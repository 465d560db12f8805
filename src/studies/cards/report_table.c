/* The one table of cards, for the study and for the audit. */
#include "core/words.h"
#include "report/card_table.h"
#include "studies/cards/report.h"

typedef struct {
    eh_card_measure measure;
    const char *heading;
    char chosen, dealt; /* its letter for eh_grid, where worth leads and where power does */
    unsigned style;
    const char *meaning;
} column;

static const column columns[] = {
    {EH_WORTH, "Worth", 'b', 'B', EH_POINTS,
     "Worth is the wins in 100 that a player loses who may not take the card."},
    {EH_POWER_OF_ONE, "Power", 'b', 'b', EH_POINTS,
     "Power is the wins in 100 that a player loses when one copy does nothing for them."},
    {EH_POWER_OF_ALL, "All copies", 'B', 'b', EH_POINTS,
     "\"All copies\" is the wins in 100 that they lose when no copy does anything."},
    {EH_TAKE_RATE, "Taken", 'b', 'b', EH_PERCENT,
     "\"Taken\" is how often it is bought, drafted or played when it can be."},
    {EH_TAKE_TURN, "On turn", 'r', 'R', 0, NULL},
    {EH_USES_A_GAME, "Uses", 'R', 'r', 0, "Uses are in a game, by all players."},
    {EH_VALUE_A_USE, "Value a use", 'R', 'R', 0, NULL},
    {EH_FAILURE_RATE, "Achieves nothing", 'R', 'R', EH_PERCENT, NULL},
    {EH_TURNS_ADDED, "Turns added", 'R', 'R', EH_SIGNED, NULL},
    {EH_WINS_WITH, "Users win", 'R', 'R', EH_PERCENT,
     "\"Users win\" is only a correlation: a card that the leader gets to use looks good there."},
};

static eh_estimate value_of(const eh_card_verdict *card, eh_card_measure measure)
{
    eh_estimate value = eh_card_measure_of(card, measure);
    bool uncredited = measure == EH_VALUE_A_USE && value.mean == 0 && !(value.se > 0);
    /* Older results have 100% there for a card that the game never credits. */
    bool untracked =
        measure == EH_FAILURE_RATE && value.mean == 1 && eh_flag_of(card) != EH_CARD_BLANK;

    return uncredited || untracked ? EH_NO_ESTIMATE : value;
}

static bool is_shown(eh_card_verdicts cards, eh_card_measure measure)
{
    EH_EACH (card, cards)
        if (!isnan(value_of(card, measure).mean) &&
            (measure != EH_POWER_OF_ALL || card->copies > 1))
            return true;
    return false;
}

static const char *flag_words(const eh_card_verdict *card)
{
    if (card->verdict == EH_WITHHELD)
        return "withheld";
    return eh_flag_of(card) ? eh_card_flag_name(eh_flag_of(card)) : card->staple ? "staple" : "";
}

static void add_row(eh_page *page, eh_part *grid, eh_card_rows deck, const eh_card_verdict *card,
                    const bool *shown)
{
    eh_pool *pool = &page->pool;
    eh_strings cells = {0};

    EH_PUSH(pool, cells, flag_words(card));
    for (int i = 0; i < EH_COUNT(columns); i++) {
        eh_estimate value = value_of(card, columns[i].measure);

        value.rough = false;
        if (shown[i])
            EH_PUSH(pool, cells,
                    (columns[i].style == EH_POINTS ? eh_plus_minus : eh_amount_words)(
                        pool, value, columns[i].style));
    }
    eh_card_grid_add(page, grid, deck, card->card, cells.at, cells.count);
}

void eh_report_card_table(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const char *alignment = "l";
    const char *header = "Flag";
    eh_strings meanings[2] = {0}; /* of what a terminal shows, and of the detail */
    bool shown[EH_COUNT(columns)];
    bool chosen = false;

    EH_EACH (card, cards)
        chosen |= card->chosen;
    for (int i = 0; i < EH_COUNT(columns); i++) {
        int letter = chosen ? columns[i].chosen : columns[i].dealt;

        shown[i] = is_shown(cards, columns[i].measure);
        if (!shown[i])
            continue;
        alignment = eh_format(pool, "%s%c", alignment, letter);
        header = eh_format(pool, "%s|%s", header, columns[i].heading);
        if (columns[i].meaning)
            EH_PUSH(pool, meanings[letter < 'a'], columns[i].meaning);
    }
    eh_say(page, EH_HEADING, "The cards, with %s", eh_lineup_words(pool, cell));

    eh_part *grid = eh_card_grid(page, cell->setup.deck, alignment, header);

    EH_EACH (card, cards)
        add_row(page, grid, cell->setup.deck, card, shown);
    eh_say(page, EH_PARAGRAPH, "%s%s", eh_join(pool, meanings[0], " "),
           eh_same_agents(cell->setup.agents) ? "" : " That player is agent 1.");
    if (meanings[1].count)
        eh_say(page, EH_PARAGRAPH, "%s", eh_join(pool, meanings[1], " "))->detail = true;
}
