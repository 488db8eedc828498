#include "app/window/main_window.h"

#include "app/actions/action_set.h"
#include "app/files/file_commands.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "app/window/status_line.h"
#include "app/window/tool_bars.h"
#include "widgets/checking/checker.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/manual.h"
#include "widgets/panels/minimap.h"
#include "widgets/panels/welcome_page.h"
#include "widgets/view/level_view.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLayout>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace stile {
namespace {

constexpr std::pair<const char*, bool Display::*> rememberedDisplay[] = {
    {"view/grid", &Display::grid},
    {"view/shapes", &Display::shapes},
    {"view/dimOtherFloors", &Display::dimOtherFloors},
    {"view/parallax", &Display::parallax},
    {"view/animations", &Display::animations}};

} // namespace

MainWindow::MainWindow()
    : pages_(new QStackedWidget), tabs_(new QTabWidget), checker_(new Checker(this)) {
    const QSettings settings;
    applyTheme(settings.value("view/lightTheme").toBool() ? ThemeName::Light : ThemeName::Dark);
    for (const auto& [key, flag] : rememberedDisplay)
        display_.*flag = settings.value(key, display_.*flag).toBool();
    setWindowIcon(icon("stile"));
    setAcceptDrops(true);
    prepareForViews(*this);
    qApp->installEventFilter(this);

    welcome_ = new WelcomePage({[this](View view) { newLevel(*this, view); },
                                [this](View view) { openSample(*this, view); },
                                [this] { browseForLevels(*this); },
                                [this](const QString& path) { openFile(*this, path); }, samplePath,
                                [this](View view) { showTutorial(*this, view); }});
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->setDocumentMode(true);
    tabs_->setElideMode(Qt::ElideNone);
    pages_->addWidget(welcome_);
    pages_->addWidget(tabs_);
    setCentralWidget(pages_);

    actions_ = std::make_unique<ActionSet>(*this);
    connect(checker_, &Checker::changed, this, [this] { actions_->refresh(); });
    toolBars_ = new ToolBars(*this);
    status_ = new StatusLine(*this);
    addPanels();
    addRecentMenu();
    usualLayout_ = saveState();
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        // The frame needs room too.
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
    }
    restoreState(settings.value("window/layout").toByteArray());

    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::frontChanged);
    connect(tabs_, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closeTab(*tabs()[index]); });
    frontChanged();
}

MainWindow::~MainWindow() {
    tabs_->disconnect(this);
    checker_->disconnect();
    checker_->setSession(nullptr);
    for (Panel* panel : panels_.all)
        panel->setSession(nullptr);
    qDeleteAll(tabs());
}

void MainWindow::addRecentMenu() {
    auto* recent = new QMenu(Ui::tr("Open recent"), this);
    actions_->menuOf("open")->insertMenu(actions_->menuOf("sample.side")->menuAction(), recent);
    connect(actions_->menuOf("open"), &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonic(path), this, [this, path] { openFile(*this, path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

LevelTab* MainWindow::tab() const {
    return static_cast<LevelTab*>(tabs_->currentWidget());
}

std::vector<LevelTab*> MainWindow::tabs() const {
    std::vector<LevelTab*> all;
    for (int index = 0; index < tabs_->count(); ++index)
        all.push_back(static_cast<LevelTab*>(tabs_->widget(index)));
    return all;
}

LevelTab& MainWindow::addTab(LoadedLevel loaded, LevelFile file) {
    auto* added = new LevelTab(std::move(loaded), std::move(file));
    Session& session = added->session();
    added->canvas().setDisplay(display_);
    added->canvas().addOverlay(std::bind_front(&Checker::paintOverlay, checker_));
    connect(checker_, &Checker::changed, &added->canvas(), &Canvas::updateOverlay);
    added->canvas().onViewChanged = [this, added] { levelChanged(*added, 0); };
    connect(&session, &Session::changed, this,
            [this, added](unsigned aspects) { levelChanged(*added, aspects); });
    connect(&session, &Session::playingChanged, this, [this, added] {
        // What was said of a run ends with it.
        if (!added->session().playback())
            status_->remark({});
        levelChanged(*added, OptionsAspect);
    });
    connect(&session, &Session::remarked, status_, &StatusLine::remark);
    tabs_->addTab(added, {});
    showTab(*added);
    return *added;
}

void MainWindow::showTab(LevelTab& tab) {
    tabs_->setCurrentWidget(&tab);
}

bool MainWindow::closeTab(LevelTab& tab) {
    if (tab.session().document().modified())
        showTab(tab);
    if (!settleUnsaved(tab))
        return false;
    tabs_->removeTab(tabs_->indexOf(&tab));
    delete &tab;
    return true;
}

void MainWindow::frontChanged() {
    LevelTab* front = tab();
    for (LevelTab* each : tabs())
        if (each != front)
            each->session().stop();
    checker_->setSession(front ? &front->session() : nullptr);
    for (Panel* panel : panels_.all)
        panel->setSession(front ? &front->session() : nullptr);
    showWorkspace(front != nullptr);
    if (front) {
        front->setFocus();
        levelChanged(*front, AllAspects);
    } else {
        welcome_->setRecent(recentFiles());
        actions_->refresh();
        showTitles();
    }
}

void MainWindow::levelChanged(LevelTab& changed, unsigned aspects) {
    if (aspects & HistoryAspect)
        showTitles();
    if (&changed != tab())
        return;
    status_->show(changed);
    panels_.minimap->setVisibleArea(changed.canvas().navigator().camera().visible());
    if (aspects & (LayersAspect | TilesetsAspect | SettingsAspect | SelectionAspect |
                   HistoryAspect | OptionsAspect)) {
        actions_->refresh();
        toolBars_->show(changed);
    }
    const Tool& tool = changed.session().editor().tool();
    if (std::exchange(shownTool_, &tool) != &tool && tool.palette != Tool::Palette::None)
        panels_.palettes->setCurrentIndex(static_cast<int>(tool.palette) - 1);
}

void MainWindow::showTitles() {
    const auto titleOf = [](LevelTab& each) {
        return each.file.title() + (each.session().document().modified() ? " •" : "");
    };
    for (LevelTab* each : tabs()) {
        const int index = tabs_->indexOf(each);
        tabs_->setTabText(index, withoutMnemonic(titleOf(*each)));
        tabs_->setTabToolTip(
            index, plainTip(each->file.path.isEmpty() ? each->file.origin : each->file.path));
    }
    setWindowTitle(tab() ? titleOf(*tab()).replace("[*]", "[*][*]") + " – Stile" : "Stile");
}

void MainWindow::showWorkspace(bool shown) {
    if (std::exchange(workspaceShown_, shown) == shown)
        return;
    if (shown) {
        restoreState(layout_);
    } else {
        layout_ = saveState();
        for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
                child->hide();
    }
    status_->setVisible(shown);
    // The canvas chooses its first view by its size, so the docks take their room first.
    layout()->activate();
    pages_->setCurrentIndex(shown ? 1 : 0);
}

void MainWindow::resetLayout() {
    restoreState(usualLayout_);
}

void MainWindow::setDisplay(const Display& display) {
    display_ = display;
    QSettings settings;
    for (const auto& [key, flag] : rememberedDisplay)
        settings.setValue(key, display.*flag);
    for (LevelTab* each : tabs())
        each->canvas().setDisplay(display);
}

void MainWindow::setLightTheme(bool light) {
    QSettings().setValue("view/lightTheme", light);
    applyTheme(light ? ThemeName::Light : ThemeName::Dark);
    setDisplay(display_);
    frontChanged();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (LevelTab* each : tabs()) {
        each->setFocus();
        if (each->session().document().modified())
            showTab(*each);
        if (!settleUnsaved(*each)) {
            event->ignore();
            return;
        }
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", workspaceShown_ ? saveState() : layout_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    takeFilesSoon(paths);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // This is how macOS passes on a file that was opened in the Finder.
    if (watched != qApp || event->type() != QEvent::FileOpen)
        return false;
    takeFilesSoon({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::takeFilesSoon(const QStringList& paths) {
    // Later, so that the program that sent them does not wait for our dialogs.
    QMetaObject::invokeMethod(this, [this, paths] { takeFiles(paths); }, Qt::QueuedConnection);
}

void MainWindow::takeFiles(const QStringList& paths) {
    // A dialog's command counts on its level staying in front.
    if (QApplication::activeModalWidget()) {
        constexpr int pauseMs = 100;
        QTimer::singleShot(pauseMs, this, [this, paths] { takeFiles(paths); });
        return;
    }
    QStringList levels;
    QStringList art;
    for (const QString& path : paths)
        (formatOf(path.toStdString()) || !tab() ? levels : art) << path;
    for (const QString& path : levels)
        openFile(*this, path);
    if (!art.isEmpty())
        addTilesets(*this, art);
}

} // namespace stile
