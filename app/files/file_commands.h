#pragma once

#include "core/level/view.h"

#include <QString>

#include <memory>

class QWidget;

/// Everything between the window and the disk, with the questions and messages that go with it.
/// Those that return a bool give false if they failed or were called off.
namespace stile {

class LevelReading;
class LevelTab;
class MainWindow;

void newLevel(MainWindow& window, View view);
void openSample(MainWindow& window, View view);
void browseForLevels(MainWindow& window);
/// Brings the level to the front if it is open already.
bool openFile(MainWindow& window, const QString& path);
/// The same in two steps, so that the file is read while the window is being built.
std::unique_ptr<LevelReading> readAhead(const QString& path);
bool openFile(MainWindow& window, const QString& path, std::unique_ptr<LevelReading> reading);

/// Offers the unsaved work of a Stile that crashed.
void offerRecovery(MainWindow& window);

/// Only ever writes .stile files: another editor's map is replaced by an export, not by a save.
bool save(LevelTab& tab);
bool saveAs(LevelTab& tab);
bool saveTo(LevelTab& tab, const QString& path);
/// True if the tab may close: it is saved, or the user gave its changes up.
bool settleUnsaved(LevelTab& tab);

/// To the remembered targets, or to a new one if there are none.
bool exportAgain(LevelTab& tab);
bool exportAs(LevelTab& tab);
/// By the extension: a Tiled map or a PNG. Remembers the target.
bool exportTo(LevelTab& tab, const QString& path);
void exportFolder(QWidget& parent);

} // namespace stile
