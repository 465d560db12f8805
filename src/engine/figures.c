#include "engine/figures.h"

#include "engine/counters.h"
#include "engine/watch.h"

#include <string.h>

static int add(eh_pool *pool, eh_figures *figures, eh_figure figure)
{
    figure.id = eh_figure_spelt(pool, figure.id);
    EH_PUSH(pool, figures->list, figure);
    return figures->list.count - 1;
}

static int add_for_players(eh_pool *pool, eh_figures *figures, int players, const char *who,
                           eh_figure model)
{
    int first = figures->list.count;

    for (int n = 1; n <= players; n++)
        add(pool, figures,
            (eh_figure){{.kind = model.id.kind, .number = n},
                        eh_format(pool, "%s, %s %d", model.label, who, n),
                        model.unit,
                        model.share});
    return first;
}

/* A model of no kind has the start of the name as its subject. */
static void add_for_card(eh_pool *pool, eh_figures *figures, const char *card, eh_figure model)
{
    model.id.subject = model.id.kind ? card : eh_format(pool, "%s.%s", model.id.subject, card);
    model.label = eh_format(pool, "%s %s", model.label, card);
    add(pool, figures, model);
}

static int add_for_cards(eh_pool *pool, eh_figures *figures, const eh_deck *deck, eh_figure model)
{
    int first = figures->list.count;

    for (int card = 0; card < deck->count; card++)
        add_for_card(pool, figures, eh_deck_label(pool, deck, card), model);
    return first;
}

static int add_for_roles(eh_pool *pool, eh_figures *figures, const eh_game *game)
{
    int first = figures->list.count;

    for (int role = 0; role < game->role_count; role++)
        add(pool, figures,
            (eh_figure){{.kind = EH_ROLE_SHARE, .subject = game->roles[role]},
                        eh_format(pool, "%s %s",
                                  game->cooperative ? "Games won with" : "Win share of",
                                  game->roles[role]),
                        EH_WIN,
                        true});
    return first;
}

static void add_endings(eh_pool *pool, eh_figures *figures, const eh_game *game)
{
    figures->won = add(pool, figures, (eh_figure){{.kind = EH_GAMES_WON}, "Games won", 1, true});
    figures->losses = figures->list.count;
    for (int loss = 0; loss < game->loss_count; loss++)
        add(pool, figures,
            (eh_figure){{.kind = EH_GAMES_LOST, .subject = game->losses[loss]},
                        strcmp(game->losses[loss], EH_PLAIN_LOSS) == 0
                            ? "Games lost"
                            : eh_format(pool, "Games lost: %s", game->losses[loss]),
                        1,
                        true});
}

static int add_for_sides(eh_pool *pool, eh_figures *figures, const eh_game *game)
{
    int first = figures->list.count;

    for (int side = 0; side < game->side_count; side++)
        add(pool, figures,
            (eh_figure){{.kind = EH_SIDE_WINS, .subject = game->sides[side]},
                        eh_format(pool, "Games won by %s", game->sides[side]),
                        1,
                        true});
    return first;
}

static void add_watched(eh_pool *pool, eh_figures *figures, const eh_deck *deck)
{
    for (int i = 0; i < EH_FLOW_FIGURES; i++)
        add(pool, figures, eh_flow_figures[i]);
    figures->named = figures->sights = figures->list.count;
    for (int card = 0; card < deck->count; card++)
        for (int sight = 0; sight < EH_SIGHTS; sight++)
            add_for_card(pool, figures, eh_deck_label(pool, deck, card), eh_sight_figures[sight]);
    figures->work = add(pool, figures, (eh_figure){{.subject = "work"}, "Work", 1, false});
}

static eh_figures laid_out(eh_pool *pool, const eh_cell *cell)
{
    const eh_game *game = cell->game;
    const eh_shape *shape = &cell->shape;
    const eh_deck *deck = &cell->deck;
    int players = cell->players;
    eh_strings counters = eh_counter_names(pool, cell);
    eh_figures figures = {0};
    int unit = EH_MAX(1, game->unit);
    const char *score = game->score_label ? game->score_label : "Score";

    figures.seat_shares =
        add_for_players(pool, &figures, players, "seat",
                        (eh_figure){{.kind = EH_SEAT_SHARE}, "Win share", EH_WIN, true});
    figures.agent_shares =
        add_for_players(pool, &figures, players, "agent",
                        (eh_figure){{.kind = EH_AGENT_SHARE}, "Win share", EH_WIN, true});
    figures.role_shares = add_for_roles(pool, &figures, game);
    figures.sides = add_for_sides(pool, &figures, game);
    if (game->cooperative)
        add_endings(pool, &figures, game);
    figures.seat_scores = add_for_players(pool, &figures, players, "seat",
                                          (eh_figure){{.kind = EH_SEAT_SCORE}, score, unit, false});
    figures.agent_scores =
        add_for_players(pool, &figures, players, "agent",
                        (eh_figure){{.kind = EH_AGENT_SCORE}, score, unit, false});
    figures.turns = add(pool, &figures, (eh_figure){{.kind = EH_TURNS}, "Turns", 1, false});
    figures.tie = add(pool, &figures, (eh_figure){{.kind = EH_TIES}, "Ties", 1, true});
    figures.unfinished =
        add(pool, &figures, (eh_figure){{.kind = EH_UNFINISHED}, "Unfinished", 1, true});
    figures.uses = add_for_cards(pool, &figures, deck,
                                 (eh_figure){{.kind = EH_CARD_USES}, "Uses of", 1, false});
    figures.values = add_for_cards(pool, &figures, deck,
                                   (eh_figure){{.kind = EH_CARD_VALUE}, "Value of", unit, false});
    figures.metrics = figures.list.count;
    for (int i = 0; i < game->metric_count; i++) {
        const eh_metric *metric = &game->metrics[i];

        add(pool, &figures,
            (eh_figure){{.kind = EH_METRIC, .subject = metric->name},
                        metric->label,
                        metric->rate ? 1 : unit,
                        metric->rate});
    }

    figures.flow = figures.named = figures.list.count;
    if (cell->watched)
        add_watched(pool, &figures, deck);
    figures.counters = figures.list.count;
    figures.counter_count = counters.count;
    EH_EACH (name, counters)
        add(pool, &figures, (eh_figure){{.subject = *name}, *name, 1, false});

    while (figures.map_count < EH_MAX_MAPS && shape->maps[figures.map_count].name)
        figures.map_count++;
    figures.gap = figures.list.count;
    figures.seating = figures.gap + 1;
    figures.seat_roles = figures.seating + players;
    figures.squares = figures.seat_roles + (game->role_count ? players : 0);
    figures.spaces = figures.squares + figures.map_count;
    for (int board = 0; board < shape->board_count; board++)
        figures.space_count += shape->boards[board].space_count;
    figures.column_count = figures.spaces + figures.space_count;
    return figures;
}

static bool is_same(const eh_figure *a, const eh_figure *b)
{
    return eh_same_figure(a->id, b->id) && strcmp(a->label, b->label) == 0 && a->unit == b->unit &&
           a->share == b->share;
}

static eh_figure_list keep(eh_pool *pool, eh_figure_list list, eh_figure_list like)
{
    eh_figure_list kept = {like.at, 0, 0};

    while (kept.count < EH_MIN(list.count, like.count) &&
           is_same(&list.at[kept.count], &like.at[kept.count]))
        kept.count++;
    if (kept.count == list.count)
        return kept;
    EH_RESERVE(pool, kept, list.count);
    EH_EACH (figure, list) {
        if (kept.count < like.count && is_same(figure, &like.at[kept.count])) {
            *figure = like.at[kept.count];
        } else {
            figure->id.name = eh_copy(pool, figure->id.name);
            figure->label = eh_copy(pool, figure->label);
            if (figure->id.subject) /* it ends the name */
                figure->id.subject = strchr(figure->id.name, '\0') - strlen(figure->id.subject);
        }
        EH_PUSH(pool, kept, *figure);
    }
    return kept;
}

eh_figures eh_figures_of(eh_pool *pool, const eh_cell *cell)
{
    eh_pool scratch = {0};
    eh_figures figures = laid_out(&scratch, cell);

    figures.list = keep(pool, figures.list, cell->figures.list);
    eh_pool_free(&scratch);
    return figures;
}

int eh_figure_column(const eh_figures *figures, const char *name)
{
    for (int column = 0; column < figures->list.count; column++)
        if (strcmp(figures->list.at[column].id.name, name) == 0)
            return column;
    return -1;
}
