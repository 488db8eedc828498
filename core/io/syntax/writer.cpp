#include "core/io/syntax/writer.h"

#include "core/io/syntax/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>

namespace stile::io {
namespace {

constexpr std::size_t bufferBytes = 1 << 16;

bool isPlain(char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '&' && c != '<' && c != '>';
}

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ';
}

void appendJson(std::string& out, std::string_view value) {
    for (const char c : value) {
        if (c == '"' || c == '\\')
            (out += '\\') += c;
        else if (c == '\n')
            out += "\\n";
        else if (isControl(c))
            out += fmt::format("\\u{:04x}", static_cast<int>(c));
        else
            out += c;
    }
}

void appendXml(std::string& out, std::string_view value, bool inAttribute) {
    const auto refuse = [&](int code) {
        throw Unwritable{fmt::format("the text {} holds the character U+{:04X}, which XML cannot; "
                                     "remove it, or use .stile or .tmj",
                                     quote(value), code)};
    };
    if (value.contains("\xEF\xBF\xBE"))
        refuse(0xfffe);
    if (value.contains("\xEF\xBF\xBF"))
        refuse(0xffff);
    for (const char c : value) {
        if (c == '&')
            out += "&amp;";
        else if (c == '<')
            out += "&lt;";
        else if (c == '>')
            out += "&gt;";
        else if (c == '"')
            out += "&quot;";
        else if (!isControl(c) || (!inAttribute && (c == '\n' || c == '\t')))
            out += c;
        else if (c == '\n' || c == '\t' || c == '\r')
            out += fmt::format("&#{};", static_cast<int>(c));
        else
            refuse(c);
    }
}

} // namespace

void checkWritable(std::string_view name, double value, Range range) {
    if (!std::isfinite(value))
        throw Unwritable{fmt::format("a value of \"{}\" is not a finite number", name)};
    if (!range.contains(value))
        throw Unwritable{fmt::format("a value of \"{}\" is {}, outside the limits of {} to {}",
                                     name, value, range.lowest, range.highest)};
}

Writer::Writer(Syntax syntax, std::ostream* out) : syntax_(syntax), out_(out) {
    if (out && isXml())
        buffer_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
}

void Writer::begin(std::string_view name, Layout layout) {
    open(name, layout, false);
}

void Writer::beginList(const ListName& name, Layout layout) {
    open(isXml() ? name.wrapper : name.array, layout, true);
}

void Writer::open(std::string_view name, Layout layout, bool isList) {
    if (scopes_.size() + 1 >= limits::syntaxDepth)
        throw Unwritable{"its contents are nested too deeply"};
    if (!isXml()) {
        startValue(name);
        buffer_ += isList ? '[' : '{';
        if (!scopes_.empty() && scopes_.back().layout != Layout::Lines)
            layout = Layout::Inline;
        indent_ += ' ';
    } else if (!name.empty()) {
        closeStartTag();
        if (!scopes_.empty() && !afterContent_)
            newLine();
        (buffer_ += '<') += name;
        inStartTag_ = true;
        afterContent_ = false;
        indent_ += ' ';
    }
    scopes_.push_back({name, layout, isList});
}

void Writer::end() {
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    if (isXml() && scope.name.empty())
        return;
    indent_.pop_back();
    if (!isXml()) {
        if (scope.layout != Layout::Inline && scope.count > 0)
            newLine();
        buffer_ += scope.isList ? ']' : '}';
    } else if (inStartTag_) {
        buffer_ += "/>";
    } else {
        if (!afterContent_)
            newLine();
        ((buffer_ += "</") += scope.name) += '>';
    }
    inStartTag_ = afterContent_ = false;
    if (out_ && scopes_.empty())
        buffer_ += '\n';
    if (buffer_.size() > bufferBytes)
        flush();
}

void Writer::startValue(std::string_view name) {
    if (isXml()) {
        ((buffer_ += ' ') += name) += "=\"";
        return;
    }
    if (scopes_.empty())
        return;
    Scope& scope = scopes_.back();
    if (scope.count++ > 0)
        buffer_ += ',';
    if (scope.layout == Layout::Lines || (scope.layout == Layout::Record && scope.count == 2))
        newLine();
    if (!scope.isList) {
        buffer_ += '"';
        escape(name, true);
        buffer_ += "\":";
    }
}

void Writer::closeStartTag() {
    if (inStartTag_)
        buffer_ += '>';
    inStartTag_ = false;
}

void Writer::newLine() {
    (buffer_ += '\n') += indent_;
}

void Writer::escape(std::string_view value, bool inAttribute) {
    if (std::ranges::all_of(value, [](char c) { return isPlain(c); }))
        buffer_ += value;
    else if (findInvalidUtf8(value))
        throw Unwritable{fmt::format("the text {} is not UTF-8", quote(value))};
    else if (isXml())
        appendXml(buffer_, value, inAttribute);
    else
        appendJson(buffer_, value);
}

void Writer::text(std::string_view name, std::string_view value) {
    startValue(name);
    if (!isXml())
        buffer_ += '"';
    escape(value, true);
    buffer_ += '"';
}

void Writer::literal(std::string_view name, std::string_view spelling) {
    startValue(name);
    buffer_ += spelling;
    if (isXml())
        buffer_ += '"';
}

void Writer::number(std::string_view name, double value, Range range) {
    checkWritable(name, value, range);
    if (std::abs(value) < 1e15 && value == static_cast<double>(static_cast<std::int64_t>(value)))
        return integer(name, static_cast<std::int64_t>(value));
    char digits[32];
    // Not in fixed notation, which would spell large values as integers beyond 64 bits.
    const auto format =
        std::abs(value) < 1e15 ? std::chars_format::general : std::chars_format::scientific;
    literal(name, {digits, std::to_chars(digits, std::end(digits), value, format).ptr});
}

void Writer::integer(std::string_view name, std::int64_t value, Range range) {
    checkWritable(name, static_cast<double>(value), range);
    char digits[24];
    literal(name, {digits, std::to_chars(digits, std::end(digits), value).ptr});
}

void Writer::flag(std::string_view name, bool value) {
    if (isXml())
        literal(name, value ? "1" : "0");
    else
        literal(name, value ? "true" : "false");
}

void Writer::colour(std::string_view name, Colour value) {
    text(name, colourText(value));
}

void Writer::content(std::string_view value) {
    closeStartTag();
    escape(value, false);
    afterContent_ = true;
}

void Writer::verbatim(std::string_view spelling) {
    closeStartTag();
    ++scopes_.back().count;
    if (out_ && spelling.size() > bufferBytes) {
        flush();
        send(spelling);
    } else {
        buffer_ += spelling;
    }
}

void Writer::copy(const Node& node) {
    if (node.hasChildren()) {
        open(node.name(), Layout::Inline, node.kind() == Node::Kind::Array);
        for (const Node& child : node.children())
            copy(child);
        end();
    } else if (node.kind() == Node::Kind::Text) {
        content(node.text());
    } else if (node.kind() == Node::Kind::Attribute || node.kind() == Node::Kind::String) {
        text(node.name(), node.text());
    } else {
        literal(node.name(), node.text());
    }
}

void Writer::detach() {
    out_ = nullptr;
    buffer_.clear();
    scopes_.back().count = 1;
}

void Writer::flush() {
    if (!out_)
        return;
    send(buffer_);
    buffer_.clear();
}

void Writer::send(std::string_view bytes) {
    if (!out_->write(bytes.data(), std::ssize(bytes)))
        throw Unwritable{"the output takes no more"};
}

std::string colourText(Colour colour, bool withAlpha) {
    const std::string rgb =
        fmt::format("{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    return withAlpha || colour.alpha != 255 ? fmt::format("#{:02x}{}", colour.alpha, rgb)
                                            : "#" + rgb;
}

} // namespace stile::io
