#include "widgets/panels/welcome_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/view_names.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>

namespace stile {
namespace {

constexpr QSize sampleSize(248, 150);

struct ViewCard {
    View view;

    const char* sample;
    Vec2 bestPart; ///< Of the sample, as shares of its width and height.
};

constexpr ViewCard viewCards[] = {{View::TopDown, "Hill village, from above", {0.36, 0.34}},
                                  {View::Side, "Rolling hills, from the side", {0.36, 0.55}},
                                  {View::Isometric, "Railway town, isometric", {0.53, 0.38}}};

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
    auto* open = new QPushButton(Ui::tr("Open a level…"));
    open->setProperty("primary", true);
    open->setToolTip(Ui::tr("Stile, Tiled or LDtk"));
    open->setMinimumHeight(34);
    connect(open, &QPushButton::clicked, this, commands_.browse);
    QBoxLayout* header = row({logo});
    header->setSpacing(14);
    header->addLayout(titles, 1);
    header->addWidget(open);

    QBoxLayout* fresh = row({});
    QBoxLayout* samples = row({});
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
    }
    fresh->setSpacing(12);
    samples->setSpacing(12);
    recent_->setSpacing(0);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addLayout(header);
    for (const auto& [title, content] : {std::pair{Ui::tr("New level"), fresh},
                                         {Ui::tr("Samples"), samples},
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

WelcomePage::~WelcomePage() {
    if (drawing_.valid())
        drawing_.wait();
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
    drawSamples();
}

void WelcomePage::drawSamples() {
    if (drawing_.valid())
        return;
    drawing_ = std::async(std::launch::async, [this, ratio = devicePixelRatioF()] {
        for (const ViewCard& each : viewCards) {
            const auto loaded = openLevel(commands_.samplePath(each.view));
            if (!loaded)
                continue;
            const Rect bounds = loaded->level.grid.pixelBounds(loaded->level.cellBounds());
            const Vec2 centre = bounds.min + Affine::scaling(each.bestPart)(bounds.size());
            const Vec2 half = toVec(Size{sampleSize.width(), sampleSize.height()});
            const Rect part = toRect(IntRect::covering({centre - half * 0.8, centre + half * 0.8}));
            QImage picture(sampleSize * ratio, QImage::Format_ARGB32_Premultiplied);
            picture.fill(toQt(loaded->level.background.value_or(Colour{}.withAlpha(0))));
            QPainter(&picture).drawImage(
                0, 0,
                pictureOf(loaded->level, part, IntRect::covering(part).size())
                    .scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            QMetaObject::invokeMethod(
                this,
                [this, picture, &each] {
                    samples_[&each - viewCards]->setIcon(QPixmap::fromImage(picture));
                },
                Qt::QueuedConnection);
        }
    });
}

} // namespace stile
