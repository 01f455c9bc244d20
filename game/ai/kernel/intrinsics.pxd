# The two bit instructions that each compiler spells in its own way.

cdef extern from *:
    """
    #if defined(_MSC_VER) && defined(_M_X64)
    #include <intrin.h>
    #define bits_count(bits) ((int)__popcnt64(bits))
    static __inline int bits_lowest(unsigned long long bits) {
        unsigned long index;
        _BitScanForward64(&index, bits);
        return (int)index;
    }
    #elif defined(_MSC_VER)
    static __inline int bits_count(unsigned long long bits) {
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
    }
    #define bits_lowest(bits) bits_count(~(bits) & ((bits) - 1))
    #else
    #define bits_count __builtin_popcountll
    #define bits_lowest __builtin_ctzll
    #endif
    """
    int count "bits_count"(unsigned long long bits) noexcept nogil
    int lowest "bits_lowest"(unsigned long long bits) noexcept nogil

ctypedef unsigned long long Bits
