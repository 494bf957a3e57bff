#pragma once

#include "core/rules/syntax.h"
#include "core/sim/game.h"

namespace ws {

/// Where rules get their luck, and who hears what they ask.
class Luck {
public:
    virtual ~Luck() = default;
    virtual qint64 draw(const Id& owner, qint64 lowest, qint64 highest) = 0;
    virtual bool chance(const Id& owner, int percent) = 0;
    virtual void evaluated(const rules::Expression& expression, const RuleContext& context, bool result) = 0;
};

/// Works out values, conditions and texts. It changes nothing, except through `luck`; without that,
/// and always in texts, chance follows the clock.
class Evaluator {
public:
    Evaluator(const State& state, RuleContext context, Luck* luck = nullptr);

    /// Empty if there is no such object.
    Id object(const rules::Expression& expression);
    QString value(const rules::Expression& expression);
    qint64 integer(const rules::Expression& expression);
    bool holds(const rules::Expression& condition);

    QString expand(const QString& text);
    /// As expand(), but names within it stay bare, since a name could otherwise contain itself.
    QString expandName(const QString& name);

private:
    bool decide(const rules::Expression& condition);
    QString noted(const rules::Expression& expression, QString value);
    std::optional<QString> contextWord(const QString& word) const;
    QString property(const Id& id, const QString& name) const;
    QStringList members(const rules::Expression& expression);
    bool isRelated(const Id& id, const QString& relation, const Id& holder) const;
    bool compare(const rules::Expression& comparison);
    qint64 draw(qint64 lowest, qint64 highest);
    void append(const rules::Template& parts, QString& text);
    QString shown(const rules::Expression& expression, bool startsSentence);

    const State& m_state;
    RuleContext m_context;
    Luck* m_luck;
    quint64 m_drawsWithoutLuck = 0;
    int m_textDepth = 0;
    int m_textParts = 0;
    bool m_inName = false;
};

/// Nothing unless the text is a number. Empty text is 0.
std::optional<double> numberIn(const QString& text);
QString writeNumber(double number);

} // namespace ws
