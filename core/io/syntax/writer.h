#pragma once

#include "core/io/syntax/node.h"

#include <iosfwd>

namespace stile::io {

/// Thrown for what a format cannot hold, and when the stream fails. It never leaves core/io.
struct Unwritable {
    std::string cause;
};

/// Throws for a number outside its range, since such a file could not be opened again.
void checkWritable(std::string_view name, double value, Range range);

/// Writes XML or JSON through one set of calls. A value is an attribute in XML, so a part's values
/// come before its own parts. Names are ignored inside a JSON array.
class Writer {
public:
    enum class Syntax { Xml, Json };

    /// How JSON is broken into lines. Whatever is inside the last two stays on one line.
    enum class Layout {
        Lines,
        Record, ///< The first member, the others, and the closing brace: three lines.
        Inline
    };

    /// Without a stream, the text collects for `take`.
    explicit Writer(Syntax syntax, std::ostream* out = nullptr);

    bool isXml() const { return syntax_ == Syntax::Xml; }

    /// `name` must last until `end`.
    void begin(std::string_view name, Layout layout = Layout::Lines);
    void beginList(const ListName& name, Layout layout = Layout::Lines);
    void end();

    void text(std::string_view name, std::string_view value);
    void number(std::string_view name, double value, Range range = {});
    void integer(std::string_view name, std::int64_t value, Range range = {});
    void flag(std::string_view name, bool value);
    void colour(std::string_view name, Colour value);
    /// A value that is already spelled for this syntax, and needs no escaping.
    void literal(std::string_view name, std::string_view spelling);

    /// Text inside an XML element.
    void content(std::string_view value);
    /// Goes into the open element or array as it is.
    void verbatim(std::string_view spelling);
    /// A node and all that is in it, which must be of this syntax.
    void copy(const Node& node);

    /// What starts a line inside the open part.
    std::string_view indent() const { return indent_; }

    /// Has this copy of a writer collect further items of the open list, for `take` and then the
    /// original's `verbatim`. At least one item must come before them.
    void detach();

    void flush();
    std::string take() { return std::move(buffer_); }

private:
    struct Scope {
        std::string_view name; ///< Empty for an XML list without a wrapper.
        Layout layout = Layout::Lines;
        bool isList = false;
        int count = 0;
    };

    void open(std::string_view name, Layout layout, bool isList);
    void startValue(std::string_view name);
    void closeStartTag();
    void newLine();
    void send(std::string_view bytes);
    void escape(std::string_view value, bool inAttribute);

    Syntax syntax_;
    std::ostream* out_;
    std::string buffer_;
    std::string indent_;
    std::vector<Scope> scopes_;
    bool inStartTag_ = false;
    bool afterContent_ = false;
};

/// As #RRGGBB where `colour` is opaque and `withAlpha` is not set, else #AARRGGBB.
std::string colourText(Colour colour, bool withAlpha = false);

} // namespace stile::io
