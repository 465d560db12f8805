/* The kernels and specialists of the built-in games. Each file here, and in agents/GAME/, is
 * compiled once for each instruction set and names its copy with EH_THIS. */
#ifndef EH_KERNELS_KERNELS_H
#define EH_KERNELS_KERNELS_H

#include "core/isa.h"
#include "engine/kernel.h"

#ifdef EH_FOR_AVX2
#define EH_SCALAR_LEVEL EH_KERNEL_BMI2
#else
#define EH_SCALAR_LEVEL EH_KERNEL_INLINED
#endif

#define EH_DECLARE_KERNEL(name) extern const eh_kernel name##_base, name##_avx2, name##_avx512

EH_DECLARE_KERNEL(eh_dogs_loop);
EH_DECLARE_KERNEL(eh_dogs_vector);
EH_DECLARE_KERNEL(eh_dogs_wide);
EH_DECLARE_KERNEL(eh_battlefield_loop);
EH_DECLARE_KERNEL(eh_tictactoe_loop);
EH_DECLARE_KERNEL(eh_connect4_loop);
EH_DECLARE_KERNEL(eh_pig_loop);

extern const eh_agent *const EH_THIS(eh_dogs_specialists)[];
extern const eh_agent *const EH_THIS(eh_battlefield_specialists)[];
extern const eh_agent *const EH_THIS(eh_pig_specialists)[];

#endif
