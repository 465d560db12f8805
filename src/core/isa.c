#include "core/isa.h"

bool eh_isa_available(eh_isa isa)
{
#ifdef EH_X86
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");

    if (isa == EH_ISA_AVX2)
        return avx2;
    if (isa == EH_ISA_AVX512)
        return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    return isa == EH_ISA_BASE;
}

bool eh_pdep_is_slow(void)
{
#ifdef EH_X86
    return __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
#else
    return false;
#endif
}
