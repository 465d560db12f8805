/* The vector kernel for Ambulance Dogs on up to 32 squares. */
#include "kernels/vector/dogs_batch.h"

const eh_kernel EH_THIS(eh_dogs_vector) = {.level = VECTOR_LEVEL, .accepts = accepts, .play = play};
