#pragma once

#include "core/state/internals.h"
#include "editor/authoring/solver/moves/stage.h"

namespace ws::solver {

/// The parts of the state that were read to answer one question, in any state in which it was asked.
class Trace : public ReadObserver {
public:
    explicit Trace(Codec& codec) : m_codec(codec) {}

    void readValue(const Id& id, QStringView name) override;
    void readContents(const Id& holder) override;
    /// Whether anything new was read since this was last called.
    bool takeGrowth() { return std::exchange(m_hasGrown, false); }
    /// Those of the facts that lie in these parts.
    Facts partOf(const Facts& facts) const;

private:
    void note(std::vector<int>& numbers, int number);

    Codec& m_codec;
    std::vector<int> m_slots;
    std::vector<int> m_owners;
    std::vector<int> m_holders;
    Id m_lastOwner;
    Id m_lastHolder;
    bool m_hasGrown = false;
};

/// Remembers answers, each for all the states that agree on what was read to find it.
template <class Answer>
class Recall {
public:
    Recall(Model& model, Stage& stage) : m_model(model), m_stage(stage) {}

    template <class Find>
    std::shared_ptr<const Answer> operator()(qint64 question, const Facts& facts, const Find& find)
    {
        m_model.budget.countEffort(1);
        Memory& memory = m_memories.try_emplace(question, m_model.codec).first->second;
        if (auto known = memory.answers.value(memory.trace.partOf(facts)))
            return known;
        m_stage.game().state().observeReads(&memory.trace);
        auto answer = std::make_shared<const Answer>(find());
        m_stage.game().state().observeReads(nullptr);
        if (memory.trace.takeGrowth())
            memory.answers.clear();
        constexpr int bytesPerAnswer = 400;
        m_model.budget.countBytes(bytesPerAnswer + facts.size() * 4);
        // What was cut short is not the whole answer.
        if (!m_model.budget.isSpent())
            memory.answers.insert(memory.trace.partOf(facts), answer);
        return answer;
    }

private:
    struct Memory {
        explicit Memory(Codec& codec) : trace(codec) {}
        Trace trace;
        QHash<Facts, std::shared_ptr<const Answer>> answers;
    };

    Model& m_model;
    Stage& m_stage;
    std::unordered_map<qint64, Memory> m_memories;
};

} // namespace ws::solver
