#pragma once

#include "core/io/syntax/node.h"

#include <memory>

namespace stile::io {

/// A parsed XML or JSON text, and the owner of its nodes. Throws BadInput.
class Document {
public:
    /// Spare capacity after the text saves a copy of it.
    static constexpr std::size_t padding = 64;

    /// Whether arrays of cells become Node::Kind::Packed, which leaves checking them to the reader.
    enum class Cells { Packed, Parsed };

    /// Tells the syntax from the first character.
    explicit Document(std::string text, Cells cells = Cells::Packed);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Node& root() const { return root_; }
    bool holds(const Node* node) const;

private:
    class XmlBuilder;
    class JsonBuilder;

    void parseXml();
    void parseJson(std::size_t start, Cells cells);

    /// Moves the nodes of `pending_` from `first` on to where they will stay.
    std::span<const Node> settle(std::size_t first);
    void add(const Node& node);
    static void checkDepth(int depth, std::size_t offset);

    std::string text_;
    std::shared_ptr<void> parser_; ///< Kept where nodes point into its memory.
    std::vector<Node> pending_;
    std::vector<std::vector<Node>> blocks_;
    std::int64_t count_ = 0;
    Node root_;
};

/// The offset of the first line that is not UTF-8, if there is one.
std::optional<std::size_t> findInvalidUtf8(std::string_view text);

} // namespace stile::io
