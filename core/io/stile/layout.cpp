#include "core/io/stile/layout.h"

#include "core/base/parallel.h"

#include <fmt/core.h>

#include <tuple>

namespace stile::io {
namespace {

constexpr ListName counterList{"counters", "counter"};
constexpr std::string_view lastLandmark = "end";

/// One axis of the areas that a layer's objects are sorted into. Beyond the grid they repeat.
class AreaAxis {
public:
    AreaAxis(int cells, int cellSize)
        : count_(std::clamp((cells + 2) / 3, 4, 16)),
          size_(static_cast<double>(std::max(1, (cells + count_ - 1) / count_)) * cellSize) {}

    int count() const { return count_; }
    int at(double position) const {
        return (floorToInt(position / size_) % count_ + count_) % count_;
    }

private:
    int count_;
    double size_;
};

struct Entry {
    ObjectId id;
    Vec2 position;
    const Object* object;
    std::optional<ObjectId> after;
};

/// Objects are drawn by rising id unless they say otherwise. This leaves the longest rising run of
/// `entries` as it is, and has each of the others name the object before it.
void markOutOfOrder(std::vector<Entry>& entries) {
    const auto byId = [](const Entry& a, const Entry& b) { return a.id < b.id; };
    if (std::ranges::is_sorted(entries, byId))
        return;
    constexpr auto none = static_cast<std::size_t>(-1);
    std::vector<std::size_t> ends; // The last entry of the best run of each length.
    std::vector<std::size_t> before(entries.size(), none);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto place = std::ranges::partition_point(
            ends, [&](std::size_t end) { return byId(entries[end], entries[i]); });
        if (place != ends.begin())
            before[i] = *(place - 1);
        if (place == ends.end())
            ends.push_back(i);
        else
            *place = i;
        entries[i].after = i == 0 ? ObjectId::None : entries[i - 1].id;
    }
    for (std::size_t i = ends.back(); i != none; i = before[i])
        entries[i].after.reset();
}

} // namespace

bool readStileHeader(const Node& root) {
    const auto isMark = [](const Node& child) {
        return child.name() == "format" && child.kind() == Node::Kind::String &&
               child.text() == "stile";
    };
    if (std::ranges::none_of(root.children(), isMark))
        return false;
    root.skip({"format"});
    const Node& version = root.required("version");
    if (const std::int64_t number = version.integer({1, limits::id}); number > stileVersion)
        version.refuse(
            fmt::format("this file is in version {} of the .stile format, and this Stile "
                        "reads up to version {}; open it with a newer Stile",
                        number, stileVersion));
    root.required("layers");
    return true;
}

void beginStileFile(Target& out) {
    out.begin("");
    out.text("format", "stile");
    out.integer("version", stileVersion);
}

NextIds readNextIds(const Node& node) {
    const auto read = [&](std::string_view name) {
        return static_cast<std::uint32_t>(std::max(1, node.integer(name, 1, ranges::id)));
    };
    return {read("nextlayerid"), read("nextobjectid")};
}

NextIds readCounters(const Node& root) {
    NextIds highest;
    std::vector<const Node*> counters = root.list(counterList);
    dropLandmarks(counters);
    for (const Node* counter : counters) {
        const NextIds next = readNextIds(*counter);
        highest = {std::max(highest.layer, next.layer), std::max(highest.object, next.object)};
    }
    return highest;
}

void writeCounters(Target& out, const Level& level) {
    NextIds implied;
    forEachLayer(level.layers, [&](const Layer& layer) {
        implied.layer = std::max(implied.layer, toNumber(layer.id) + 1);
        if (const auto* content = layer.as<ObjectLayer>())
            for (const Object& object : content->objects)
                implied.object = std::max(implied.object, toNumber(object.id) + 1);
    });
    constexpr std::uint32_t slots = 8;
    const auto write = [&](std::string_view name, std::uint32_t next, std::uint32_t least) {
        for (std::uint32_t slot = 0; slot < slots; ++slot) {
            out.text("", fmt::format("{} {}", name, slot));
            if (next > least && next % slots == slot) {
                out.begin(counterList.item, Writer::Layout::Inline);
                out.integer(fmt::format("next{}id", name), next, ranges::id);
                out.end();
            }
        }
    };
    out.beginList(counterList);
    write("layer", level.nextLayerId, implied.layer);
    write("object", level.nextObjectId, implied.object);
    out.text("", lastLandmark);
    out.end();
}

void dropLandmarks(std::vector<const Node*>& items) {
    std::erase_if(items, [](const Node* item) { return item->kind() == Node::Kind::String; });
}

std::vector<std::size_t> drawOrderOf(const std::vector<const Node*>& objects) {
    constexpr int byId = -1;
    struct Stated {
        int id;
        int after;
        std::size_t index;
        bool placed = false;
    };
    std::vector<Stated> all;
    std::multimap<int, std::size_t> followers;
    for (const Node* node : objects)
        all.push_back({node->integer("id", 0, ranges::id), node->integer("after", byId, ranges::id),
                       all.size()});
    std::ranges::stable_sort(all, [](const Stated& a, const Stated& b) { return a.id < b.id; });
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all[i].after != byId)
            followers.emplace(all[i].after, i);

    std::vector<std::size_t> order;
    std::vector<std::size_t> waiting;
    const auto callFollowersOf = [&](int id) {
        const auto [first, last] = followers.equal_range(id);
        for (auto follower = last; follower != first;)
            waiting.push_back((--follower)->second);
        followers.erase(first, last);
    };
    const auto placeWaiting = [&] {
        while (!waiting.empty()) {
            Stated& next = all[waiting.back()];
            waiting.pop_back();
            if (!std::exchange(next.placed, true)) {
                order.push_back(next.index);
                callFollowersOf(next.id);
            }
        }
    };
    callFollowersOf(0);
    placeWaiting();
    // A merge can leave an object after one that is gone, or two after each other. They go on top.
    for (const bool strays : {false, true}) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (strays || all[i].after == byId) {
                waiting.push_back(i);
                placeWaiting();
            }
        }
    }
    return order;
}

void writeObjectsByPlace(Target& out, const ObjectList& objects, const Grid& grid) {
    const bool isometric = grid.orientation == Orientation::Isometric;
    const AreaAxis across(grid.size.width, isometric ? grid.tileSize.height : grid.tileSize.width);
    const AreaAxis down(grid.size.height, grid.tileSize.height);
    std::vector<Entry> entries;
    entries.reserve(objects.size());
    for (const Object& object : objects) {
        const Vec2 at = object.position;
        checkWritable("x", at.x, ranges::pixels);
        checkWritable("y", at.y, ranges::pixels);
        entries.push_back({object.id, at, &object, {}});
    }
    markOutOfOrder(entries);
    std::vector<std::vector<Entry>> areas(static_cast<std::size_t>(across.count()) * down.count());
    for (const Entry& entry : entries)
        areas[down.at(entry.position.y) * across.count() + across.at(entry.position.x)].push_back(
            entry);

    Target blank = out;
    blank.detach();
    const auto spell = [&](std::size_t index) {
        std::vector<Entry>& area = areas[index];
        std::ranges::sort(area, [](const Entry& a, const Entry& b) {
            return std::tie(a.position.y, a.position.x, a.id) <
                   std::tie(b.position.y, b.position.x, b.id);
        });
        Target piece = blank;
        for (const Entry& entry : area)
            writeObject(piece, *entry.object, entry.after);
        return piece.take();
    };
    streamInOrder(areas.size(), spell, [&](std::size_t index, const std::string& text) {
        out.text("", fmt::format("area {},{}", index % across.count(), index / across.count()));
        out.verbatim(text);
    });
    out.text("", lastLandmark);
}

} // namespace stile::io
