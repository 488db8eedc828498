#include "widgets/dialogs/manual.h"

#include "core/level/fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/files/data_folder.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace stile {
namespace {

constexpr const char* manualName = "manual";
constexpr int pageWidth = 780;

QUrl addressOf(const QString& page) {
    return QUrl::fromLocalFile(toQt(dataPath("docs")) + "/" +
                               (page.isEmpty() ? "README.md" : page));
}

/// As sites that show Markdown spell it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression unused("[^\\w -]",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(unused).replace(' ', '-');
}

/// Qt reads Markdown, but gives headings no anchors, pictures no limit and tables no padding.
class Pages : public QTextBrowser {
public:
    Pages() {
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, &Pages::follow);
        connect(this, &QTextBrowser::sourceChanged, this, &Pages::dress);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        // The examples' sources.
        if (type == QTextDocument::MarkdownResource && !name.path().endsWith(".md"))
            return QByteArray("~~~~\n" + resource.toByteArray() + "\n~~~~\n");
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.width() > pageWidth) {
            picture = picture.scaledToWidth(qRound(pageWidth * devicePixelRatioF()),
                                            Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatioF());
        }
        return picture;
    }

private:
    void follow(const QUrl& link) {
        const QUrl target = source().resolved(link);
        if (target.isLocalFile())
            setSource(target, QTextDocument::MarkdownResource);
        else
            QDesktopServices::openUrl(target);
    }

    void dress(const QUrl& address) {
        document()->setDocumentMargin(16);
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0)
                continue;
            cursor.setPosition(block.position());
            QTextBlockFormat spacing;
            spacing.setTopMargin(18);
            spacing.setBottomMargin(6);
            cursor.mergeBlockFormat(spacing);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(theme().line);
                format.setTopMargin(6);
                format.setBottomMargin(6);
                table->setFormat(format);
            }
        }
        cursor.endEditBlock();
        scrollToAnchor(address.fragment());
    }
};

/// A window of its own, which can go behind the editor while a tutorial is followed.
class Manual : public QWidget {
public:
    explicit Manual(QWidget& window) : QWidget(&window, Qt::Window) {
        setObjectName(manualName);
        setAttribute(Qt::WA_QuitOnClose, false);
        setWindowTitle(Ui::tr("Stile manual"));
        QPushButton* back = textButton(Ui::tr("Back"), {}, [this] { pages_->backward(); });
        back->setEnabled(false);
        connect(pages_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(
            row({back, textButton(Ui::tr("Contents"), {}, [this] { open({}); }), nullptr}));
        layout->addWidget(pages_);
        resize(QSize(pageWidth + 80, 800).boundedTo(screen()->availableSize() - QSize(16, 64)));
    }

    void open(const QString& page) {
        show();
        pages_->setSource(addressOf(page));
        pages_->setFocus();
        raise();
        activateWindow();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Cancel) || event->matches(QKeySequence::Close))
            close();
    }

private:
    Pages* pages_ = new Pages;
};

} // namespace

void showManual(QWidget& window, const QString& page) {
    auto* existing = static_cast<Manual*>(window.findChild<QWidget*>(manualName));
    (existing ? existing : new Manual(window))->open(page);
}

void showTutorial(QWidget& window, View view) {
    showManual(window, "tutorial-" + toQt(fields::viewNames[static_cast<int>(view)]) + ".md");
}

} // namespace stile
