#include "widgets/files/data_folder.h"

#include <QCoreApplication>
#include <QDir>

namespace stile {

std::string dataPath(const std::string& relative) {
    const QString root = QCoreApplication::applicationDirPath() + "/../share/stile/";
    return QDir::cleanPath(root + QString::fromStdString(relative)).toStdString();
}

} // namespace stile
