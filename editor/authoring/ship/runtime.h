#pragma once

#include "editor/authoring/ship/bundle.h"

#include <vector>

namespace ws {

/// What a runtime is told of the game that it is to carry.
struct ShippedGame {
    QString name; ///< On one line.
    QString author;
    QString version;
    QByteArray pack;
    QByteArray iconPng;
};

struct Standalone {
    Bundle files;
    QStringList warnings;
};

/// How a game is made to stand alone on one platform. A new platform is one more entry in runtimes().
struct RuntimeTemplate {
    QString name; ///< As `export --to` takes it.
    QString title;
    QString launcher; ///< The file in the game's folder that starts it.
    std::function<Result<Standalone>(const ShippedGame&)> assemble;
};

std::vector<RuntimeTemplate> runtimes();

/// A file of `platform`'s folder of templates, with each `@KEY@` in it replaced.
QByteArray filledTemplate(const QString& platform, const QString& file, const QMap<QString, QString>& values);

} // namespace ws
