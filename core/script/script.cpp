#include "core/script/script.h"

#include "core/script/sandbox.h"
#include "core/sim/clock.h"

namespace ws {
namespace {

using script::Call;
using script::Fault;
using script::Sandbox;

/// The loaded scripts of one registry. All of it is a cache.
class ScriptLibrary {
public:
    std::shared_ptr<Sandbox> sandbox(const World& world, const QString& path)
    {
        const Source source{&world, &world.files(), world.revision()};
        if (std::exchange(m_source, source) != source) {
            m_sandboxes.clear();
            m_told.clear();
            m_drawFaults.clear();
        }
        std::shared_ptr<Sandbox>& loaded = m_sandboxes[path];
        if (!loaded || loaded->isSpoilt())
            loaded = std::make_shared<Sandbox>(world, path, m_budget);
        return loaded;
    }

    bool isInCall() const { return m_budget.depth > 0; }

    /// Once in a game, since the same fault would otherwise come fifteen times a second.
    void tell(Game& game, const Diagnostic& fault)
    {
        if (std::exchange(m_toldTo, &game) != &game)
            m_told.clear();
        const QString where = fault.where.path + u':' + QString::number(fault.where.line);
        if (!m_told.contains(where))
            game.tell({Event::Kind::Error, fault.toString()});
        m_told.insert(where);
    }

    /// Drawing cannot tell anything, so its fault waits for the next update, and it is not tried again.
    QHash<Id, Diagnostic>& drawFaults() { return m_drawFaults; }

private:
    using Source = std::tuple<const World*, const FileSource*, int>;

    script::Budget m_budget;
    Source m_source;
    QHash<QString, std::shared_ptr<Sandbox>> m_sandboxes;
    const Game* m_toldTo = nullptr;
    QSet<QString> m_told;
    QHash<Id, Diagnostic> m_drawFaults;
};

/// Adds an object's script to what it would do without one.
class ScriptedBehaviour : public Behaviour {
public:
    ScriptedBehaviour(std::unique_ptr<Behaviour> usual, std::shared_ptr<ScriptLibrary> library)
        : Behaviour(usual->id()), m_usual(std::move(usual)), m_library(std::move(library))
    {
    }

    void sync(Sync direction, State& state) override { m_usual->sync(direction, state); }

    void update(Game& game) override
    {
        m_usual->update(game);
        m_usual->sync(Sync::In, game.state());
        if (const auto fault = updateScript(game))
            m_library->tell(game, *fault);
        if (const auto fault = m_library->drawFaults().constFind(id());
            fault != m_library->drawFaults().cend())
            m_library->tell(game, *fault);
        m_usual->sync(Sync::Out, game.state());
    }

    void draw(const State& state, Canvas& canvas) const override
    {
        const auto sandbox = loaded(state);
        if (!sandbox || !sandbox->functions().contains(u"draw"))
            return m_usual->draw(state, canvas);
        if (!m_library->drawFaults().contains(id())) {
            Call call{state, id()};
            auto fault = sandbox->run(u"draw"_s, call);
            if (!fault) {
                for (const auto& stroke : call.drawing)
                    stroke(canvas);
                return;
            }
            if (fault->isVague)
                fault = loaded(state)->run(u"draw"_s, call, true).value_or(*fault);
            m_library->drawFaults().insert(id(), fault->diagnostic);
        }
        m_usual->draw(state, canvas);
        const SourceLocation where = m_library->drawFaults().value(id()).where;
        canvas.text(where.path + u':' + QString::number(where.line), {}, Qt::red);
    }

    Status call(Game& game, const QString& function) override
    {
        const auto sandbox = loaded(game.state());
        if (!sandbox)
            return Failure{missingFile(game.state()).message};
        if (sandbox->loadFault())
            return failureOf(*sandbox->loadFault());
        if (!sandbox->functions().contains(function) || function == u"draw")
            return m_usual->call(game, function);
        const auto fault = attempt(game, function);
        m_usual->sync(Sync::Out, game.state());
        return fault ? Status(failureOf(fault->diagnostic)) : Status();
    }

private:
    static Failure failureOf(const Diagnostic& fault)
    {
        return {u"%1:%2: %3"_s.arg(fault.where.path, QString::number(fault.where.line), fault.message)};
    }

    std::shared_ptr<Sandbox> loaded(const State& state) const
    {
        const QString path = state.file(id(), u"script");
        return path.isEmpty() ? nullptr : m_library->sandbox(state.world(), path);
    }

    Diagnostic missingFile(const State& state) const
    {
        const Stated stated = state.definition().stated(state.sheetOf(id()), u"script");
        return {Severity::Error, stated ? stated.where() : SourceLocation(),
                Tr::tr("the world has no script \"%1\"").arg(state.get(id(), u"script"))};
    }

    std::optional<Diagnostic> updateScript(Game& game)
    {
        State& state = game.state();
        const auto sandbox = loaded(state);
        if (!sandbox)
            return missingFile(state);
        if (!sandbox->functions().contains(u"update"))
            return sandbox->loadFault();

        // One that overran would slow every tick, so it rests until the next game hour, or until it is
        // edited.
        const QString restName = u"ws.resting"_s;
        const auto restMark = [&] {
            return u"%1 %2"_s.arg(absoluteMinute(state) / 60).arg(sandbox->fingerprint());
        };
        if (const QString resting = state.get(id(), restName); !resting.isEmpty()) {
            if (resting == restMark())
                return {};
            state.reset(id(), restName);
        }
        const auto fault = attempt(game, u"update"_s);
        if (fault && (fault->isOverrun || sandbox->isSpoilt()))
            state.set(id(), restName, restMark());
        return fault ? std::optional(fault->diagnostic) : std::nullopt;
    }

    std::optional<Fault> attempt(Game& game, const QString& function)
    {
        const auto once = [&](bool traced) {
            std::optional<Fault> fault;
            game.attempt([&] {
                Call call{game.state(), id(), &game};
                const auto sandbox = loaded(game.state());
                fault = sandbox ? sandbox->run(function, call, traced) : std::nullopt;
                return !fault && !traced;
            });
            return fault;
        };
        const auto fault = once(false);
        return fault && fault->isVague && !m_library->isInCall() ? once(true).value_or(*fault) : fault;
    }

    std::unique_ptr<Behaviour> m_usual;
    std::shared_ptr<ScriptLibrary> m_library;
};

} // namespace

Result<QStringList> scriptFunctions(const World& world, const QString& path)
{
    script::Budget budget;
    const Sandbox sandbox(world, path, budget);
    const auto& fault = sandbox.loadFault();
    if (!fault)
        return sandbox.functions();
    if (fault->where.path == path)
        return Failure{fault->message, fault->where.line};
    return Failure{Tr::tr("in %1, line %2: %3")
                       .arg(fault->where.path, QString::number(fault->where.line), fault->message),
                   1};
}

void addScripts(BehaviourRegistry& registry)
{
    registry.setScripted([library = std::make_shared<ScriptLibrary>()](std::unique_ptr<Behaviour> usual) {
        return std::make_unique<ScriptedBehaviour>(std::move(usual), library);
    });
}

} // namespace ws
