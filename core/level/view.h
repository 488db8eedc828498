#pragma once

namespace stile {

struct Level;

/// How a level is seen, and so how things move and sort in it.
enum class View { TopDown, Side, Isometric };

/// Some of the views.
struct Views {
    bool topDown = true;
    bool side = true;
    bool isometric = true;

    constexpr bool has(View view) const {
        return view == View::TopDown ? topDown : view == View::Side ? side : isometric;
    }
};

inline constexpr Views sideView{false, true, false};
/// The views in which one walks over a ground and can be above it.
inline constexpr Views groundViews{true, false, true};

/// The `view` property or, without it, what the grid implies.
View viewOf(const Level& level);

} // namespace stile
