#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace stile {

/// An expected failure, as one sentence for the user: what, where, and why.
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(std::string message) {
    return tl::unexpected<Error>(Error{std::move(message)});
}

} // namespace stile
