#pragma once

#include <expected>
#include <string>
#include <utility>

namespace stile {

/// An expected failure, as one sentence for the user: what, where, and why.
struct Error {
    std::string message;
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> failure(std::string message) {
    return std::unexpected<Error>(Error{std::move(message)});
}

} // namespace stile
