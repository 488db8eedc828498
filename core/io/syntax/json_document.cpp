#include "core/base/text.h"
#include "core/io/syntax/document.h"

#include <simdjson.h>

namespace stile::io {
namespace {

namespace json = simdjson::ondemand;

static_assert(Document::padding >= simdjson::SIMDJSON_PADDING);

constexpr const char* cutOff = "the JSON ends too early: the file is cut off";

/// simdjson finds these faults in a first pass that keeps no positions.
BadInput locateBadString(std::string_view text) {
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            inString = !inString;
        else if (inString && static_cast<unsigned char>(text[at]) < ' ')
            return {at, "a string lacks its closing quote, or holds a raw control character"};
    }
    return {text.size(), cutOff};
}

bool holdsCells(std::string_view name, const char* bracket) {
    if (name != "data" && name != "intGridCsv" && name != "rows")
        return false;
    const char first = bracket[1 + std::strspn(bracket + 1, " \t\r\n")];
    return name == "rows" ? first == '"' : first >= '0' && first <= '9';
}

} // namespace

class Document::JsonBuilder {
public:
    JsonBuilder(Document& document, json::document& source, Cells cells)
        : document_(document), source_(source), cells_(cells) {}

    void addRoot() {
        add(take(source_.get_value()), {}, 1);
        if (source_.current_location().error() == simdjson::SUCCESS)
            throw BadInput{position(), "there is more after the end of the JSON"};
    }

private:
    std::size_t offsetOf(const char* at) const {
        return static_cast<std::size_t>(at - document_.text_.data());
    }

    std::size_t position() {
        const char* at = nullptr;
        return source_.current_location().get(at) ? document_.text_.size() : offsetOf(at);
    }

    template <class T>
    T take(simdjson::simdjson_result<T> result) {
        if (result.error() == simdjson::SUCCESS)
            return std::move(result).value_unsafe();
        if (result.error() == simdjson::INCOMPLETE_ARRAY_OR_OBJECT ||
            position() >= document_.text_.size())
            throw BadInput{document_.text_.size(), cutOff};
        if (result.error() == simdjson::STRING_ERROR)
            throw BadInput{position(), "a string has a backslash that starts no escape"};
        throw BadInput{position(), "the JSON is not well formed: look for a missing or extra "
                                   "comma, colon, quote or bracket"};
    }

    void add(json::value value, std::string_view name, int depth) {
        const std::string_view token = value.raw_json_token();
        const std::size_t offset = offsetOf(token.data());
        if (offset >= document_.text_.size())
            throw BadInput{offset, cutOff};
        checkDepth(depth, offset);
        const std::size_t first = document_.pending_.size();
        switch (take(value.type())) {
        case json::json_type::object:
            for (auto member : take(value.get_object())) {
                json::field field = take(member);
                const std::string_view key = take(field.unescaped_key());
                add(field.value(), key, depth + 1);
            }
            return document_.add({Node::Kind::Object, name, offset, document_.settle(first)});
        case json::json_type::array:
            if (cells_ == Cells::Packed && holdsCells(name, token.data()))
                return document_.add({Node::Kind::Packed, name, offset,
                                      trimmed(take(take(value.get_array()).raw_json()))});
            for (auto item : take(value.get_array()))
                add(take(item), {}, depth + 1);
            return document_.add({Node::Kind::Array, name, offset, document_.settle(first)});
        case json::json_type::string:
            return document_.add({Node::Kind::String, name, offset, take(value.get_string())});
        default:
            return addWord(value, name, offset, trimmed(token));
        }
    }

    void addWord(json::value& value, std::string_view name, std::size_t offset,
                 std::string_view word) {
        Node::Kind kind = Node::Kind::Number;
        if (word == "true" || word == "false")
            kind = Node::Kind::Boolean;
        else if (word == "null")
            kind = Node::Kind::Null;
        else if (value.get_double().error())
            throw BadInput{offset, quote(word) + " is not a JSON value"};
        document_.add({kind, name, offset, word});
    }

    Document& document_;
    json::document& source_;
    Cells cells_;
};

void Document::parseJson(std::size_t start, Cells cells) {
    const std::size_t size = text_.size();
    text_.append(padding, '\0').resize(size);
    const auto parser = std::make_shared<json::parser>();
    parser_ = parser;
    json::document source;
    const simdjson::error_code error =
        parser->iterate(text_.data() + start, size - start, size - start + padding).get(source);
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error == simdjson::UTF8_ERROR)
        throw BadInput{findInvalidUtf8(text_).value_or(0), "the text is not UTF-8"};
    if (error)
        throw locateBadString(text_);
    JsonBuilder(*this, source, cells).addRoot();
}

std::optional<std::size_t> findInvalidUtf8(std::string_view text) {
    if (simdjson::validate_utf8(text))
        return std::nullopt;
    for (std::size_t start = 0;;) {
        const std::size_t end = text.find('\n', start);
        if (end == std::string_view::npos ||
            !simdjson::validate_utf8(text.substr(start, end - start)))
            return start;
        start = end + 1;
    }
}

} // namespace stile::io
