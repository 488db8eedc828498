#pragma once

#include "core/io/level_file.h"
#include "core/io/syntax/document.h"

#include <atomic>
#include <set>

namespace stile::io {

/// What the files of one level share while they are read. Throws Error, and is of no use after.
class Loader {
public:
    explicit Loader(const LoadOptions& options) : options_(options) {}

    using Read = std::function<void(const Node& root)>;

    /// These give a BadInput the name of its file and a line.
    std::unique_ptr<Document> parse(const std::string& path) const;
    void read(const std::string& path, const Document& document, const Read& reader);
    /// Does both.
    void open(const std::string& path, const Read& reader);
    /// The same for a file that the level can do without. False if it is missing.
    bool openIfPresent(const std::string& path, const Read& reader);

    /// Gives `image` its real size, or reports it as missing. `where` is blamed if it is too large.
    void measure(ImageRef& image, const Node& where);

    /// Counts cells against the limit, before they are allocated. Safe on any thread.
    void reserveCells(std::int64_t count, const Node& where);

    /// A sheet has more columns than the level's tiles are numbered for. `finish` renumbers them.
    void noteGrowth(std::uint32_t firstGid, int oldColumns) { oldColumns_[firstGid] = oldColumns; }
    void noteRenumbering(ObjectId given, ObjectId stated) { result_.renumbered[given] = stated; }
    void note(std::string text);
    /// Not once there are more than anyone would read.
    bool takesNotes() const;
    /// Notes the first few things in the open file that no reader took.
    void noteUnread(const Node& root, const std::string& path);

    LoadedLevel finish(Level level);

private:
    std::unique_ptr<Document> parse(const std::string& path, std::string text) const;
    Error explain(const std::string& path, BadInput bad) const;
    void reportMissing(const std::string& path, const Error& error);
    void followGrowth(Level& level, std::size_t index, int oldColumns) const;

    const LoadOptions& options_;
    std::vector<std::pair<std::string, const Document*>> open_;
    std::map<std::string, std::optional<Size>> imageSizes_;
    std::set<std::string> missingPaths_;
    std::map<std::uint32_t, int> oldColumns_; ///< By first gid.
    std::atomic<std::int64_t> cells_ = 0;
    LoadedLevel result_;
};

/// Adds `text` unless it is there already or the list is too long for anyone to read.
void addNote(Notes& notes, std::string text);

} // namespace stile::io
