#include "core/check/search/explorer.h"

#include "core/check/search/graph.h"
#include "core/check/search/moves.h"

#include <deque>

namespace stile::search {
namespace {

struct KeyHash {
    std::size_t operator()(const Key& key) const noexcept {
        std::uint64_t hash = key.stage;
        for (const std::int32_t part : {key.manner, key.cell.y, key.cell.x})
            hash = hash * 0x9e3779b97f4a7c15 + static_cast<std::uint32_t>(part);
        return hash;
    }
};

/// Nodes that wait for their moves to be tried, the least rank first.
class Queue {
public:
    bool empty() const { return entries_.empty(); }
    void clear() { entries_.clear(); }

    void push(NodeId node, double rank) {
        entries_.emplace_back(rank, node);
        std::push_heap(entries_.begin(), entries_.end(), std::greater<>());
    }
    NodeId pop() {
        std::pop_heap(entries_.begin(), entries_.end(), std::greater<>());
        const NodeId node = entries_.back().second;
        entries_.pop_back();
        return node;
    }
    template <class Rank>
    void rerank(Rank&& rank) {
        for (auto& entry : entries_)
            entry.first = rank(entry.second);
        std::make_heap(entries_.begin(), entries_.end(), std::greater<>());
    }

private:
    std::vector<std::pair<double, NodeId>> entries_;
};

class Explorer {
public:
    Explorer(Course& course, const SearchOptions& options)
        : course_(course), options_(options),
          moves_(course.tuning().view == View::Side ? platformerMoves(course)
                                                    : walkerMoves(course)) {
        reach_.spacing = cellSizeOf(course.tuning());
        for (const ObjectId id : course.field().everything().roles)
            if (const auto* trigger = course.field().find<Trigger>(id);
                trigger && trigger->effect == Trigger::Effect::Goal)
                reach_.goals.push_back({id});
        entered_.resize(reach_.goals.size());
        course.onGoal = [this](const Trial& trial, ObjectId goal, bool feetInside) {
            meetGoal(trial, goal, feetInside);
        };
    }

    Reach run(int waitTicks) {
        begin(waitTicks);
        work([] { return false; });
        for (NodeId node = 0; node < nodes_.size(); ++node)
            fine_.push(node, awayFromTarget(node));
        refinesAll_ = true;
        work([&] { return target_ || options_.everywhere; });
        refinesAll_ = false;
        const auto isReachable = [](const Reach::Goal& goal) { return !goal.route.empty(); };
        if (std::ranges::any_of(reach_.goals, isReachable))
            findTraps();

        if (reach_.ranOut)
            reach_.doubt = "the search ran out of budget";
        else if (moves_->missedTimings)
            reach_.doubt = "not every timing of the moving platforms was tried";
        for (Reach::Goal& goal : reach_.goals)
            goal.verdict = isReachable(goal) ? Verdict::Reachable : Verdict::Unreachable;
        reach_.ticksSpent = course_.ticksSpent;
        course_.onGoal = nullptr;
        return std::move(reach_);
    }

private:
    /// What the search keeps of a place besides what it reports.
    struct Node {
        Traveller state;
        bool coarse = false;
        bool tight = false;
        bool refined = false;
    };

    void begin(int waitTicks) {
        aim();
        add(Trial{course_.start()}, true);
        Trial trial{course_.start()};
        for (int tick = 0; tick < std::max(waitTicks, 1); ++tick)
            course_.step(trial, {});
        // The spawn itself has no moves but this one.
        coarse_.clear();
        nodes_.front().refined = true;
        follow(trial, Grain::Coarse);
    }

    /// Tries the coarse moves everywhere, and the fine ones while `refining()`.
    template <class Refining>
    void work(Refining&& refining) {
        while (!coarse_.empty() || (!fine_.empty() && refining())) {
            reach_.ranOut = course_.ticksSpent > options_.budget || options_.isCancelled();
            if (reach_.ranOut)
                return;
            if (!hurried_ && course_.ticksSpent > options_.budget / 4) {
                hurried_ = true;
                aim();
            }
            const Grain grain = coarse_.empty() ? Grain::Fine : Grain::Coarse;
            current_ = (grain == Grain::Fine ? fine_ : coarse_).pop();
            Node& node = nodes_[current_];
            ends_.clear();
            if (grain == Grain::Coarse)
                node.tight = moves_->tryCoarse(node.state, ends_);
            else if (!std::exchange(node.refined, true))
                moves_->tryFine(node.state, node.tight, ends_);
            for (const Trial& end : ends_)
                follow(end, grain);
        }
    }

    double awayFromTarget(NodeId node) const {
        return target_ ? distance(nodes_[node].state.feet(), *target_) : 0;
    }

    /// The earliest first, which gives short routes. Where the budget may not cover the level, the
    /// search heads for a goal instead.
    double rankOf(NodeId node) const {
        return hurried_ && target_ ? awayFromTarget(node) : nodes_[node].state.tick;
    }

    void aim() {
        const auto next = std::ranges::find_if(
            reach_.goals, [](const Reach::Goal& goal) { return goal.route.empty(); });
        target_.reset();
        if (next != reach_.goals.end())
            target_ = course_.field().find<Trigger>(next->object)->place.feet;
        coarse_.rerank([&](NodeId node) { return rankOf(node); });
        fine_.rerank([&](NodeId node) { return awayFromTarget(node); });
    }

    /// A route that ends with the feet in the goal replaces one that only brushes it.
    void meetGoal(const Trial& trial, ObjectId id, bool feetInside) {
        if (exits_.empty() || exits_.back() != current_)
            exits_.push_back(current_);
        const auto goal = std::ranges::partition_point(
            reach_.goals, [&](const Reach::Goal& g) { return g.object < id; });
        const auto index = static_cast<std::size_t>(goal - reach_.goals.begin());
        const bool first = goal->route.empty();
        if (!first && (entered_[index] || !feetInside))
            return;
        entered_[index] = feetInside;
        goal->route = reach_.inputsTo(current_);
        for (const Stretch& stretch : trial.inputs())
            goal->route.insert(goal->route.end(), stretch.ticks, stretch.input);
        if (first)
            aim();
    }

    NodeId add(const Trial& end, bool coarse) {
        const auto id = static_cast<NodeId>(nodes_.size());
        nodes_.push_back({end.at, coarse});
        reach_.stretches.insert(reach_.stretches.end(), end.inputs().begin(), end.inputs().end());
        reach_.places.push_back({.feet = end.at.feet(),
                                 .elevation = elevationOf(end.at.motion),
                                 .standing = end.at.supported(),
                                 .parent = current_,
                                 .inputsEnd = static_cast<std::uint32_t>(reach_.stretches.size())});
        if (coarse || end.at.supported())
            coarse_.push(id, rankOf(id));
        if (!coarse || refinesAll_)
            fine_.push(id, awayFromTarget(id));
        return id;
    }

    void follow(const Trial& end, Grain grain) {
        if (end.strayed) {
            exits_.push_back(current_);
            return;
        }
        const auto findOrAdd = [&](Grain kind) {
            const auto [entry, isNew] = (kind == Grain::Fine ? fineKeys_ : coarseKeys_)
                                            .try_emplace(moves_->keyOf(end, kind));
            if (isNew)
                entry->second = add(end, kind == Grain::Coarse);
            return entry->second;
        };
        const std::size_t known = nodes_.size();
        const bool steering = grain == Grain::Fine && !end.at.supported();
        NodeId next = findOrAdd(steering ? Grain::Fine : Grain::Coarse);
        if (end.fine && !steering && next < known)
            next = findOrAdd(Grain::Fine);
        if (next != current_ && !end.metGoal)
            edges_.push_back({current_, next});
    }

    /// The nodes that can be come to without meeting a goal, and from which none can be reached.
    /// Where a player ends up after a goal is nobody's concern.
    std::vector<bool> findDoomed() const {
        std::vector<bool> safe(nodes_.size());
        Graph(nodes_.size(), edges_, Graph::Way::Backward).spread(exits_, safe);
        const Graph onward(nodes_.size(), edges_, Graph::Way::Forward);
        std::vector<bool> beforeGoal(nodes_.size());
        onward.spread({0}, beforeGoal);
        // A fine node that seems to lead nowhere may only be one whose moves were not needed.
        std::vector<NodeId> sources;
        for (NodeId node = 0; node < nodes_.size(); ++node)
            if (!safe[node] && beforeGoal[node] && nodes_[node].coarse)
                sources.push_back(node);
        std::vector<bool> doomed(nodes_.size());
        onward.spread(std::move(sources), doomed);
        return doomed;
    }

    void findTraps() {
        std::vector<bool> doomed;
        for (bool unsure = true; unsure && !reach_.ranOut;) {
            doomed = findDoomed();
            fine_.clear();
            for (NodeId node = 0; node < nodes_.size(); ++node)
                if (doomed[node] && !nodes_[node].refined)
                    fine_.push(node, 0);
            unsure = !fine_.empty();
            work([] { return true; });
        }
        if (reach_.ranOut)
            return;
        const Graph joined(nodes_.size(), edges_, Graph::Way::Both);
        std::vector<bool> seen = doomed;
        seen.flip();
        for (NodeId node = 0; node < nodes_.size(); ++node) {
            reach_.places[node].trapped = doomed[node];
            if (!seen[node] && reach_.places[node].standing) {
                reach_.traps.push_back(node);
                joined.spread({node}, seen);
            }
        }
    }

    Course& course_;
    const SearchOptions& options_;
    std::unique_ptr<Moves> moves_;
    Reach reach_;
    std::vector<bool> entered_; ///< For each goal, whether its route ends with the feet inside.
    std::deque<Node> nodes_;    ///< One for each of the reach's places.
    std::unordered_map<Key, NodeId, KeyHash> coarseKeys_;
    std::unordered_map<Key, NodeId, KeyHash> fineKeys_;
    std::vector<Transition> edges_; ///< Of the moves that meet no goal.
    std::vector<NodeId> exits_; ///< Nodes with a move that meets a goal, or that was not followed.
    Queue coarse_;
    Queue fine_;
    NodeId current_ = 0;
    std::vector<Trial> ends_;
    std::optional<Vec2> target_; ///< A goal that has not been reached.
    bool hurried_ = false;
    bool refinesAll_ = false;
};

} // namespace

Reach explore(Course& course, int waitTicks, const SearchOptions& options) {
    return Explorer(course, options).run(waitTicks);
}

} // namespace stile::search
