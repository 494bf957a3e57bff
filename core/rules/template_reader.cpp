#include "core/files/limits.h"
#include "core/rules/reader.h"

namespace ws::rules {
namespace {

class TemplateReader {
public:
    TemplateReader(QStringView text, NameLog* log) : m_text(text), m_log(log) {}

    Result<Template> read()
    {
        Template parts = partsUpToTag(0);
        if (m_closingTag)
            fail(Tr::tr("{%1} has no {if} before it").arg(firstToken(*m_closingTag).text), m_tagStart);
        if (m_failure)
            return *m_failure;
        return parts;
    }

private:
    /// Reads to the end, or to an {else} or {end}, which it leaves in m_closingTag.
    Template partsUpToTag(int depth)
    {
        Template parts;
        m_closingTag.reset();
        while (!m_failure && m_position < m_text.size()) {
            if (QString text = literal(); !text.isEmpty()) {
                parts.push_back({.literal = std::move(text)});
                continue;
            }
            const QStringView inside = tag();
            Reader reader(inside, m_log);
            if (reader.peek().isOneOf({u"else", u"end"})) {
                m_closingTag = inside;
                break;
            }
            if (reader.accept(u"if")) {
                parts.push_back(branches(reader, depth + 1));
            } else {
                parts.push_back({.kind = TextPart::Kind::Value, .expression = reader.value()});
                finishTag(reader);
            }
        }
        return parts;
    }

    TextPart branches(Reader& reader, int depth)
    {
        const qsizetype start = m_tagStart;
        if (depth > limits::ruleNesting)
            fail(nestingMessage(), start);
        TextPart part{.kind = TextPart::Kind::If, .expression = reader.condition()};
        finishTag(reader);
        part.whenTrue = partsUpToTag(depth);
        if (Reader closing(m_closingTag.value_or(QStringView()), m_log); closing.accept(u"else")) {
            if (closing.accept(u"if")) {
                part.whenFalse.push_back(branches(closing, depth + 1));
                return part;
            }
            finishTag(closing);
            part.whenFalse = partsUpToTag(depth);
        }
        Reader closing(m_closingTag.value_or(QStringView()), m_log);
        if (!closing.accept(u"end"))
            fail(Tr::tr("this {if} has no {end}"), start);
        finishTag(closing);
        m_closingTag.reset();
        return part;
    }

    QString literal()
    {
        QString text;
        for (; m_position < m_text.size(); ++m_position) {
            const QChar c = m_text[m_position];
            if ((c == u'{' || c == u'}') && m_text.sliced(m_position + 1).startsWith(c))
                ++m_position;
            else if (c == u'{')
                break;
            text += c;
        }
        return text;
    }

    QStringView tag()
    {
        m_tagStart = m_position;
        bool quoted = false;
        while (++m_position < m_text.size()) {
            const QChar c = m_text[m_position];
            quoted = quoted != (c == u'"');
            if (c == u'}' && !quoted)
                return m_text.sliced(m_tagStart + 1, m_position++ - m_tagStart - 1);
            if (c == u'{' && !quoted)
                break;
        }
        fail(Tr::tr("a { is never closed; write {{ for the brace itself"), m_tagStart);
        return {};
    }

    void finishTag(Reader& reader)
    {
        reader.expectEnd();
        if (reader.error())
            fail(Tr::tr("between { and }: %1").arg(*reader.error()), m_tagStart);
    }

    void fail(const QString& message, qsizetype position)
    {
        if (!m_failure)
            m_failure = Failure{message, static_cast<int>(m_text.first(position).count(u'\n'))};
    }

    QStringView m_text;
    NameLog* m_log;
    qsizetype m_position = 0;
    qsizetype m_tagStart = 0;
    std::optional<QStringView> m_closingTag;
    std::optional<Failure> m_failure;
};

} // namespace

Result<Template> readTemplate(QStringView text, NameLog* log)
{
    return TemplateReader(text, log).read();
}

} // namespace ws::rules
