#include "learn/model_file.h"

#include "core/hash.h"
#include "engine/features.h"
#include "files/file.h"

#include <math.h>
#include <string.h>

enum { WORD = 4, LONG = 8 };

static const char magic[] = "evenhand model\n";
static const char cure[] = "`evenhand train GAME --out DIR` writes one";

/* No training comes near it, and below it no sum can overflow. */
static const float largest_number = 1e18F;

static void put_whole(eh_text *bytes, uint64_t number, int size)
{
    char digits[LONG];

    for (int i = 0; i < size; i++)
        digits[i] = (char)(number >> 8 * i);
    eh_text_put(bytes, digits, (size_t)size);
}

static void put_reals(eh_text *bytes, const float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;

        memcpy(&bits, &numbers[i], sizeof bits);
        put_whole(bytes, bits, WORD);
    }
}

static void put_text(eh_text *bytes, const char *text)
{
    eh_text_put(bytes, text, strlen(text) + 1);
}

void eh_model_write(eh_text *bytes, const eh_model *model)
{
    size_t start = bytes->length;
    eh_reward reward = model->reward;

    put_text(bytes, magic);
    put_whole(bytes, EH_MODEL_FORMAT, WORD);
    put_text(bytes, model->game);
    put_text(bytes, model->title);
    put_whole(bytes, (uint64_t)model->players, WORD);
    put_whole(bytes, model->games, LONG);
    put_whole(bytes, model->mixes, WORD);
    put_reals(bytes, (float[]){reward.weight, reward.mean, reward.spread}, 3);
    put_whole(bytes, EH_UNITS, WORD);
    for (const eh_layer *layer = model->layers; layer < model->layers + EH_LAYERS; layer++) {
        put_whole(bytes, (uint64_t)layer->names.count, WORD);
        for (int row = 0; row < layer->names.count; row++) {
            eh_usual usual = layer->usual[row];

            put_text(bytes, eh_vocabulary_name(&layer->names, row));
            put_reals(bytes, (float[]){usual.mean, usual.square, usual.size}, 3);
            put_reals(bytes, layer->rows[row].unit, EH_UNITS);
        }
    }
    put_whole(bytes, eh_hash_bytes(0, bytes->data + start, bytes->length - start), LONG);
}

/* After a fault it gives zeros. */
typedef struct {
    const char *next, *end;
    const char *fault;
} reader;

static void require(reader *from, bool sound, const char *fault)
{
    from->fault = from->fault || sound ? from->fault : fault;
}

static uint64_t get_whole(reader *from, int size)
{
    uint64_t number = 0;

    require(from, from->end - from->next >= size, "it ends too soon");
    for (int i = 0; !from->fault && i < size; i++)
        number |= (uint64_t)(unsigned char)*from->next++ << 8 * i;
    return number;
}

static void get_reals(reader *from, float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)get_whole(from, WORD);

        memcpy(&numbers[i], &bits, sizeof bits);
        require(from, fabsf(numbers[i]) < largest_number, "a number is out of range");
    }
}

static const char *get_text(reader *from, size_t room)
{
    const char *text = from->next;
    const char *end = memchr(text, '\0', EH_MIN(room, (size_t)(from->end - text)));

    require(from, end, "a name is too long");
    if (from->fault)
        return "";
    from->next = end + 1;
    return text;
}

static void get_layer(reader *from, eh_layer *layer)
{
    int fixed = layer->names.count;
    uint64_t count = get_whole(from, WORD);

    require(from, fixed ? count == (uint64_t)fixed : count <= EH_MOST_ROWS,
            "a layer has the wrong size");
    for (int row = 0; !from->fault && row < (int)count; row++) {
        const char *name = get_text(from, EH_LONGEST_FEATURE + 1);
        float usual[3];

        require(from, name[0] && eh_layer_add(layer, name) == row,
                "a feature is nameless, or there twice");
        if (from->fault)
            return;
        get_reals(from, usual, EH_COUNT(usual));
        get_reals(from, layer->rows[row].unit, EH_UNITS);
        layer->usual[row] = (eh_usual){usual[0], usual[1], usual[2]};
    }
}

static void get_model(reader *from, eh_model *model)
{
    float reward[3];

    snprintf(model->game, sizeof model->game, "%s", get_text(from, sizeof model->game));
    snprintf(model->title, sizeof model->title, "%s", get_text(from, sizeof model->title));

    uint64_t players = get_whole(from, WORD);

    require(from, players <= EH_MAX_PLAYERS, "it is for too many players");
    model->players = from->fault ? 0 : (int)players;
    model->games = get_whole(from, LONG);

    uint64_t mixes = get_whole(from, WORD);

    model->mixes = mixes;
    get_reals(from, reward, EH_COUNT(reward));
    model->reward = (eh_reward){reward[0], reward[1], reward[2]};
    require(from, mixes <= 1 && reward[0] >= 0 && reward[0] <= 1 && reward[2] > 0,
            "a number is out of range");
    require(from, get_whole(from, WORD) == EH_UNITS, "its rows have the wrong length");
    for (int i = 0; i < EH_LAYERS; i++)
        get_layer(from, &model->layers[i]);
    require(from, from->next == from->end, "something follows its end");
}

static bool check_frame(const char *bytes, size_t size, eh_error *error)
{
    if (!size)
        return EH_REFUSE(error, "the file is empty; %s", cure);
    if (memcmp(bytes, magic, EH_MIN(size, sizeof magic - 2)) != 0)
        return EH_REFUSE(error, "this is not a model; %s", cure);
    if (size < sizeof magic + WORD + LONG)
        return EH_REFUSE(error, "the model is cut off; copy it again, or train it again");
    if (memcmp(bytes, magic, sizeof magic) != 0)
        return EH_REFUSE(error,
                         "the model is damaged: it was saved or sent as text; copy it again");

    uint64_t format = get_whole(&(reader){bytes + sizeof magic, bytes + size, NULL}, WORD);

    if (get_whole(&(reader){bytes + size - LONG, bytes + size, NULL}, LONG) !=
        eh_hash_bytes(0, bytes, size - LONG))
        return EH_REFUSE(error, "the model is damaged or cut off: its checksum is wrong; copy it "
                                "again, or train it again");
    return format == EH_MODEL_FORMAT ||
           EH_REFUSE(error,
                     "the model has format %llu, but this version reads only format %d; use a "
                     "later Evenhand",
                     (unsigned long long)format, EH_MODEL_FORMAT);
}

eh_model *eh_model_parse(const char *bytes, size_t size, eh_error *error)
{
    if (!check_frame(bytes, size, error))
        return NULL;

    reader from = {bytes + sizeof magic + WORD, bytes + size - LONG, NULL};
    eh_model *model = eh_model_new();

    get_model(&from, model);
    if (from.fault) {
        eh_error_set(error, EH_BAD_INPUT, "the model is damaged: %s; train it again", from.fault);
        eh_model_free(model);
        return NULL;
    }
    eh_model_settle(model);
    return model;
}

eh_model *eh_model_read(const char *path, uint64_t *key, eh_error *error)
{
    eh_text bytes = {0};
    eh_model *model = NULL;

    if (eh_read_file(path, (size_t)EH_MOST_MODEL_MEBIBYTES << 20, &bytes, error) &&
        !(model = eh_model_parse(eh_text_string(&bytes), bytes.length, error)))
        eh_error_place(error, "%s", path);
    *key = eh_hash_bytes(0, eh_text_string(&bytes), bytes.length);
    eh_text_free(&bytes);
    return model;
}
