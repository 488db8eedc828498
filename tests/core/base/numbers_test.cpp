#include "core/base/numbers.h"

#include <gtest/gtest.h>

namespace stile {
namespace {

TEST(Numbers, AllOfTheTextMustBeOneNumberThatFits) {
    EXPECT_EQ(parseNumber<double>("-1.5e2"), -150);
    EXPECT_EQ(parseNumber<double>("inf"), INFINITY);
    EXPECT_EQ(parseNumber<std::uint32_t>("ff", 16), 255U);
    EXPECT_EQ(parseTypedNumber("+.5"), 0.5);
    EXPECT_FALSE(parseNumber<std::uint8_t>("256"));
    for (const char* text : {"", "+", "+-1", "1,5", "1 ", "1e999"})
        EXPECT_FALSE(parseTypedNumber(text)) << text;
}

} // namespace
} // namespace stile
