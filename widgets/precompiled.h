// Compiled once for all of the window's sources, which halves their build time.
// A source must still include what it uses.
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>
#include <QtEvents>

#include <deque>
#include <future>
#include <span>
