#pragma once

#include "core/script/call.h"
#include "core/script/frozen.h"

struct lua_Debug;

namespace ws::script {

struct Fault {
    Diagnostic diagnostic;
    bool isOverrun = false;
    /// Found only afterwards, so its line is the function's. Running again with `traced` finds the real one.
    bool isVague = false;
};

/// One script, loaded into a Lua state of its own that reaches nothing but the world.
class Sandbox {
public:
    /// `budget` is shared by all the scripts of a game, since one may lead to another.
    Sandbox(const World& world, const QString& path, Budget& budget);
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// Why it could not be loaded. It then has no functions.
    const std::optional<Diagnostic>& loadFault() const { return m_loadFault; }
    const QStringList& functions() const { return m_functions; }
    /// Of its text and that of its modules.
    quint64 fingerprint() const { return m_fingerprint; }
    /// The caller takes back what a call with a fault did to the game.
    std::optional<Fault> run(const QString& function, Call& call, bool traced = false);
    /// Whether a call has changed the script's own variables. It must then be loaded again.
    bool isSpoilt() const { return m_isSpoilt; }

private:
    // Lua leaves these by longjmp, so none of them holds anything with a destructor when it may raise.
    static Sandbox& of(lua_State* lua);
    static void* allocate(void* sandbox, void* block, size_t oldSize, size_t newSize);
    static void onHook(lua_State* lua, lua_Debug* event);
    static int onError(lua_State* lua);
    static int callHost(lua_State* lua);
    static int chargeBudget(lua_State* lua);
    static int listKeys(lua_State* lua);
    static int requireModule(lua_State* lua);
    /// Runs `work` outside the meter. Returns how many results it pushed, or -1 with an error on the stack.
    int hosted(const std::function<int()>& work);
    static int returnOrRaise(lua_State* lua, int results);

    void openLibraries();
    void pushFunctions(const std::vector<HostFunction>& functions);
    void load();
    Status compile(const QString& path);
    int pushModule(const QString& name);
    /// Calls the function that is on the stack under its arguments, within the budget.
    std::optional<Fault> protect(int arguments, int results, bool traced);
    void setHook();
    void noteProgress(const lua_Debug& event);
    std::optional<SourceLocation> scriptLine(int fromLevel = 0) const;

    const World& m_world;
    QString m_path;
    Budget& m_budget;
    lua_State* m_lua = nullptr;
    QStringList m_functions;
    std::optional<Diagnostic> m_loadFault;
    quint64 m_fingerprint = 0;
    Frozen m_frozen;
    bool m_isLoaded = false;
    bool m_isSpoilt = false;
    bool m_isMetered = false;

    /// Of the innermost call in progress.
    struct Running {
        Call* call = nullptr;
        bool traced = false;
        qint64 checksLeft = 0;
        std::optional<SourceLocation> lastLine;
        std::optional<SourceLocation> faultLine;
        std::optional<SourceLocation> changeLine;
    };
    Running m_running;
};

} // namespace ws::script
