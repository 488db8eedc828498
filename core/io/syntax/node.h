#pragma once

#include "core/io/file_limits.h"
#include "core/level/colour.h"

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stile::io {

class Node;

/// Thrown from the depths of a reader. It never leaves core/io: Loader turns it into a message.
struct BadInput {
    std::size_t offset; ///< In bytes from the start of the file.
    std::string cause;
    const Node* node = nullptr; ///< Tells which file it is in, while several are open.
};

/// The values that a number may take, both ends included.
struct Range {
    double lowest = std::numeric_limits<double>::lowest();
    double highest = std::numeric_limits<double>::max();

    constexpr bool contains(double value) const { return value >= lowest && value <= highest; }
};

/// How the two syntaxes spell a list: an array in JSON; in XML, repeated elements that some lists
/// wrap in another.
struct ListName {
    std::string_view array;
    std::string_view item;
    std::string_view wrapper = {};
};

/// A piece of an XML or a JSON document, so that one reader serves both.
///
/// Looking a child up marks it as read; what is left over is what Stile does not understand.
/// Whatever has the wrong type or is out of range throws BadInput.
class Node {
public:
    enum class Kind : std::uint8_t {
        Element,
        Attribute,
        Text,
        Object,
        Array,
        String,
        Number,
        Boolean,
        Null,
        Packed ///< A JSON array of cells, left as text because it may hold millions.
    };

    Node() = default;
    Node(Kind kind, std::string_view name, std::size_t offset, std::string_view text);
    Node(Kind kind, std::string_view name, std::size_t offset, std::span<const Node> children);

    Kind kind() const { return kind_; }
    bool isXml() const { return kind_ <= Kind::Text; }
    bool hasChildren() const {
        return kind_ == Kind::Element || kind_ == Kind::Object || kind_ == Kind::Array;
    }
    std::string_view name() const { return {name_, nameSize_}; }
    std::size_t offset() const { return offset_; }
    /// Attributes come first.
    std::span<const Node> children() const {
        return {hasChildren() ? static_cast<const Node*>(data_) : nullptr,
                hasChildren() ? size_ : 0};
    }

    bool wasRead() const { return read_ != Read::No; }
    bool wasSkipped() const { return read_ == Read::Whole; }
    void markRead() const { read_ = Read::Itself; }
    /// Marks it as read with everything inside it.
    void skip() const { read_ = Read::Whole; }
    void skip(std::initializer_list<std::string_view> names) const;

    [[noreturn]] void refuse(std::string cause) const;
    /// As in: "width" must be `what`, not "wide".
    [[noreturn]] void mustBe(std::string_view what) const;

    // This node's own value.

    std::string_view text() const;
    double number(Range range = {}) const;
    std::int64_t integer(Range range) const;
    bool flag() const;
    /// Nothing for empty text.
    std::optional<Colour> colour() const;
    std::size_t choice(std::span<const std::string_view> names) const;
    /// The text inside an XML element.
    std::string content() const;
    /// The items of a JSON array.
    std::span<const Node> items() const;

    // Its children. These give null for one that is absent or is JSON's null.

    /// An attribute or a JSON member.
    const Node* value(std::string_view name) const;
    /// An element or a JSON object.
    const Node* part(std::string_view name) const;
    const Node& required(std::string_view name) const;
    std::vector<const Node*> list(const ListName& name) const;

    std::string_view text(std::string_view name) const;
    double number(std::string_view name, double absent, Range range = {}) const;
    int integer(std::string_view name, int absent, Range range) const;

private:
    enum class Read : std::uint8_t { No, Itself, Whole };

    const Node* find(std::string_view name, Kind xmlKind) const;

    const char* name_ = nullptr;
    const void* data_ = nullptr;
    std::uint32_t nameSize_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t offset_ = 0;
    Kind kind_ = Kind::Null;
    mutable Read read_ = Read::No;
};

/// A short piece of a file's text, in quotes, that is safe to put in a one-line message.
std::string quote(std::string_view text);

} // namespace stile::io
