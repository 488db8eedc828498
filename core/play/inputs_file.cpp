#include "core/play/inputs_file.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <fmt/core.h>

namespace stile {
namespace {

std::vector<std::string_view> wordsOf(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size())))
        words.push_back(line.substr(0, line.find_first_of(" \t")));
    return words;
}

/// Not a number unless the whole word is one.
double numberIn(std::string_view word) {
    return parseTypedNumber(word).value_or(NAN);
}

/// A word as a message quotes it: short, and without control characters.
std::string quoted(std::string_view word) {
    constexpr std::size_t longest = 24;
    std::string shown(word.substr(0, longest));
    std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' '; }, '?');
    return fmt::format("\"{}{}\"", shown, word.size() > longest ? "..." : "");
}

Result<Stretch> parseStretch(const std::vector<std::string_view>& words) {
    if (words.size() < 3)
        return failure("expected TICKS X Y [jump], with spaces between them");
    const double ticks = numberIn(words[0]);
    if (!(ticks >= 0 && ticks <= mostTicks) || ticks != std::floor(ticks))
        return failure(fmt::format("TICKS is {}, but must be a whole number from 0 to {}",
                                   quoted(words[0]), mostTicks));
    const Vec2 stick{numberIn(words[1]), numberIn(words[2])};
    if (const bool badX = !(std::abs(stick.x) <= 1); badX || !(std::abs(stick.y) <= 1))
        return failure(fmt::format("{} is {}, but must be a number from -1 to 1", badX ? "X" : "Y",
                                   quoted(words[badX ? 1 : 2])));
    const bool jump = words.size() > 3 && equalsIgnoringCase(words[3], "jump");
    if (words.size() > 3U + jump)
        return failure(fmt::format("{} follows {}, where only {} may", quoted(words[3 + jump]),
                                   jump ? "jump" : "Y", jump ? "a # comment" : "the word jump"));
    return Stretch{static_cast<int>(ticks), {stick, jump}};
}

} // namespace

Result<std::vector<Stretch>> parseInputs(std::string_view text) {
    if (text.contains('\0'))
        return failure("it is not text in UTF-8");
    if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::vector<Stretch> stretches;
    int total = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
        const auto words = wordsOf(line.substr(0, line.find('#')));
        if (words.empty())
            continue;
        const Result<Stretch> stretch = parseStretch(words);
        if (!stretch)
            return failure(fmt::format("line {}: {}", number, stretch.error().message));
        if (total += stretch->ticks; total > mostTicks)
            return failure(fmt::format("line {}: the run is longer than the limit of {} ticks",
                                       number, mostTicks));
        stretches.push_back(*stretch);
    }
    return stretches;
}

} // namespace stile
