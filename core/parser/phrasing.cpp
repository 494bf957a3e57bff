// Actions and events in words.

#include "core/parser/interpreter.h"
#include "core/parser/reader.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"

namespace ws {
namespace {

/// The action as a sentence, with `noun` and `second` for its things.
QString sentenceFor(const State& state, const Action& action, const QString& noun, const QString& second)
{
    const QString& verb = action.verb;
    const QString count = action.count == 1 ? QString() : QString::number(action.count);
    const VerbInfo* info = state.definition().vocabulary().verb(verb);
    QStringList parts;
    if (verb == u"choose")
        parts = {verb, QString::number(action.count)};
    else if (verb == u"step" || verb == u"wait")
        parts = {verb, action.way, count};
    else if (verb == u"go-to")
        parts = {u"go to"_s, action.tile && noun.isEmpty() ? writePoint(*action.tile) : noun};
    else if (verb == u"go")
        parts = noun.isEmpty() ? QStringList{verb, action.way} : QStringList{u"enter"_s, noun};
    else if (verb == u"talk")
        parts = {u"talk to"_s, noun};
    else if (verb == u"ask")
        parts = {verb, noun, u"about"_s, action.topic.isEmpty() ? second : action.topic};
    else if (verb == u"push" && second.isEmpty())
        parts = {verb, noun, action.way};
    if (parts.isEmpty()) {
        QString joint = parser::relationPhrase(state, action.way);
        if (joint.isEmpty() && !second.isEmpty())
            joint = parser::isOneOf(verb, u"give tie bolt") ? u"to"_s : verb == u"put" ? u"in"_s : u"with"_s;
        const QString word = info && !info->builtIn ? info->words.value(0, verb) : parser::verbPhrase(verb);
        parts = second.isEmpty() ? QStringList{word, joint, noun} : QStringList{word, noun, joint, second};
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

/// Ways to call a thing, from the most natural to the surest.
QStringList phrasesFor(const State& state, const Id& id)
{
    if (id.isEmpty())
        return {QString()};
    if (id == state.player())
        return {u"me"_s, parser::exactWord(id)};
    const auto plainName = [&](const Id& thing) {
        parser::Words words = parser::splitWords(shownName(state, thing));
        words.removeIf([](const QString& word) { return word == u"." || word == u","; });
        return words.join(u' ');
    };
    const QString name = plainName(id);
    QStringList phrases{name};
    const Placement placement = state.placement(id);
    if (placement.location == state.player())
        phrases << u"my "_s + name;
    else if (!placement.location.isEmpty() && isThing(state.kind(placement.location)))
        phrases << name + u' ' + parser::relationPhrase(state, placement.relation) + u' ' +
                       plainName(placement.location);
    for (const Exit& exit : exitsOf(state, here(state))) {
        if (exit.door == id)
            phrases << exit.way + u' ' + name;
    }
    return phrases << parser::exactWord(id);
}

} // namespace

QString commandFor(const State& state, const Action& action)
{
    const parser::Pronouns none;
    const parser::Reader reader(state, none);
    QString line;
    for (const QString& second : phrasesFor(state, action.second)) {
        for (const QString& noun : phrasesFor(state, action.noun)) {
            line = sentenceFor(state, action, noun, second);
            const parser::Words words = parser::splitWords(line);
            if (action.noun.isEmpty() || reader.commandLength(words) < words.size())
                continue;
            const auto read = reader.read(words);
            const auto* command = std::get_if<parser::Command>(&read);
            if (command && !command->several && command->actions.front().noun == action.noun &&
                (action.verb == u"ask" || command->actions.front().second == action.second))
                return line;
        }
    }
    return line;
}

QString labelFor(const State& state, const Action& action)
{
    const auto name = [&](const Id& id) { return id.isEmpty() ? QString() : theName(state, id); };
    return capitalised(sentenceFor(state, action, name(action.noun), name(action.second)));
}

QString transcriptOf(const State& state, const Events& events)
{
    QString text;
    bool followsHeading = false;
    for (const Event& event : events) {
        const bool isShown = event.kind != Event::Kind::Walk && event.kind != Event::Kind::Pause &&
                             event.kind != Event::Kind::Sound && event.kind != Event::Kind::Arrival;
        if (!isShown || event.text.isEmpty())
            continue;
        const bool standsApart = event.kind == Event::Kind::Heading || event.kind == Event::Kind::Ending ||
                                 (event.kind == Event::Kind::Description && !followsHeading);
        if (!text.isEmpty())
            text += standsApart ? u"\n\n"_s : u"\n"_s;
        if (event.kind == Event::Kind::Speech)
            text += capitalised(shownName(state, event.object)) + u": "_s;
        text += event.kind == Event::Kind::Ending ? u"*** %1 ***"_s.arg(event.text) : event.text;
        followsHeading = event.kind == Event::Kind::Heading;
    }
    return text;
}

QString menuText(const Game& game)
{
    QStringList lines;
    for (const QString& choice : game.menu())
        lines << u"%1. %2"_s.arg(QString::number(lines.size() + 1), choice);
    return lines.join(u'\n');
}

} // namespace ws
