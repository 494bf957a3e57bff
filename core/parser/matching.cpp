#include "core/parser/matching.h"

#include <algorithm>

namespace ws::parser {
namespace {

std::optional<int> timeIn(const QString& word)
{
    if (isOneOf(word, u"noon midday midnight"))
        return word == u"midnight" ? 0 : minutesPerDay / 2;
    return parseTime(word.contains(u':') ? word : word + u":00"_s);
}

class PatternMatcher {
public:
    PatternMatcher(const State& state, const Pattern& pattern, const Words& words)
        : m_state(state), m_tail(pattern.tail), m_words(words)
    {
        match(0, pattern.head.size(), {.way = pattern.way});
    }

    std::vector<Binding> found;

private:
    using Kind = Element::Kind;
    static constexpr size_t mostBindings = 40;
    static constexpr int longestWay = 4;

    void match(size_t part, int at, Binding binding)
    {
        const int end = m_words.size();
        if (found.size() >= mostBindings)
            return;
        if (at == end || part == m_tail.size()) {
            if (at == end)
                finish(part, binding);
            return;
        }
        const Element& element = m_tail[part];
        switch (element.kind) {
        case Kind::Literal:
            if (element.words.contains(m_words[at]))
                match(part + 1, at + 1, binding);
            break;
        case Kind::Relation:
        case Kind::Preposition: {
            const auto [way, length] =
                (element.kind == Kind::Relation ? relationAt : prepositionAt)(m_state, m_words, at);
            binding.way = way;
            if (length > 0)
                match(part + 1, at + length, binding);
            break;
        }
        case Kind::Way:
            for (int length = std::min(longestWay, end - at); length > 0; --length) {
                binding.way = wayIn(m_state, m_words.mid(at, length));
                if (!binding.way.isEmpty())
                    match(part + 1, at + length, binding);
            }
            break;
        case Kind::Number:
            if (const auto number = isOneOf(m_words[at], u"a an") ? 1 : numberIn(m_words[at])) {
                binding.numbers << *number;
                match(part + 1, at + 1, binding);
            }
            break;
        case Kind::Time:
            binding.minuteOfDay = timeIn(m_words[at]);
            if (binding.minuteOfDay)
                match(part + 1, at + 1, binding);
            break;
        default:
            for (int stop = part + 1 == m_tail.size() ? end : at + 1; stop <= end; ++stop) {
                spanFor(element.kind, binding) = {at, stop};
                match(part + 1, stop, binding);
            }
        }
    }

    static Span& spanFor(Kind kind, Binding& binding)
    {
        if (kind == Kind::Topic || kind == Kind::Tool)
            return kind == Kind::Topic ? binding.topic : binding.tool;
        if (kind == Kind::Second || kind == Kind::Person) {
            binding.secondIsPerson = kind == Kind::Person;
            return binding.second;
        }
        binding.nounKind = kind;
        return binding.noun;
    }

    void finish(size_t part, Binding binding)
    {
        if (part == m_tail.size()) {
            found.push_back(binding);
            return;
        }
        for (; part < m_tail.size() && !binding.missing; ++part) {
            const Element& element = m_tail[part];
            if (element.kind == Kind::Literal)
                binding.lead << element.words.first();
            else if (element.kind == Kind::Relation || element.kind == Kind::Preposition)
                binding.lead << (element.kind == Kind::Relation ? u"in"_s : u"with"_s);
            else
                binding.missing = element.kind;
        }
        if (binding.missing && binding.missing != Kind::Number && binding.missing != Kind::Time)
            found.push_back(binding);
    }

    const State& m_state;
    const std::vector<Element>& m_tail;
    const Words& m_words;
};

} // namespace

std::vector<Binding> bindingsOf(const State& state, const Pattern& pattern, const Words& words)
{
    return PatternMatcher(state, pattern, words).found;
}

} // namespace ws::parser
