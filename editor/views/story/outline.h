#pragma once

#include "core/rules/syntax.h"

#include <optional>

namespace ws::story {

/// A rule as a flat list of steps, one for each line. Lines that are not edited keep their spelling.
class Outline {
public:
    struct Step {
        int depth = 0;
        rules::Statement statement; ///< Without its body.
        QString line;
    };
    /// Where steps can go: before the step `index`, that deep.
    struct Gap {
        int index = 0;
        int depth = 0;
        bool operator==(const Gap&) const = default;
    };
    /// What a list shows: a step, or the open end of a body. Blank lines have no row.
    struct Row {
        Gap gap;
        bool isEnd = false;
        bool operator==(const Row&) const = default;
    };

    explicit Outline(const QString& text = {});

    QString text() const;
    const Step& operator[](int index) const { return m_steps[index]; }
    int size() const { return static_cast<int>(m_steps.size()); }
    std::vector<Row> rows() const;

    /// After the step with its body, and after any `else` that belongs to it.
    Gap gapAfter(int index) const;
    /// Where an `else` or `else if` would join the nearest `if` at or around the row.
    std::optional<Gap> gapForBranch(const Row& row, rules::Statement::Kind kind) const;
    /// Nothing may come between an `if` and its `else`, nor go into itself, nor stay where it is.
    bool canMove(int index, Gap gap) const;
    /// The nearest gap above or below to which it can move, into and out of bodies too.
    std::optional<Gap> nextGap(int index, bool upwards) const;
    /// The step and all that belongs to it, as a rule of its own.
    QString copy(int index) const;

    // Those that return a number give the index of the step afterwards.
    int insert(Gap gap, const QString& text);
    void replace(int index, const QString& line);
    /// An `if` goes with all its branches; a later branch goes alone.
    void remove(int index);
    int move(int index, Gap gap);

private:
    void add(const rules::Block& block, int depth, const QList<QStringView>& lines);
    QString indented(int depth, const QString& line) const;
    int endOfBody(int index) const;
    /// The first step from `index` that is no comment or blank, if it is an `else` of that depth.
    std::optional<int> branchFrom(int index, int depth) const;
    /// The first and past the last index of a step, or of the whole `if` that it is a branch of.
    std::pair<int, int> extentOf(int index) const;
    /// Sheets keep no blank lines at the start of a value. Returns how many went.
    int dropLeadingBlanks();

    std::vector<Step> m_steps;
    QString m_indent = u"    "_s; ///< One level, as the author has written it.
};

} // namespace ws::story
