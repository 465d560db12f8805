/* The vector kernel for random play of Ambulance Dogs on up to 64 squares. */
#define BOARD_WORDS 2
#include "kernels/vector/dogs_batch.h"

const eh_kernel EH_THIS(eh_dogs_wide) = {.level = VECTOR_LEVEL, .accepts = accepts, .play = play};
