#include "core/io/loader.h"

#include "core/level/tileset_changes.h"

#include <fmt/core.h>

#include <algorithm>

namespace stile::io {
namespace {

constexpr std::size_t mostNotes = 20;

} // namespace

Error Loader::explain(const std::string& path, BadInput bad) const {
    // XML is parsed in place, so the lines are counted in a fresh copy.
    const std::string text = options_.readFile(path).value_or("");
    // Whatever the parser tripped over first, this is the cause.
    if (const std::size_t marker = text.find("\n<<<<<<< "); marker != std::string::npos)
        bad = {marker + 1, "the file has a merge conflict that is not resolved"};
    const std::string_view before = std::string_view(text).substr(0, bad.offset);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {fmt::format("{}: line {}, column {}: {}", path, std::ranges::count(before, '\n') + 1,
                        before.size() - lineStart + 1, bad.cause)};
}

std::unique_ptr<Document> Loader::parse(const std::string& path, std::string text) const {
    try {
        return std::make_unique<Document>(std::move(text));
    } catch (const BadInput& bad) {
        throw explain(path, bad);
    }
}

std::unique_ptr<Document> Loader::parse(const std::string& path) const {
    Result<std::string> text = options_.readFile(path);
    if (!text)
        throw text.error();
    return parse(path, std::move(*text));
}

void Loader::read(const std::string& path, const Document& document, const Read& reader) {
    try {
        open_.emplace_back(path, &document);
        reader(document.root());
        open_.pop_back();
    } catch (const BadInput& bad) {
        std::string blamed = path;
        for (const auto& [name, open] : open_)
            if (open->holds(bad.node))
                blamed = name;
        throw explain(blamed, bad);
    }
}

void Loader::open(const std::string& path, const Read& reader) {
    read(path, *parse(path), reader);
}

bool Loader::openIfPresent(const std::string& path, const Read& reader) {
    Result<std::string> text = options_.readFile(path);
    if (text)
        read(path, *parse(path, std::move(*text)), reader);
    else
        reportMissing(path, text.error());
    return text.has_value();
}

void Loader::reportMissing(const std::string& path, const Error& error) {
    if (missingPaths_.insert(path).second)
        result_.missing.push_back({path, error.message});
}

void Loader::measure(ImageRef& image, const Node& where) {
    if (image.empty() || !options_.measureImage)
        return;
    const auto [known, isNew] = imageSizes_.try_emplace(image.path);
    if (isNew || image.embedded) {
        const Result<Size> size = options_.measureImage(image);
        if (!size && image.embedded)
            where.refuse(size.error().message);
        if (size)
            known->second = *size;
        else
            reportMissing(image.path, size.error());
    }
    image.size = known->second.value_or(image.size);
    if (std::max(image.size.width, image.size.height) > limits::imageSide)
        where.refuse(fmt::format("the image {} is {} x {} pixels; the limit is {} a side",
                                 image.path, image.size.width, image.size.height,
                                 limits::imageSide));
}

void Loader::reserveCells(std::int64_t count, const Node& where) {
    if ((cells_ += count) > limits::cells)
        where.refuse(fmt::format("the layers hold more than the limit of {} cells", limits::cells));
}

void Loader::note(std::string text) {
    addNote(result_.notes, std::move(text));
}

bool Loader::takesNotes() const {
    return result_.notes.size() <= mostNotes;
}

void Loader::noteUnread(const Node& root, const std::string& path) {
    for (const Node& child : root.children()) {
        if (!child.wasRead() && child.kind() != Node::Kind::Text)
            note(fmt::format("{}: {} in {} is not understood, and will not be saved", path,
                             quote(child.name()),
                             root.name().empty() ? "a list's item" : quote(root.name())));
        else if (child.hasChildren() && !child.wasSkipped())
            noteUnread(child, path);
    }
}

void Loader::followGrowth(Level& level, std::size_t index, int oldColumns) const {
    const Tileset grown = *level.tilesets[index].tileset;
    level.tilesets[index].tileset.edit().image.size.width =
        grown.margin + oldColumns * (grown.tileSize.width + grown.spacing) - grown.spacing;
    // A tileset file that states the new size has had its own ids renumbered already.
    const auto statedColumns = [&] {
        return loadTileset(grown.source, {.readFile = options_.readFile})
            .value_or(Tileset{})
            .sheetSize()
            .width;
    };
    if (!grown.source.empty() && statedColumns() == grown.sheetSize().width)
        replaceTileset(level, index, grown);
    else
        editTileset(level, index, [&](Tileset& tileset) { tileset.image = grown.image; });
}

LoadedLevel Loader::finish(Level level) {
    // From the last, since making room moves the later tilesets' first gids.
    for (std::size_t index = level.tilesets.size(); index-- > 0;)
        if (const auto old = oldColumns_.find(level.tilesets[index].firstGid);
            old != oldColumns_.end())
            followGrowth(level, index, old->second);
    result_.level = std::move(level);
    return std::move(result_);
}

void addNote(Notes& notes, std::string text) {
    if (notes.size() > mostNotes || std::ranges::contains(notes, text))
        return;
    notes.push_back(notes.size() < mostNotes ? std::move(text) : "and there is more of the kind");
}

} // namespace stile::io
