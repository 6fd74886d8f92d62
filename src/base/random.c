#include "base/random.h"

uint64_t hash_text(uint64_t hash, const char *text)
{
    const uint64_t fnv_prime = 0x100000001B3U;
    uint64_t folded = 0xCBF29CE484222325U;
    for (; *text; text++)
        folded = (folded ^ (unsigned char)*text) * fnv_prime;
    return hash_mix(hash, folded);
}
