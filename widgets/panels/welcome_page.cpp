#include "widgets/panels/welcome_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/view_names.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace stile {
namespace {

constexpr QSize sampleSize(248, 150);

struct ViewCard {
    View view;
    const char* sample;
    const char* tutorial;
    Vec2 bestPart; ///< Of the sample, as shares of its width and height.
};

constexpr ViewCard viewCards[] = {
    {View::TopDown, "Hill village, from above", "Top-down tutorial", {0.36, 0.34}},
    {View::Side, "Rolling hills, from the side", "Side view tutorial", {0.36, 0.55}},
    {View::Isometric, "Railway town, isometric", "Isometric tutorial", {0.53, 0.38}}};

QImage pictureOfSample(const std::string& path, Vec2 bestPart, QSize size) {
    const auto loaded = openLevel(path);
    if (!loaded)
        return {};
    const Level& level = loaded->level;
    const Rect bounds = level.grid.pixelBounds(level.cellBounds());
    const Vec2 centre = bounds.min + Affine::scaling(bestPart)(bounds.size());
    const Vec2 half = toVec(Size{sampleSize.width(), sampleSize.height()}) * 0.8;
    const IntRect part = IntRect::covering({centre - half, centre + half});
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(toQt(level.background.value_or(Colour{}.withAlpha(0))));
    QPainter(&picture).drawImage(
        0, 0,
        pictureOf(level, toRect(part), part.size())
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return picture;
}

QLabel* sized(QLabel* label, double scale, bool bold) {
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

} // namespace

WelcomePage::WelcomePage(Commands commands)
    : commands_(std::move(commands)), recent_(new QVBoxLayout) {
    setObjectName("welcome");
    auto* logo = new QLabel;
    logo->setPixmap(icon("stile").pixmap(QSize(56, 56), devicePixelRatioF()));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(sized(plainLabel("Stile"), 2.2, true));
    titles->addWidget(plainLabel(
        Ui::tr("Draw a level with stairs, slopes and height in it, and press F5 to walk it."),
        "faint"));
    QPushButton* open =
        textButton(Ui::tr("Open a level…"), Ui::tr("Stile, Tiled or LDtk"), commands_.browse);
    open->setProperty("primary", true);
    open->setMinimumHeight(34);
    QBoxLayout* header = row({logo});
    header->setSpacing(14);
    header->addLayout(titles, 1);
    header->addWidget(open);

    QBoxLayout* fresh = row({});
    QBoxLayout* samples = row({});
    QBoxLayout* tutorials = row({});
    for (const ViewCard& each : viewCards) {
        QToolButton* create =
            card(icon(nameOf(each.view).icon), {32, 32}, translated(nameOf(each.view).label));
        connect(create, &QToolButton::clicked, this,
                [this, &each] { commands_.create(each.view); });
        fresh->addWidget(create, 1);
        QPixmap blank(sampleSize);
        blank.fill(Qt::transparent);
        samples_.push_back(card(blank, sampleSize, translated(each.sample)));
        samples_.back()->setObjectName(QString("sample-") + nameOf(each.view).icon);
        connect(samples_.back(), &QToolButton::clicked, this,
                [this, &each] { commands_.openSample(each.view); });
        samples->addWidget(samples_.back(), 1);
        tutorials->addWidget(textButton(translated(each.tutorial), {},
                                        [this, &each] { commands_.openTutorial(each.view); }),
                             1);
    }
    for (QBoxLayout* cards : {fresh, samples, tutorials})
        cards->setSpacing(12);
    recent_->setSpacing(0);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addLayout(header);
    for (const auto& [title, content] : {std::pair{Ui::tr("New level"), fresh},
                                         {Ui::tr("Samples"), samples},
                                         {Ui::tr("Learn it in ten minutes"), tutorials},
                                         {Ui::tr("Recent"), recent_}}) {
        column->addSpacing(12);
        column->addWidget(plainLabel(title, "heading"));
        column->addLayout(content);
    }
    column->addStretch(3);
    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch(1);
    centred->addLayout(column);
    centred->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
}

void WelcomePage::setRecent(const QStringList& paths) {
    constexpr int mostShown = 5;
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)})
        item->widget()->deleteLater();
    if (paths.isEmpty())
        recent_->addWidget(plainLabel(
            Ui::tr(
                "Levels that you open will be listed here. Tiled maps and LDtk projects open too."),
            "faint"));
    for (const QString& path : paths.mid(0, mostShown)) {
        const QFileInfo file(path);
        QToolButton* button =
            iconButton("open", plainTip(path), [this, path] { commands_.open(path); });
        const QString text = file.fileName() + "    " + QDir::toNativeSeparators(file.path());
        button->setText(withoutMnemonic(
            fontMetrics().elidedText(text, Qt::ElideMiddle, 3 * sampleSize.width())));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        recent_->addWidget(button);
    }
}

void WelcomePage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    // By then, a level that is opened at the start has taken the page's place.
    QTimer::singleShot(0, this, &WelcomePage::drawNextSample);
}

void WelcomePage::drawNextSample() {
    if (!isVisible() || drawing_.isRunning() || samplesDrawn_ == samples_.size())
        return;
    // A level that is being opened needs the processor more.
    if (QApplication::activeModalWidget()) {
        constexpr int pauseMs = 200;
        QTimer::singleShot(pauseMs, this, &WelcomePage::drawNextSample);
        return;
    }
    const ViewCard& next = viewCards[samplesDrawn_];
    drawing_.start(
        [path = commands_.samplePath(next.view), &next, size = sampleSize * devicePixelRatioF()] {
            return pictureOfSample(path, next.bestPart, size);
        },
        [this](const QImage& picture) {
            samples_[samplesDrawn_++]->setIcon(QPixmap::fromImage(picture));
            drawNextSample();
        });
}

} // namespace stile
