#pragma once

#include "core/world/definition.h"
#include "editor/views/story/forms.h"

/// Rules and their events in plain words.
namespace ws::story {

struct Phrase {
    enum class Role { Plain, Name, Text };
    Role role = Role::Plain;
    QString text;
};

QList<Phrase> sentenceOf(const Definition& definition, const Id& self, const rules::Statement& statement);
/// "=" and the others, each with its words.
QList<std::pair<QString, QString>> comparisonSigns();

/// "When the player talks to it", for the property `on.talk` of an object of that kind.
QString eventTitle(const Definition& definition, Kind kind, const QString& property);
QString eventHelp(const QString& property);

} // namespace ws::story
