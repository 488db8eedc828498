#include "tests/app/driver/user.h"

#include "widgets/panels/tile_palette.h"
#include "widgets/panels/tile_sheet.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <QWindow>

#include <filesystem>
#include <stdexcept>

namespace stile::test {
namespace {

void startApplication() {
    if (QCoreApplication::instance())
        return;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    static int argc = 1;
    // Newer versions of Qt find the program's folder, and so its data, by this.
    static std::string program = programPath();
    static char* argv[] = {program.data(), nullptr};
    // It lives until the process ends, since tests share it.
    new QApplication(argc, argv);
    QCoreApplication::setOrganizationName("stile");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

template <class Widget, class Test>
Widget* findVisible(const QString& wanted, Test&& test) {
    QWidget* active = QApplication::activeWindow();
    const bool dialog = active && active->windowType() == Qt::Dialog;
    for (QWidget* top : dialog ? QWidgetList{active} : QApplication::topLevelWidgets())
        for (Widget* widget : top->findChildren<Widget*>())
            if (widget->isVisible() && test(*widget))
                return widget;
    throw std::runtime_error("nothing visible is called " + wanted.toStdString());
}

} // namespace

User::User() {
    qputenv("XDG_DATA_HOME", folder_.path("data").c_str());
    startApplication();
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       QString::fromStdString(folder_.path("settings")));
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialogs(); });
    dialogWatch_.start(5);
    restart();
}

User::~User() = default;

void User::restart() {
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    settle();
}

void User::crash() {
    const std::filesystem::path folder = userFolder("recovery").toStdString();
    const std::filesystem::path kept = folder_.path("crashed");
    std::filesystem::create_directory(kept);
    for (const auto& file : std::filesystem::directory_iterator(folder))
        if (file.path().extension() != ".lock")
            std::filesystem::copy(file, kept);
    restart();
    std::filesystem::rename(kept, folder);
}

void User::settle() {
    QWidget* top = &frontWidget();
    if (!top->isActiveWindow()) {
        top->activateWindow();
        waitUntil([&] { return top->isActiveWindow(); });
    }
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    for (LevelTab* each : window_->tabs())
        each->session().runsOnClock = false;
}

bool User::waitUntil(const std::function<bool()>& done) {
    return QTest::qWaitFor(done, 60000);
}

QWidget& User::frontWidget() const {
    if (QWidget* modal = QApplication::activeModalWidget())
        return *modal;
    for (QWidget* top : QApplication::topLevelWidgets())
        if (top->isVisible() && top->windowType() == Qt::Dialog)
            return *top;
    return *window_;
}

QWindow* User::front() const {
    return frontWidget().windowHandle();
}

void User::press(const char* keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(front(), key.key(), key.keyboardModifiers());
    ++steps;
    settle();
}

void User::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(front(), letter.toLatin1());
    ++steps;
    settle();
}

void User::click(QWidget* widget, std::optional<QPoint> at) {
    for (QWidget* ancestor = widget->parentWidget(); ancestor; ancestor = ancestor->parentWidget())
        if (auto* scroll = qobject_cast<QScrollArea*>(ancestor))
            scroll->ensureWidgetVisible(widget);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.value_or(widget->rect().center())));
    ++steps;
    settle();
}

void User::clickButton(const QString& name) {
    click(findVisible<QAbstractButton>(name, [&](auto& button) {
        return button.text().remove('&') == name || button.objectName() == name ||
               button.toolTip() == name;
    }));
}

void User::fillIn(const QString& label, const QString& value) {
    const int before = steps;
    click(findVisible<QWidget>(
        label, [&](QWidget& control) { return control.accessibleName() == label; }));
    press("Ctrl+A");
    type(value);
    press("Return");
    steps = before + 1;
}

void User::pickFrom(QWidget* palette, Cell cell) {
    window_->panels().palettes->setCurrentWidget(palette);
    settle();
    const TileRef tile = level().tileOf(cell);
    auto* tilesets = palette->findChild<QComboBox*>();
    for (int index = 0; index < tilesets->count(); ++index) {
        if (level().tilesets[index].tileset.get() == tile.tileset &&
            index != tilesets->currentIndex()) {
            tilesets->setCurrentIndex(index);
            Q_EMIT tilesets->activated(index);
            ++steps;
        }
    }
    auto* sheet = static_cast<TileSheet*>(
        palette->findChild<QAbstractScrollArea*>(QString(), Qt::FindDirectChildrenOnly));
    click(sheet->viewport(), sheet->reveal(tile.id));
}

void User::pickTile(Cell cell) {
    pickFrom(window_->panels().tiles, cell);
}

void User::pickProp(Cell cell) {
    pickFrom(window_->panels().props, cell);
}

QPoint User::toWindow(Vec2 map) {
    Canvas& canvas = tab().canvas();
    if (!canvas.rect().contains(canvas.toWidget(map).toPoint()))
        canvas.centreOn(map);
    return canvas.mapTo(window_.get(), canvas.toWidget(map).toPoint());
}

void User::hover(Vec2 at) {
    mouse_ = toWindow(at);
    QTest::mouseEvent(QTest::MouseMove, window_->windowHandle(), Qt::NoButton, dragModifiers_,
                      mouse_);
    settle();
}

void User::beginDrag(const Polygon& path, Qt::KeyboardModifiers modifiers) {
    dragModifiers_ = modifiers;
    hover(path.front());
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, modifiers, mouse_);
    for (std::size_t i = 1; i < path.size(); ++i) {
        hover(lerp(path[i - 1], path[i], 0.5));
        hover(path[i]);
    }
}

void User::endDrag() {
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, std::exchange(dragModifiers_, {}),
                        mouse_);
    ++steps;
    settle();
}

void User::drag(const Polygon& path, Qt::KeyboardModifiers modifiers) {
    beginDrag(path, modifiers);
    endDrag();
}

std::vector<Pose> User::hold(std::initializer_list<Qt::Key> keys, int ticks) {
    for (const Qt::Key key : keys)
        QTest::keyPress(front(), key);
    std::vector<Pose> poses;
    for (int tick = 0; tick < ticks; ++tick) {
        session().advance(1.0 / ticksPerSecond);
        poses.push_back(player());
    }
    for (const Qt::Key key : keys)
        QTest::keyRelease(front(), key);
    settle();
    return poses;
}

void User::answerNext(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void User::answerWith(const QString& button) {
    answerNext([this, button](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
            lastMessage = box->text();
        clickButton(button);
    });
}

void User::answerWithFile(const std::string& path) {
    answerNext([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        dialog.accept();
    });
}

void User::answerDialogs() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool())
        return;
    if (dialog->objectName() == "progress") {
        if (std::exchange(cancelsWork_, false))
            dialog->findChild<QAbstractButton*>()->click();
        return;
    }
    if (answers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        qFatal("an unexpected dialog opened: %s",
               qPrintable(box ? box->text() : dialog->windowTitle()));
    }
    dialog->setProperty("answered", true);
    // Outside the timer's own signal, so that the timer can answer a dialog that this one opens.
    QMetaObject::invokeMethod(
        dialog,
        [this, dialog, answer = std::move(answers_.front())] {
            settle();
            answer(*dialog);
        },
        Qt::QueuedConnection);
    answers_.pop_front();
}

QImage User::screenshot() {
    return tab().canvas().grab().toImage();
}

} // namespace stile::test
