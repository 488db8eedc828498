#include "tests/app/driver/user.h"

#include "widgets/common/text.h"
#include "widgets/dialogs/manual.h"
#include "widgets/files/data_folder.h"

#include <QDir>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

class Manual : public testing::Test {
protected:
    QTextBrowser& pages() { return *user.window().findChild<QTextBrowser*>(); }
    std::string page() { return pages().source().fileName().toStdString(); }

    std::vector<QTextCharFormat> formatsOnPage() {
        std::vector<QTextCharFormat> formats;
        for (QTextBlock block = pages().document()->begin(); block.isValid(); block = block.next())
            for (auto part = block.begin(); !part.atEnd(); ++part)
                formats.push_back(part.fragment().charFormat());
        return formats;
    }

    User user;
};

TEST_F(Manual, OpensAtTheContentsFollowsLinksAndGoesBack) {
    user.press("F1");
    EXPECT_EQ(page(), "README.md");
    EXPECT_FALSE(pages().document()->isEmpty());
    Q_EMIT pages().anchorClicked(QUrl("editor.md#saving-and-exporting"));
    EXPECT_EQ(page(), "editor.md");
    EXPECT_GT(pages().verticalScrollBar()->value(), 0);
    user.clickButton("Back");
    EXPECT_EQ(page(), "README.md");
}

TEST_F(Manual, ShowsTheExamplesAsTheyAreWritten) {
    user.press("F1");
    Q_EMIT pages().anchorClicked(QUrl("examples/sdl/game.cpp"));
    EXPECT_EQ(pages().toPlainText().simplified().toStdString(),
              toQt(readFile(sourcePath("docs/examples/sdl/game.cpp"))).simplified().toStdString());
}

TEST_F(Manual, TheWelcomePageOffersTheTutorials) {
    for (const char* name : {"Top-down tutorial", "Side view tutorial", "Isometric tutorial"}) {
        user.clickButton(name);
        EXPECT_TRUE(page().starts_with("tutorial-"));
        EXPECT_FALSE(pages().document()->isEmpty()) << page();
    }
}

TEST_F(Manual, EveryLinkLeadsSomewhereAndEveryPictureFits) {
    QSet<QUrl> places;
    QSet<QUrl> links;
    for (const QString& name : QDir(toQt(dataPath("docs"))).entryList({"*.md"})) {
        showManual(user.window(), name);
        const QUrl here = pages().source();
        for (const QTextCharFormat& format : formatsOnPage()) {
            for (const QString& anchor : format.anchorNames())
                places << here.resolved(QUrl("#" + anchor));
            if (!format.anchorHref().isEmpty())
                links << here.resolved(format.anchorHref());
            if (!format.isImageFormat())
                continue;
            const QString image = format.toImageFormat().name();
            const auto picture =
                pages().document()->resource(QTextDocument::ImageResource, image).value<QImage>();
            EXPECT_FALSE(picture.isNull()) << image.toStdString();
            EXPECT_LT(picture.width(), 800) << image.toStdString();
        }
    }
    EXPECT_GT(links.size(), 10);
    for (const QUrl& link : links)
        EXPECT_TRUE(
            !link.isLocalFile() ||
            (link.hasFragment() ? places.contains(link) : QFileInfo(link.toLocalFile()).isFile()))
            << link.toString().toStdString();
}

} // namespace
} // namespace stile::test
