#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace ws {

using namespace Qt::StringLiterals;

/// The translation context of text outside QObject classes: Tr::tr("…").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ws::Tr)
};

/// An object's id in its folded form.
using Id = QString;

/// The form in which ids, property names and file names are compared: lower case, composed.
QString fold(QStringView text);

/// The candidate that `word` is most likely a slip for, or nothing if none is close.
QString closestWord(QStringView word, const QStringList& candidates);

} // namespace ws
