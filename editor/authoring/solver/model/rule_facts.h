#pragma once

#include "editor/authoring/solver/model/subjects.h"

namespace ws::solver {

/// Something that a condition or value looks at.
struct Read {
    enum class Kind {
        Property,  ///< `name` of `who`
        Placement, ///< Whether `who` has the relation `name`, or `within`, to one of `holders`.
        Anywhere,  ///< Where `who` is, in a way that any move may change.
        Window,    ///< Whether the clock is between `times`.
    };
    Kind kind = Kind::Property;
    Subjects who;
    bool isOfNoun = false; ///< `who` is the command's noun, so it is in play already.
    QString name;
    Subjects holders;
    /// What a property is compared with, if nothing else is done with it. A yes or no test compares with 0.
    std::optional<QString> comparedWith;
    std::pair<int, int> times;
};

/// Something that a statement does.
struct Effect {
    enum class Kind { Set, Add, Move, Spawn, Timer, Cancel, Pass, Tile, Call, Menu, Stop, Loop, Win, Lose };
    Kind kind = Kind::Set;
    Subjects who;
    bool isOfNoun = false;
    QString name; ///< The property, or the rule of a timer.
    std::optional<QString> value;
    Subjects destination;
    /// Indexes of the reads that decide whether it happens, and how.
    std::vector<size_t> reads;
    Bindings bindings;
    bool looksAtNouns = false;
    bool looksAtVerb = false; ///< Or at `way`.
    bool isRelevant = false;
};

enum class Occasion { Before, After, Start, Travel, Step, Minute, Timer };

/// What one object's rule may read and do, with the rules that it runs.
struct RuleFacts {
    Id owner;
    QString property;
    Occasion occasion = Occasion::Before;
    QString verb; ///< Or `any`.
    QString word;
    std::vector<Read> reads;
    std::vector<Effect> effects;
    QSet<QString> ways; ///< The words with which it compares `way` or `verb`.
    bool isTooLarge = false;
    bool acts = false;  ///< It has a relevant effect other than `stop`.
    bool stops = false; ///< It has a relevant `stop`.

    bool isRelevant() const { return acts || stops; }
    bool isOnVerb() const { return occasion == Occasion::Before || occasion == Occasion::After; }
    /// Whether it runs as time passes, whatever the player does.
    bool isTimeDriven() const { return occasion == Occasion::Minute || occasion == Occasion::Timer; }
    /// Whether what it does that is relevant depends on which nouns the command has.
    bool picksItsNouns() const;
};

/// Every rule of every object. A named rule is there as a timer would run it.
std::vector<RuleFacts> readRules(const State& sheets);

} // namespace ws::solver
