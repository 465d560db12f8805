#include "tools/table/steps.h"

#include "catalog/scenes.h"
#include "core/words.h"
#include "script/lua/script.h"
#include "tools/replay/report.h"
#include "tools/replay/sitting.h"

#include <string.h>

const eh_scene *eh_match_scene(eh_pool *pool, eh_match *match, int viewer)
{
    eh_table *table = &match->table;
    eh_scene_maker *make = eh_scene_maker_of(table->cell->game);
    eh_scene *scene = EH_NEW(pool, eh_scene, 1);
    bool chooses = match->seat != EH_OVER && (viewer == match->seat || viewer == EH_SPECTATOR);

    if (table->context.error->status)
        return NULL;
    for (int seat = 0; seat < table->cell->players; seat++)
        EH_PUSH(pool, scene->players, (eh_scene_player){0});
    for (int i = 0; chooses && i < match->count; i++)
        EH_PUSH(pool, scene->options,
                (eh_scene_option){table->actions[i],
                                  .text = eh_match_action_text(pool, match, table->actions[i])});
    if (make)
        make(pool, &table->context, table->state, viewer, scene);
    else
        scene->text = eh_match_position(pool, match, viewer);
    return table->context.error->status ? NULL : scene;
}

static const char *seat_name(eh_pool *pool, const eh_match *match, int seat)
{
    return eh_format(pool, "%s %d", eh_script_of(match->table.cell->game) ? "player" : "seat",
                     seat + 1);
}

const eh_opening *eh_match_opening(eh_pool *pool, const eh_match *match)
{
    const eh_cell *cell = match->table.cell;
    const eh_game *game = cell->game;
    eh_opening *opening = EH_NEW(pool, eh_opening, 1);

    *opening = (eh_opening){.title = game->title,
                            .score_label = game->score_label,
                            .rule_book = game->rule_book,
                            .seed = match->seed,
                            .index = match->index,
                            .hides = game->resample != NULL,
                            .deck = eh_rows_of(pool, &cell->deck, true),
                            .events = eh_match_events(pool, match)};
    for (int seat = 0; seat < cell->players; seat++)
        EH_PUSH(pool, opening->seats,
                (eh_seat_listing){seat_name(pool, match, seat), eh_match_player(match, seat)->text,
                                  eh_match_role(match, seat), eh_is_person(match, seat)});
    return opening;
}

static const eh_finish *finish_of(eh_pool *pool, eh_match *match)
{
    eh_game_figures figures = eh_match_figures(pool, match);
    eh_finish *finish = EH_NEW(pool, eh_finish, 1);
    eh_strings names = {0};

    if (!figures.at)
        return NULL;
    for (int seat = 0; seat < match->table.cell->players; seat++) {
        EH_PUSH(pool, names, seat_name(pool, match, seat));
        EH_PUSH(pool, finish->seats,
                (eh_seat_ending){eh_seat_won(figures, seat), eh_seat_score(figures, seat)});
    }
    finish->words = eh_ending_words(pool, figures, names);
    return finish;
}

eh_table_step eh_match_step(eh_pool *pool, eh_match *match, int viewer)
{
    eh_table *table = &match->table;
    const eh_error *error = table->context.error;
    eh_table_step step = {.viewer = viewer + 1, .scene = eh_match_scene(pool, match, viewer)};

    if (step.scene) {
        step.mover = match->seat + 1;
        step.turn = table->cell->game->turns(&table->context, table->state) + (step.mover > 0);
        step.ending = step.mover ? NULL : finish_of(pool, match);
    }
    step.error = error->status ? eh_copy(pool, error->message) : NULL;
    return step;
}

eh_log_entry eh_log_entry_of(const eh_replayed_move *move, bool told, bool inside)
{
    int skipped = inside ? 0 : move->asides;

    return (eh_log_entry){move->turn,
                          told ? move->seat : 0,
                          told ? move->action : NULL,
                          {move->events.at + skipped, move->events.count - skipped, 0}};
}

bool eh_is_order(const char *line, const char *word, int *numbers, int count)
{
    eh_pool pool = {0};
    eh_strings words = eh_split(&pool, line, ' ');
    bool fits = words.count == count + 1 && strcmp(words.at[0], word) == 0;

    for (int i = 0; fits && i < count; i++) {
        eh_wide number = 0;

        fits = eh_read_whole(words.at[i + 1], 0, numbers[i], &number, &(eh_error){0});
        numbers[i] = (int)number;
    }
    eh_pool_free(&pool);
    return fits;
}
