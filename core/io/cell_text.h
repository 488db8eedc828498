#pragma once

#include "core/level/cell.h"

#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <string_view>

/// Cells as decimal text. A large level has millions, of lengths that a processor cannot predict,
/// so the common ones are read and written without a branch for each digit.
namespace stile::io {

static_assert(std::endian::native == std::endian::little, "cells are stored low byte first");

struct Digits {
    std::uint32_t value;
    int count; ///< 8 if there may be more, in which case `value` is of no use.
};

/// The number at `text`, where eight bytes must be readable. No digits give 0.
inline Digits scanDigits(const char* text) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    bytes ^= 0x3030303030303030;
    const std::uint64_t others = (bytes | (bytes + 0x7676767676767676)) & 0x8080808080808080;
    const int count = std::countr_zero(others) / 8;
    // Move the digits to the top, then add neighbours up in pairs.
    const int half = 32 - 4 * count;
    bytes = bytes << half << half;
    bytes = (bytes * 10 + (bytes >> 8)) & 0x00ff00ff00ff00ff;
    bytes = (bytes * 100 + (bytes >> 16)) & 0x0000ffff0000ffff;
    return {static_cast<std::uint32_t>(bytes * 10000 + (bytes >> 32)), count};
}

/// How many of the eight bytes at `text` are `letter` before one that is not.
inline int countLeading(const char* text, char letter) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return std::countr_zero(bytes ^ (0x0101010101010101ULL * static_cast<unsigned char>(letter))) /
           8;
}

/// Spells cells, each with a separator after it.
class CellSpeller {
public:
    /// The most bytes that `put` touches.
    static constexpr std::size_t room = 11;

    /// `empty` is the whole spelling of an empty cell.
    CellSpeller(char separator, std::string_view empty) : separator_(separator) {
        for (std::uint32_t bits = 0; bits < known_.size(); ++bits) {
            char* start = known_[bits].data();
            char* end = bits == 0 ? start + empty.copy(start, 2) : spell(start, bits, 6);
            known_[bits].back() = static_cast<char>(end - start);
        }
    }

    char* put(char* out, Cell cell) const {
        if (cell.bits >= known_.size())
            return spell(out, cell.bits, room - 1);
        std::memcpy(out, known_[cell.bits].data(), 8);
        return out + known_[cell.bits].back();
    }

private:
    char* spell(char* out, std::uint32_t bits, std::size_t digits) const {
        out = std::to_chars(out, out + digits, bits).ptr;
        *out = separator_;
        return out + 1;
    }

    char separator_;
    std::array<std::array<char, 8>, 8192> known_{}; ///< The text, and its length last.
};

} // namespace stile::io
