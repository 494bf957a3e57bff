#include "editor/views/story/outline.h"

#include "core/files/text_file.h"
#include "core/rules/parse.h"
#include "core/rules/write.h"

#include <algorithm>

namespace ws::story {
namespace {

using StepKind = rules::Statement::Kind;

bool isLaterBranch(StepKind kind)
{
    return kind == StepKind::Else || kind == StepKind::ElseIf;
}

bool isRemark(StepKind kind)
{
    return kind == StepKind::Comment || kind == StepKind::Blank;
}

} // namespace

Outline::Outline(const QString& text)
{
    const QList<QStringView> lines = splitLines(text);
    add(rules::parseRule(text).statements, 0, lines);
    const auto nested = std::ranges::find_if(
        m_steps, [](const Step& step) { return step.depth == 1 && !isRemark(step.statement.kind); });
    if (nested != m_steps.end()) {
        const QStringView line = lines[nested->statement.line];
        if (const qsizetype width = line.indexOf(line.trimmed()); width > 0)
            m_indent = line.first(width).toString();
    }
}

QString Outline::indented(int depth, const QString& line) const
{
    return line.isEmpty() ? line : m_indent.repeated(depth) + line;
}

void Outline::add(const rules::Block& block, int depth, const QList<QStringView>& lines)
{
    for (const rules::Statement& each : block) {
        const QString line =
            each.kind == StepKind::Invalid ? each.text : lines[each.line].trimmed().toString();
        m_steps.push_back({depth, {each.kind, each.arguments, each.word, each.text, {}, each.line}, line});
        add(each.body, depth + 1, lines);
    }
}

QString Outline::text() const
{
    QStringList lines;
    for (const Step& step : m_steps)
        lines << indented(step.depth, step.line);
    while (!lines.isEmpty() && lines.back().isEmpty())
        lines.removeLast();
    return lines.join(u'\n');
}

std::vector<Outline::Row> Outline::rows() const
{
    std::vector<Row> rows;
    std::vector<int> openBodies{0};
    for (int index = 0; index <= size(); ++index) {
        for (; !openBodies.empty() && (index == size() || openBodies.back() > m_steps[index].depth);
             openBodies.pop_back())
            rows.push_back({{index, openBodies.back()}, true});
        if (index == size() || m_steps[index].statement.kind == StepKind::Blank)
            continue;
        rows.push_back({{index, m_steps[index].depth}});
        if (rules::takesBody(m_steps[index].statement.kind))
            openBodies.push_back(m_steps[index].depth + 1);
    }
    return rows;
}

int Outline::endOfBody(int index) const
{
    int end = index + 1;
    while (end < size() && m_steps[end].depth > m_steps[index].depth)
        ++end;
    return end;
}

std::optional<int> Outline::branchFrom(int index, int depth) const
{
    while (index < size() && m_steps[index].depth == depth && isRemark(m_steps[index].statement.kind))
        ++index;
    const bool isBranch =
        index < size() && m_steps[index].depth == depth && isLaterBranch(m_steps[index].statement.kind);
    return isBranch ? std::optional(index) : std::nullopt;
}

std::pair<int, int> Outline::extentOf(int index) const
{
    const int depth = m_steps[index].depth;
    if (isRemark(m_steps[index].statement.kind))
        return {index, index + 1};
    int first = index;
    if (isLaterBranch(m_steps[index].statement.kind)) {
        while (first > 0 && (m_steps[first].depth != depth || m_steps[first].statement.kind != StepKind::If))
            --first;
    }
    int end = endOfBody(index);
    while (const std::optional<int> branch = branchFrom(end, depth))
        end = endOfBody(*branch);
    return {first, end};
}

Outline::Gap Outline::gapAfter(int index) const
{
    const int depth = m_steps[index].depth;
    return {extentOf(branchFrom(index, depth).value_or(index)).second, depth};
}

std::optional<Outline::Gap> Outline::gapForBranch(const Row& row, StepKind kind) const
{
    int depth = row.gap.depth;
    for (int index = row.isEnd ? row.gap.index - 1 : row.gap.index; index >= 0; --index) {
        const Step& step = m_steps[index];
        // At the end of a body, the `if` that it holds last counts only if no other is around it.
        const bool isCandidate =
            step.depth < depth || (step.depth == depth && (row.isEnd ? depth == 0 : index == row.gap.index));
        if (!isCandidate)
            continue;
        if (step.statement.kind == StepKind::If || isLaterBranch(step.statement.kind)) {
            int last = index;
            while (const std::optional<int> branch = branchFrom(endOfBody(last), step.depth))
                last = *branch;
            if (m_steps[last].statement.kind != StepKind::Else)
                return Gap{endOfBody(last), step.depth};
            return kind == StepKind::ElseIf ? std::optional(Gap{last, step.depth}) : std::nullopt;
        }
        if (step.depth == 0)
            break;
        depth = step.depth;
    }
    return std::nullopt;
}

bool Outline::canMove(int index, Gap gap) const
{
    const auto [first, end] = extentOf(index);
    const int depth = m_steps[first].depth;
    int next = end;
    while (next < size() && m_steps[next].statement.kind == StepKind::Blank)
        ++next;
    const bool isInside = gap.index > first && (gap.index < end || (gap.index == end && gap.depth > depth));
    const bool staysPut = gap.depth == depth && gap.index >= first && gap.index <= next;
    return !isInside && !staysPut && !branchFrom(gap.index, gap.depth);
}

std::optional<Outline::Gap> Outline::nextGap(int index, bool upwards) const
{
    const std::vector<Row> all = rows();
    const int first = extentOf(index).first;
    const auto own = std::ranges::find(all, Row{{first, m_steps[first].depth}}) - all.begin();
    for (auto row = own; row >= 0 && row < std::ssize(all); row += upwards ? -1 : 1) {
        if (canMove(index, all[row].gap))
            return all[row].gap;
    }
    return std::nullopt;
}

QString Outline::copy(int index) const
{
    const auto [first, end] = extentOf(index);
    QStringList lines;
    for (int each = first; each < end; ++each)
        lines << indented(m_steps[each].depth - m_steps[first].depth, m_steps[each].line);
    return lines.join(u'\n');
}

int Outline::insert(Gap gap, const QString& text)
{
    Outline piece(text);
    piece.dropLeadingBlanks();
    for (Step& step : piece.m_steps)
        step.depth += gap.depth;
    m_steps.insert(m_steps.begin() + gap.index, piece.m_steps.begin(), piece.m_steps.end());
    return gap.index - dropLeadingBlanks();
}

void Outline::replace(int index, const QString& line)
{
    m_steps[index].line = line;
}

void Outline::remove(int index)
{
    const int end = isLaterBranch(m_steps[index].statement.kind) ? endOfBody(index) : extentOf(index).second;
    m_steps.erase(m_steps.begin() + index, m_steps.begin() + end);
    dropLeadingBlanks();
}

int Outline::move(int index, Gap gap)
{
    const auto [first, end] = extentOf(index);
    const QString piece = copy(index);
    m_steps.erase(m_steps.begin() + first, m_steps.begin() + end);
    return insert({gap.index >= end ? gap.index - (end - first) : gap.index, gap.depth}, piece) + index -
           first;
}

int Outline::dropLeadingBlanks()
{
    const auto kept = std::ranges::find_if(m_steps, [](const Step& step) { return !step.line.isEmpty(); });
    const auto count = static_cast<int>(kept - m_steps.begin());
    m_steps.erase(m_steps.begin(), kept);
    return count;
}

} // namespace ws::story
