#include "tests/core/edit/hand.h"

#include "core/edit/commands/fragment.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/level/vocabulary.h"

#include <gtest/gtest.h>

#include <random>

namespace stile::test {
namespace {

void rename(Document& document, const std::string& name) {
    document.edit("Rename", [&](Level& level) { level.className = name; });
}

TEST(Document, ANoOpMakesNoStep) {
    Document document({});
    rename(document, "");
    EXPECT_EQ(document.undoLabel(), "");
    EXPECT_FALSE(document.modified());
}

TEST(Document, KnowsWhenItIsBackAtWhatWasSaved) {
    Document document({});
    rename(document, "a");
    document.markSaved(document.revision());
    rename(document, "b");
    EXPECT_TRUE(document.modified());
    document.undo();
    EXPECT_FALSE(document.modified());
    document.undo();
    rename(document, "c");
    EXPECT_TRUE(document.modified());
    EXPECT_EQ(document.redoLabel(), "");
}

TEST(Document, AnOvertakenTransactionDoesNothing) {
    Document document({});
    Transaction overtaken = document.begin("First");
    overtaken.update({.className = "dragged"});
    document.edit("Second", [](Level& level) { level.infinite = true; });
    overtaken.update({.className = "late"});
    overtaken.commit();
    EXPECT_TRUE(document.level() == Level{.infinite = true});
    EXPECT_EQ(document.undoLabel(), "Second");
}

TEST(Document, UndoAndRedoBringTheirSelectionsBack) {
    Hand hand(starterLevel(View::TopDown));
    hand.editor.setTool(tools::stair);
    hand.drag({32, 96}, {64, 32});
    const Selection made = hand.editor.selection();
    hand.editor.document().select({});
    for (int round = 0; round < 2; ++round) {
        hand.editor.document().undo();
        EXPECT_TRUE(hand.editor.selection().objects.empty());
        hand.editor.document().redo();
        EXPECT_TRUE(hand.editor.selection() == made);
    }
}

/// Uses every tool and command at random.
class Monkey {
public:
    Monkey(View view, unsigned seed) : hand(starterLevel(view)), random_(seed) {}

    void chooseTool() {
        const Tool& tool = *allTools()[below(allTools().size())];
        hand.editor.setTool(tool.views.has(viewOf(hand.level())) ? tool : tools::select);
        hand.editor.setOptions([&](ToolOptions& options) {
            options.stamp.edit() = {{2, 1}, {Cell{1 + below(40)}, Cell{1 + below(40)}}};
            options.random = below(4) == 0;
            options.prop = {hand.level().tilesets[1].firstGid + below(10)};
            options.terrain = {0, 0, static_cast<std::uint8_t>(1 + below(2))};
            options.kind = &vocabulary().kinds[below(vocabulary().kinds.size())];
            options.shape = std::array{Shape::Rectangle, Shape::Ellipse, Shape::Point,
                                       Shape::Polygon, Shape::Polyline}[below(5)];
            options.floor = viewOf(hand.level()) != View::Side && below(5) == 0 ? 32 : 0;
        });
        hand.keys = {.button = below(8) == 0 ? Button::Right : Button::Left,
                     .shift = below(5) == 0,
                     .ctrl = below(5) == 0,
                     .alt = below(8) == 0};
    }

    /// Leaves the gesture open.
    void beginDrag() {
        const Rect map = hand.level().grid.pixelBounds(hand.level().grid.cells()).grown(16);
        const Vec2 from =
            map.min + Affine::scaling(map.size() / 100)({1.0 * below(100), 1.0 * below(100)});
        hand.editor.press(hand.at(from));
        hand.editor.move(hand.at(from + Vec2{below(120) - 60.0, below(120) - 60.0}));
    }

    void command() {
        const ToolOptions options = hand.editor.options();
        hand.editor.document().edit("Command", [&](Level& level, Selection& selection) {
            switch (below(8)) {
            case 0:
                return eraseSelection(level, std::exchange(selection, {}), options.layer);
            case 1:
                return turnObjects(level, selection, static_cast<Turn>(below(4)));
            case 2:
                return alignObjects(level, selection, static_cast<Edge>(below(6)));
            case 3:
                return restackObjects(level, selection, below(2) == 0);
            case 4:
                return shiftLayer(level, options.layer, below(2) == 0);
            case 5:
                return resizeLevel(level, {30 + static_cast<int>(below(10)), 20},
                                   {static_cast<int>(below(3)) - 1, 0});
            default:
                if (selection.objects.size() < 4)
                    selection = pasteObjects(level, copyFragment(level, selection, options),
                                             options, {100, 100});
            }
        });
    }

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(random_() % limit); }

    Hand hand;

private:
    std::mt19937 random_;
};

class RandomEdits : public testing::TestWithParam<View> {};

TEST_P(RandomEdits, AllUndoAndAllRedo) {
    // Over the three views, more than 10,000.
    constexpr std::size_t edits = 3400;
    Monkey monkey(GetParam(), 7);
    Document& document = monkey.hand.editor.document();
    std::vector<Level> states{document.level()};
    while (states.size() <= edits) {
        const Document::Revision before = document.revision();
        if (monkey.below(6) == 0) {
            monkey.command();
        } else {
            monkey.chooseTool();
            monkey.beginDrag();
            monkey.hand.editor.finish();
        }
        if (document.revision() != before)
            states.push_back(document.level());
        ASSERT_TRUE(document.level() == states.back());
    }
    for (std::size_t i = edits; i-- > 0;) {
        document.undo();
        ASSERT_TRUE(document.level() == states[i]) << i;
    }
    EXPECT_FALSE(document.modified());
    for (std::size_t i = 1; i <= edits; ++i) {
        document.redo();
        ASSERT_TRUE(document.level() == states[i]) << i;
    }
}

TEST_P(RandomEdits, ACancelledDragLeavesNoTrace) {
    Monkey monkey(GetParam(), 8);
    Editor& editor = monkey.hand.editor;
    for (int i = 0; i < 400; ++i) {
        monkey.chooseTool();
        const Level level = editor.level();
        const Selection selection = editor.selection();
        const ToolOptions options = editor.options();
        const Document::Revision revision = editor.document().revision();
        monkey.beginDrag();
        if (i % 2 == 0) {
            editor.finish();
            continue;
        }
        editor.cancel();
        ASSERT_TRUE(editor.level() == level && editor.selection() == selection &&
                    editor.options() == options)
            << editor.tool().name;
        ASSERT_EQ(editor.document().revision(), revision);
    }
}

INSTANTIATE_TEST_SUITE_P(Views, RandomEdits,
                         testing::Values(View::TopDown, View::Side, View::Isometric),
                         [](const auto& view) { return std::to_string(view.index); });

} // namespace
} // namespace stile::test
