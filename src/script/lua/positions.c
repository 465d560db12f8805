#include "engine/meter.h"
#include "script/lua/machine.h"

#include <stdlib.h>

enum {
    FIRST_ROOM = 256,
    MOST_STEPS = 1 << 20,
    GARBAGE_IN_AN_IMAGE = 2 << 10, /* it would be copied for every try */
};

void eh_positions_free(eh_positions *positions)
{
    free(positions->steps);
    free(positions->of_real.image.block);
    for (int i = 0; i < EH_KEPT_IMAGES; i++)
        free(positions->kept[i].image.block);
}

eh_position eh_positions_settle(eh_machine *machine)
{
    eh_positions *all = &machine->positions;

    return all->real = all->live = ++all->last;
}

static eh_step *step_to(const eh_positions *all, eh_position position)
{
    return &all->steps[(position - all->real - 1) & (all->room - 1)];
}

static eh_kept *image_of(eh_positions *all, eh_position position)
{
    if (position == all->real)
        return all->of_real.position == position ? &all->of_real : NULL;
    for (int i = 0; i < EH_KEPT_IMAGES; i++)
        if (all->kept[i].position == position)
            return &all->kept[i];
    return NULL;
}

static void meter_copy(const eh_machine *machine)
{
    eh_spend(EH_SPENT_COPIES, 1);
    eh_spend(EH_SPENT_COPIED_CARDS, machine->world->card_count);
}

/* Keeps an image of the position in the arena, in place of the one that was used longest ago. */
static void keep(eh_machine *machine)
{
    eh_positions *all = &machine->positions;
    eh_kept *place = all->kept;

    if (image_of(all, all->live))
        return;
    for (int i = 1; i < EH_KEPT_IMAGES; i++)
        place = all->kept[i].used < place->used ? &all->kept[i] : place;
    if (all->live == all->real) {
        place = &all->of_real;
        eh_sandbox_tidy(&machine->sandbox, GARBAGE_IN_AN_IMAGE);
    }
    place->position = all->live;
    place->used = ++all->clock;
    eh_image_save(machine->sandbox.arena, &place->image);
    meter_copy(machine);
}

static bool take_step(eh_machine *machine, const eh_step *step, eh_rng *rng)
{
    eh_position real = step->parent == machine->positions.real ? step->parent : 0;

    machine->positions.live = 0;
    return step->seat < 0 ? eh_machine_apply(machine, step->action, rng, NULL)
                          : eh_machine_resample(machine, real, step->seat, rng);
}

bool eh_positions_enter(eh_machine *machine, eh_position position)
{
    eh_positions *all = &machine->positions;
    eh_position from = position;
    eh_kept *kept = NULL;
    size_t count = 0;

    if (all->live == position)
        return true;
    for (; from < all->real || !(kept = image_of(all, from)); count++) {
        if (from <= all->real || all->last - from >= all->room)
            return EH_FAIL(
                machine->context->error,
                "an agent kept a position of a Lua game past its decision, or for over %d moves",
                MOST_STEPS);
        from = step_to(all, from)->parent;
    }
    kept->used = ++all->clock;
    eh_image_restore(machine->sandbox.arena, &kept->image);
    meter_copy(machine);
    all->live = from;
    if (!count)
        return true;

    eh_step *path = eh_allocate(count, sizeof *path);
    bool sound = true;

    from = position;
    for (size_t i = count; i--; from = path[i].parent)
        path[i] = *step_to(all, from);
    for (size_t i = 0; i < count && sound; i++)
        sound = take_step(machine, &path[i], &path[i].rng);
    free(path);
    /* A search that comes back to a position once will most likely come back again. */
    if (sound) {
        all->live = position;
        all->comes_back = true;
        keep(machine);
    }
    return sound;
}

bool eh_positions_visit(eh_machine *machine, eh_position position)
{
    if (!eh_positions_enter(machine, position))
        return false;
    if (position == machine->positions.real) {
        keep(machine);
        machine->positions.live = 0;
    }
    return true;
}

eh_position eh_positions_step(eh_machine *machine, eh_step step, eh_rng *rng)
{
    eh_positions *all = &machine->positions;

    if (!eh_positions_enter(machine, step.parent))
        return 0;
    /* Searches branch before a new deal, and some after it too. The meter's prices assume all do.
     */
    if (step.parent == all->real || step.seat >= 0 ||
        ((all->comes_back || eh_thread_meter) && step_to(all, step.parent)->seat >= 0))
        keep(machine);
    if (all->last - all->real == all->room && all->room < MOST_STEPS) {
        all->room = EH_MAX(FIRST_ROOM, 2 * all->room);
        all->steps = eh_reallocate(all->steps, (size_t)all->room * sizeof *all->steps);
    }
    step.rng = *rng;
    if (!take_step(machine, &step, rng))
        return 0;
    /* The step does not tell what an autopilot did, so it cannot be taken again. */
    step.parent = machine->pilot ? 0 : step.parent;
    *step_to(all, ++all->last) = step;
    return all->live = all->last;
}
