/* Instruction sets. The build compiles hot sources once for each (see cmake/InstructionSets.cmake),
 * so one binary runs on any processor and at full speed on a recent one. */
#ifndef EH_CORE_ISA_H
#define EH_CORE_ISA_H

#include <stdbool.h>

typedef enum { EH_ISA_BASE, EH_ISA_AVX2, EH_ISA_AVX512 } eh_isa;

bool eh_isa_available(eh_isa isa);

/* Before Zen 3, AMD's processors take up to hundreds of cycles for pdep and pext. */
bool eh_pdep_is_slow(void);

/* In a hot source: the name of this compilation's copy of an external symbol. */
#if defined(EH_FOR_AVX512)
#define EH_THIS(name) name##_avx512
#elif defined(EH_FOR_AVX2)
#define EH_THIS(name) name##_avx2
#else
#define EH_THIS(name) name##_base
#endif

/* The same for a symbol of a scalar source, which has no copy for AVX-512. */
#if defined(EH_FOR_AVX512)
#define EH_SCALAR(name) name##_avx2
#else
#define EH_SCALAR(name) EH_THIS(name)
#endif

/* Anywhere: the fastest scalar copy that this processor runs. */
#ifdef EH_X86
#define EH_BEST(name) (eh_isa_available(EH_ISA_AVX2) ? name##_avx2 : name##_base)
#else
#define EH_BEST(name) name##_base
#endif

#endif
