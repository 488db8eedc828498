#include "core/io/syntax/node.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <cmath>

namespace stile::io {
namespace {

/// A number as someone may have typed it.
std::string_view tidied(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('+') ? text.substr(1) : text;
}

std::string describe(std::string_view what, Range range) {
    if (range.highest > 1e18)
        return std::string(what);
    return fmt::format("{} from {} to {}", what, range.lowest, range.highest);
}

} // namespace

Node::Node(Kind kind, std::string_view name, std::size_t offset, std::string_view text)
    : name_(name.data()), data_(text.data()), nameSize_(static_cast<std::uint32_t>(name.size())),
      size_(static_cast<std::uint32_t>(text.size())), offset_(static_cast<std::uint32_t>(offset)),
      kind_(kind) {}

Node::Node(Kind kind, std::string_view name, std::size_t offset, std::span<const Node> children)
    : Node(kind, name, offset, std::string_view()) {
    data_ = children.data();
    size_ = static_cast<std::uint32_t>(children.size());
}

void Node::skip(std::initializer_list<std::string_view> names) const {
    for (const Node& child : children())
        if (!child.wasRead() && std::ranges::contains(names, child.name()))
            child.skip();
}

void Node::refuse(std::string cause) const {
    throw BadInput{offset_, std::move(cause), this};
}

void Node::mustBe(std::string_view what) const {
    const bool isList = kind_ == Kind::Array || kind_ == Kind::Packed;
    const std::string found = isList ? "a list" : hasChildren() ? "an object" : quote(text());
    refuse(fmt::format("{} must be {}, not {}", name().empty() ? "this item" : quote(name()), what,
                       found));
}

std::string_view Node::text() const {
    if (hasChildren())
        mustBe("a single value");
    return {static_cast<const char*>(data_), size_};
}

double Node::number(Range range) const {
    auto value = parseNumber<double>(text());
    if (!value)
        value = parseNumber<double>(tidied(text()));
    if (!value || !range.contains(*value))
        mustBe(describe("a number", range));
    return *value;
}

std::int64_t Node::integer(Range range) const {
    auto value = parseNumber<std::int64_t>(text());
    if (!value)
        value = parseNumber<std::int64_t>(tidied(text()));
    if (!value) {
        const auto real = parseNumber<double>(tidied(text()));
        if (real && std::abs(*real) < 9e18 && *real == std::floor(*real))
            value = static_cast<std::int64_t>(*real);
    }
    if (!value || !range.contains(static_cast<double>(*value)))
        mustBe(describe("a whole number", range));
    return *value;
}

bool Node::flag() const {
    const std::string_view word = trimmed(text());
    if (word == "1" || equalsIgnoringCase(word, "true"))
        return true;
    if (word != "0" && !equalsIgnoringCase(word, "false"))
        mustBe("true or false");
    return false;
}

std::optional<Colour> Node::colour() const {
    std::string_view digits = trimmed(text());
    if (digits.empty())
        return std::nullopt;
    if (digits.starts_with('#'))
        digits.remove_prefix(1);
    const auto bits = parseNumber<std::uint32_t>(digits, 16);
    if (bits && digits.size() == 3)
        return Colour::rgb(((*bits & 0xf00) << 8 | (*bits & 0xf0) << 4 | (*bits & 0xf)) * 0x11);
    if (!bits || (digits.size() != 6 && digits.size() != 8))
        mustBe("a colour, as #RRGGBB or #AARRGGBB");
    const Colour opaque = Colour::rgb(*bits);
    return digits.size() == 6 ? opaque : opaque.withAlpha(static_cast<std::uint8_t>(*bits >> 24));
}

std::size_t Node::choice(std::span<const std::string_view> names) const {
    for (std::size_t index = 0; index < names.size(); ++index)
        if (equalsIgnoringCase(trimmed(text()), names[index]))
            return index;
    std::string all;
    for (const std::string_view name : names)
        all += (all.empty() ? "one of " : ", ") + std::string(name);
    mustBe(all);
}

std::string Node::content() const {
    std::string all;
    for (const Node& child : children())
        if (child.kind_ == Kind::Text)
            all += child.text();
    return all;
}

std::span<const Node> Node::items() const {
    if (kind_ != Kind::Array)
        mustBe("a list");
    skip();
    return children();
}

const Node* Node::find(std::string_view name, Kind xmlKind) const {
    if (kind_ != Kind::Element && kind_ != Kind::Object)
        mustBe("an object");
    for (const Node& child : children()) {
        if (child.name() == name && (!isXml() || child.kind_ == xmlKind)) {
            if (!child.wasRead())
                child.markRead();
            return child.kind_ == Kind::Null ? nullptr : &child;
        }
    }
    return nullptr;
}

const Node* Node::value(std::string_view name) const {
    return find(name, Kind::Attribute);
}

const Node* Node::part(std::string_view name) const {
    const Node* found = find(name, Kind::Element);
    if (found && !isXml() && found->kind_ != Kind::Object)
        found->mustBe("an object");
    return found;
}

const Node& Node::required(std::string_view name) const {
    const Node* found = value(name);
    if (!found)
        refuse(fmt::format("{} has no \"{}\"",
                           isXml() ? fmt::format("<{}>", this->name()) : "this object", name));
    return *found;
}

std::vector<const Node*> Node::list(const ListName& name) const {
    const Node* holder = this;
    if (!isXml())
        holder = value(name.array);
    else if (!name.wrapper.empty())
        holder = part(name.wrapper);
    std::vector<const Node*> found;
    if (!holder)
        return found;
    if (!isXml() && holder->kind_ != Kind::Array)
        holder->mustBe("a list");
    for (const Node& child : holder->children()) {
        if (!isXml() || (child.kind_ == Kind::Element && child.name() == name.item)) {
            child.markRead();
            found.push_back(&child);
        }
    }
    return found;
}

std::string_view Node::text(std::string_view name) const {
    const Node* found = value(name);
    return found ? found->text() : std::string_view();
}

double Node::number(std::string_view name, double absent, Range range) const {
    const Node* found = value(name);
    return found ? found->number(range) : absent;
}

int Node::integer(std::string_view name, int absent, Range range) const {
    const Node* found = value(name);
    return found ? static_cast<int>(found->integer(range)) : absent;
}

std::string quote(std::string_view text) {
    std::size_t size = std::min<std::size_t>(text.size(), 40);
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80)
        --size;
    std::string shown(text.substr(0, size));
    std::replace_if(
        shown.begin(), shown.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; },
        ' ');
    return fmt::format("\"{}{}\"", shown, size < text.size() ? "..." : "");
}

} // namespace stile::io
