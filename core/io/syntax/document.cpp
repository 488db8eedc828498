#include "core/io/syntax/document.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

namespace stile::io {
namespace {

[[noreturn]] void refuseSize(std::size_t offset) {
    throw BadInput{
        offset, fmt::format("the file has more than the limit of {} values", limits::fileValues)};
}

} // namespace

Document::Document(std::string text, Cells cells) : text_(std::move(text)) {
    const std::size_t start = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const std::size_t first = text_.find_first_not_of(" \t\r\n", start);
    if (first == std::string::npos)
        throw BadInput{0, "the file is empty"};
    if (text_[first] == '{' || text_[first] == '[')
        parseJson(start, cells);
    else if (text_.find('<', first) <= first + 3) // After the byte-order mark of UTF-16, at most.
        parseXml();
    else
        throw BadInput{first, "the file is not XML, nor JSON in UTF-8"};
    root_ = pending_.back();
    root_.markRead();
    pending_ = std::vector<Node>();
}

bool Document::holds(const Node* node) const {
    const auto isIn = [&](const std::vector<Node>& block) {
        return !std::less()(node, block.data()) && std::less()(node, block.data() + block.size());
    };
    return node == &root_ || std::ranges::any_of(blocks_, isIn);
}

std::span<const Node> Document::settle(std::size_t first) {
    const std::size_t count = pending_.size() - first;
    if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < count)
        blocks_.emplace_back().reserve(
            std::max<std::size_t>(count, blocks_.size() > 1 ? 2048 : 64));
    std::vector<Node>& block = blocks_.back();
    block.insert(block.end(), pending_.begin() + static_cast<std::ptrdiff_t>(first),
                 pending_.end());
    pending_.resize(first);
    return std::span(block).last(count);
}

void Document::add(const Node& node) {
    if (++count_ > limits::fileValues)
        refuseSize(node.offset());
    pending_.push_back(node);
}

void Document::checkDepth(int depth, std::size_t offset) {
    if (depth > limits::syntaxDepth)
        throw BadInput{offset, fmt::format("the file is nested deeper than the limit of {} levels",
                                           limits::syntaxDepth)};
}

class Document::XmlBuilder {
public:
    explicit XmlBuilder(Document& document) : document_(document) {}

    void add(pugi::xml_node element, int depth) {
        const auto offset = static_cast<std::size_t>(element.offset_debug());
        checkDepth(depth, offset);
        const std::size_t first = document_.pending_.size();
        const std::string_view name = element.name();
        for (auto attribute = element.first_attribute(); attribute;
             attribute = attribute.next_attribute()) {
            const char* key = attribute.name();
            document_.add({Node::Kind::Attribute, key,
                           offset + static_cast<std::size_t>(key - name.data()),
                           std::string_view(attribute.value())});
        }
        for (auto child = element.first_child(); child; child = child.next_sibling()) {
            if (child.type() == pugi::node_element)
                add(child, depth + 1);
            else
                document_.add({Node::Kind::Text, "", static_cast<std::size_t>(child.offset_debug()),
                               std::string_view(child.value())});
        }
        document_.add({Node::Kind::Element, name, offset, document_.settle(first)});
    }

private:
    Document& document_;
};

void Document::parseXml() {
    // pugixml would allocate all of them before `add` could count.
    if (text_.size() / 4 > limits::fileValues && std::ranges::count_if(text_, [](char c) {
                                                     return c == '<' || c == '=';
                                                 }) > limits::fileValues)
        refuseSize(0);
    const auto notUtf8 = findInvalidUtf8(text_);
    const std::size_t size = text_.find_last_not_of(" \t\r\n") + 1;
    const bool endsInTag = text_[size - 1] == '>';
    const auto xml = std::make_shared<pugi::xml_document>();
    const pugi::xml_parse_result result = xml->load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    const auto offset = static_cast<std::size_t>(result.offset);
    if (result.encoding == pugi::encoding_utf8 && notUtf8)
        throw BadInput{*notUtf8, "the text is not UTF-8"};
    if (!result && (offset + 1 >= size || !endsInTag))
        throw BadInput{offset, "the XML ends too early: the file is cut off"};
    if (!result)
        throw BadInput{offset, fmt::format("the XML is not well formed: {}", result.description())};
    if (const auto second = xml->document_element().next_sibling())
        throw BadInput{static_cast<std::size_t>(second.offset_debug()),
                       "there is more after the end of the XML"};
    XmlBuilder(*this).add(xml->document_element(), 1);
    if (result.encoding != pugi::encoding_utf8)
        parser_ = xml;
}

} // namespace stile::io
