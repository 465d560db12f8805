#include "formats/records.h"

#include "formats/csv.h"

#include <string.h>

/* How one cell's games become rows. The plans of a job's cells follow each other. */
struct eh_row_plan {
    const eh_job *job;
    const char *name;
    const char *agents[EH_MAX_PLAYERS];
    const char *roles[EH_MAX_MANY_ROLES];
    int *columns; /* for each figure of the file: the cell's column, or -1 */
};

static void put(eh_text *text, const char *string)
{
    eh_text_put(text, string, strlen(string));
}

/* printf would take most of the run's time. */
static void put_whole(eh_text *text, int64_t number)
{
    char digits[24];
    char *start = digits + sizeof digits;
    uint64_t size = (uint64_t)(number < 0 ? -number : number);

    do
        *--start = (char)('0' + size % 10);
    while (size /= 10);
    if (number < 0)
        *--start = '-';
    *--start = ',';
    eh_text_put(text, start, (size_t)(digits + sizeof digits - start));
}

static void put_row(const eh_records *records, const struct eh_row_plan *plan, const eh_cell *cell,
                    const eh_block *block, int row, eh_text *text)
{
    put(text, plan->name);
    put_whole(text, (int64_t)block->first + row);
    for (int seat = 0; seat < records->seats; seat++) {
        put(text, ",");
        if (seat < cell->players)
            put(text, plan->agents[eh_column(block, cell->figures.seating + seat)[row]]);
    }
    for (int seat = 0; records->has_roles && seat < records->seats; seat++) {
        put(text, ",");
        if (seat < cell->players)
            put(text, plan->roles[eh_column(block, cell->figures.seat_roles + seat)[row]]);
    }
    for (int figure = 0; figure < records->figures.count; figure++) {
        int column = plan->columns[figure];
        int32_t value = column < 0 ? EH_ABSENT : eh_column(block, column)[row];
        int unit = column < 0 ? 1 : cell->figures.list.at[column].unit;

        if (value == EH_ABSENT) {
            put(text, ",");
        } else if (value % unit == 0) {
            put_whole(text, value / unit);
        } else {
            put(text, ",");
            eh_csv_number(text, (double)value / unit);
        }
    }
    put(text, "\n");
}

static void format_rows(const void *self, const eh_job *job, const eh_block *blocks, eh_text *text)
{
    const eh_records *records = self;
    const struct eh_row_plan *plans = records->plans.at;

    while (plans->job != job)
        plans++;
    for (int row = 0; row < blocks[0].count; row++)
        for (int cell = 0; cell < job->cells.count; cell++)
            put_row(records, &plans[cell], job->cells.at[cell], &blocks[cell], row, text);
}

static bool write_rows(void *self, const eh_text *text, eh_error *error)
{
    return eh_file_write(&((eh_records *)self)->file, text, error);
}

static const char *field(eh_pool *pool, const char *string)
{
    eh_text text = {0};

    eh_csv_text(&text, string);
    return eh_keep(pool, &text);
}

static void add_figures(eh_pool *pool, eh_records *records, const eh_cell *cell)
{
    records->seats = EH_MAX(records->seats, cell->players);
    records->has_roles = cell->game->role_count > 0;
    for (int column = 0; column < cell->figures.named; column++) {
        const eh_figure *figure = &cell->figures.list.at[column];
        int known = 0;

        while (known < records->figures.count &&
               strcmp(records->figures.at[known], figure->id.name) != 0)
            known++;
        if (known == records->figures.count)
            EH_PUSH(pool, records->figures, figure->id.name);
    }
}

static void add_plan(eh_pool *pool, eh_records *records, const eh_job *job, const eh_cell *cell)
{
    struct eh_row_plan plan = {.job = job,
                               .name = field(pool, cell->name),
                               .columns = EH_NEW(pool, int, records->figures.count)};

    for (int entry = 0; entry < cell->players; entry++)
        plan.agents[entry] = field(pool, cell->lineup[entry].text);
    for (int role = 0; role < cell->game->role_count; role++)
        plan.roles[role] = field(pool, cell->game->roles[role]);
    for (int figure = 0; figure < records->figures.count; figure++)
        plan.columns[figure] = eh_figure_column(&cell->figures, records->figures.at[figure]);
    EH_PUSH(pool, records->plans, plan);
}

bool eh_records_open(eh_pool *pool, const char *path, eh_job *const *jobs, int job_count,
                     const eh_mark *from, eh_records *records, eh_error *error)
{
    eh_text header = {0};

    *records = (eh_records){.recorder = {format_rows, write_rows, records}};
    for (int job = 0; job < job_count; job++)
        EH_EACH (cell, jobs[job]->cells)
            add_figures(pool, records, *cell);
    for (int job = 0; job < job_count; job++)
        EH_EACH (cell, jobs[job]->cells)
            add_plan(pool, records, jobs[job], *cell);

    eh_text_add(&header, "cell,index");
    for (int seat = 1; seat <= records->seats; seat++)
        eh_text_add(&header, ",agent.seat%d", seat);
    for (int seat = 1; records->has_roles && seat <= records->seats; seat++)
        eh_text_add(&header, ",role.seat%d", seat);
    EH_EACH (figure, records->figures)
        eh_text_add(&header, ",%s", field(pool, *figure));
    eh_text_add(&header, "\n");

    bool opened = (from ? eh_growing_open(pool, path, *from, &records->file, error)
                        : eh_file_open(pool, path, &records->file, error)) &&
                  ((from && from->bytes) || eh_file_write(&records->file, &header, error));

    eh_text_free(&header);
    return opened;
}
