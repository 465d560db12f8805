#include "saved/identity.h"

#include "catalog/corrections.h"
#include "core/added.h"
#include "core/hash.h"
#include "formats/piece.h"
#include "learn/training.h"

#include <string.h>

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = eh_hash(hash, (unsigned char)*text);
    return eh_hash(hash, 0);
}

/* A study may change a player and leave its text as it was, so the text is only a label. */
static eh_player_identity player_of(eh_pool *pool, const eh_cell *cell, const eh_player *player)
{
    const eh_agent *agent = player->agent;
    bool cast = cell->fixed_roles && cell->game->role_count;
    eh_player_identity identity = {.label = player->text,
                                   .agent = player->fingerprint ? "" : agent->name,
                                   .role = cast ? cell->game->roles[player->role] : "rotating",
                                   .source = player->fingerprint,
                                   .noise = player->noise,
                                   .training = player->learns ? eh_learner_key(player) : 0,
                                   .duds = {player->duds.at, player->duds.count, 0}};

    /* A learner's model is only a path. */
    for (int i = 0; i < agent->option_count; i++)
        if (!player->learns || strcmp(agent->options[i].name, "model") != 0)
            EH_PUSH(pool, identity.options,
                    (eh_entry){agent->options[i].name, eh_text_scalar(player->options[i].text)});
    for (int i = 0; i < player->restrictions.count; i++) {
        const eh_restriction *each = &player->restrictions.at[i];

        EH_PUSH(pool, identity.options,
                (eh_entry){eh_format(pool, "%s %d", eh_restriction_names[each->kind], i + 1),
                           eh_text_scalar(each->pattern)});
    }
    return identity;
}

static eh_cell_identity cell_of(eh_pool *pool, const eh_cell *cell, const char *game,
                                eh_card_rows like)
{
    eh_pool scratch = {0};
    eh_cell_identity identity = {
        .label = {cell->name, game},
        .game = cell->game->name,
        .source = cell->package->fingerprint,
        .figures = (uint64_t)cell->deck.apart,
        .files = eh_files_of(pool, cell->package),
        .deck_path = cell->deck_path,
        .split = cell->split.used ? &cell->split : NULL,
        .setup = {.players = cell->players,
                  .seats = cell->fixed_seats ? EH_SEATS_FIXED : EH_SEATS_ROTATE,
                  .rules = eh_entries_of(pool, cell->game->rules, cell->settings,
                                         eh_rules_in_use(cell->game, cell->settings), false),
                  .deck = eh_rows_keep(
                      pool, eh_rows_in_use(&scratch, cell->game, &cell->deck, false), like)}};

    eh_pool_free(&scratch);
    for (int entry = 0; entry < cell->players; entry++)
        EH_PUSH(pool, identity.agents, player_of(pool, cell, &cell->lineup[entry]));
    EH_EACH (figure, cell->figures.list)
        identity.figures =
            eh_hash(hash_text(identity.figures, figure->id.name), (uint64_t)figure->unit);
    return identity;
}

eh_identity eh_job_identity(eh_pool *pool, const eh_job *job, const char *game)
{
    eh_identity identity = {.play_version = 1, .seed = job->seed, .first = job->first};

    EH_RESERVE(pool, identity.cells, job->cells.count);
    EH_EACH (cell, job->cells) {
        EH_PUSH(pool, identity.cells,
                cell_of(pool, *cell, game,
                        identity.cells.count ? identity.cells.at->setup.deck : (eh_card_rows){0}));
        identity.play_version = EH_MAX(identity.play_version, eh_play_version(*cell));
        identity.skill_version |= !(*cell)->all_random;
    }
    EH_EACH (pair, job->pairs) {
        const int terms[] = {pair->x.cell, pair->x.column, pair->y.cell, pair->y.column};

        for (int i = 0; i < EH_COUNT(terms); i++)
            identity.pairs = eh_hash(identity.pairs, (uint64_t)terms[i]);
    }
    return identity;
}

/* A rule may be called "label" or "files" too, but never beside a list of duds or a deck. */
static bool is_labelled(const eh_level *object)
{
    EH_EACH (each, object->pieces)
        if (eh_piece_type(each) == JSON_ARRAY &&
            (strcmp(each->key, "duds") == 0 || strcmp(each->key, "deck") == 0))
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a schema */
static uint64_t hash_of(const eh_piece *piece)
{
    uint64_t hash = eh_hash(1, eh_piece_type(piece));

    if (!eh_holds_pieces(piece))
        return json_is_string(piece->json)
                   ? hash_text(hash, json_string_value(piece->json))
                   : eh_hash(hash, (uint64_t)json_integer_value(piece->json));

    eh_level level = eh_level_open(piece);
    bool labelled = level.object && is_labelled(&level);
    uint64_t sum = 0;

    EH_EACH (each, level.pieces)
        if (!level.object)
            hash = eh_hash(hash, hash_of(each));
        else if (each->key[0] && !(labelled && (strcmp(each->key, "label") == 0 ||
                                                strcmp(each->key, "files") == 0)))
            sum += hash_text(hash_of(each), each->key);
    eh_level_close(&level);
    return eh_hash(hash, sum);
}

uint64_t eh_document_hash(const eh_schema *schema, const void *value)
{
    eh_piece piece = eh_piece_of(schema, value);
    uint64_t hash = hash_of(&piece);

    json_decref(piece.json);
    return hash;
}

uint64_t eh_part_checksum(const eh_result *part)
{
    uint64_t hash = eh_hash(eh_document_hash(&eh_tallies_schema, &part->tallies),
                            eh_document_hash(&eh_text_schema, (const void *)&part->study));

    for (int i = 0; i < eh_part_label_schema.count; i++) {
        const eh_field *field = &eh_part_label_schema.fields[i];

        if (field->offset != offsetof(eh_part_label, first) &&
            field->offset <= offsetof(eh_part_label, identities))
            hash = eh_hash(
                hash, eh_document_hash(field->schema, (const char *)part->shard + field->offset));
    }
    return hash;
}
