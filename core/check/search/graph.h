#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace stile::search {

using NodeId = std::uint32_t;

struct Transition {
    NodeId from;
    NodeId to;
};

/// Edges, arranged for following them.
class Graph {
public:
    enum class Way { Forward, Backward, Both };

    Graph(std::size_t nodes, std::span<const Transition> edges, Way way) : ends_(nodes + 1) {
        const auto forEachArc = [&](auto&& visit) {
            for (const Transition& edge : edges) {
                if (way != Way::Backward)
                    visit(edge.from, edge.to);
                if (way != Way::Forward)
                    visit(edge.to, edge.from);
            }
        };
        forEachArc([&](NodeId from, NodeId) { ++ends_[from]; });
        for (std::size_t i = 1; i < ends_.size(); ++i)
            ends_[i] += ends_[i - 1];
        targets_.resize(ends_.back());
        forEachArc([&](NodeId from, NodeId to) { targets_[--ends_[from]] = to; });
    }

    /// Marks `sources` and all that they lead to, but goes through no node that is marked already.
    void spread(std::vector<NodeId> sources, std::vector<bool>& marked) const {
        while (!sources.empty()) {
            const NodeId node = sources.back();
            sources.pop_back();
            if (marked[node])
                continue;
            marked[node] = true;
            sources.insert(sources.end(), targets_.begin() + ends_[node],
                           targets_.begin() + ends_[node + 1]);
        }
    }

private:
    std::vector<std::uint32_t> ends_; ///< Node n's targets run from `ends_[n]` to `ends_[n + 1]`.
    std::vector<NodeId> targets_;
};

} // namespace stile::search
