// Making a Sandbox: its libraries, its script and the modules that the script requires.

#include "core/files/text_file.h"
#include "core/script/bridge.h"
#include "core/script/c_locale.h"
#include "core/script/prelude.h"
#include "core/script/sandbox.h"
#include "core/sim/dice.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <lua.hpp>

namespace ws::script {

Sandbox::Sandbox(const World& world, const QString& path, Budget& budget)
    : m_world(world), m_path(path), m_budget(budget)
{
    // Whether a script is already loaded must make no difference to the call that needs it.
    const QScopedValueRollback ownBudget(m_budget, {});
    m_lua = lua_newstate(allocate, this);
    Q_CHECK_PTR(m_lua);
    openLibraries();
    load();
    lua_settop(m_lua, 0);
    lua_gc(m_lua, LUA_GCCOLLECT);
    m_running = {};
}

Sandbox::~Sandbox()
{
    lua_close(m_lua);
}

void Sandbox::pushFunctions(const std::vector<HostFunction>& functions)
{
    lua_newtable(m_lua);
    for (const HostFunction& function : functions) {
        lua_pushlightuserdata(m_lua, const_cast<HostFunction*>(&function));
        lua_pushcclosure(m_lua, callHost, 1);
        lua_setfield(m_lua, -2, function.name);
    }
}

void Sandbox::openLibraries()
{
    for (const luaL_Reg& library :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{LUA_STRLIBNAME, luaopen_string},
          luaL_Reg{LUA_TABLIBNAME, luaopen_table}, luaL_Reg{LUA_MATHLIBNAME, luaopen_math},
          luaL_Reg{LUA_UTF8LIBNAME, luaopen_utf8}})
        luaL_requiref(m_lua, library.name, library.func, 1);
    lua_settop(m_lua, 0);
    pushFunctions(worldFunctions());
    lua_setglobal(m_lua, "world");
    pushFunctions(canvasFunctions());
    lua_setfield(m_lua, LUA_REGISTRYINDEX, "canvas");
    pushFunctions(objectFunctions());
    lua_pushstring(m_lua, objectType);
    lua_setfield(m_lua, -2, "__name");
    lua_setfield(m_lua, LUA_REGISTRYINDEX, objectType);
    lua_newtable(m_lua);
    lua_setfield(m_lua, LUA_REGISTRYINDEX, "modules");
    lua_register(m_lua, "require", requireModule);

    luaL_loadbufferx(m_lua, prelude, sizeof prelude - 1, "=library", "t");
    lua_pushcfunction(m_lua, chargeBudget);
    lua_pushcfunction(m_lua, listKeys);
    lua_call(m_lua, 2, 0);
}

/// Leaves the file's code on the stack, as a function.
Status Sandbox::compile(const QString& path)
{
    constexpr qsizetype longestScript = 1 << 20;
    const Result<QByteArray> bytes = m_world.files().read(path);
    if (!bytes)
        return bytes.failure();
    if (bytes->size() > longestScript)
        return Failure{Tr::tr("this script is longer than the limit of %1 MB").arg(longestScript >> 20)};
    if (bytes->startsWith(LUA_SIGNATURE))
        return Failure{Tr::tr("this is compiled Lua, and a script must be text")};
    const Result<TextFile> file = decodeText(*bytes);
    if (!file)
        return file.failure();
    m_fingerprint += stableHash(file->text);
    const QByteArray code = file->text.toUtf8();
    const QByteArray name = '@' + path.toUtf8();
    const CLocale locale;
    if (luaL_loadbufferx(m_lua, code.constData(), code.size(), name.constData(), "t") == LUA_OK)
        return {};
    static const QRegularExpression located(uR"(:(\d+): (.*))"_s);
    const QString error = QString::fromUtf8(lua_tostring(m_lua, -1));
    const auto match = located.match(error);
    return Failure{match.hasMatch() ? match.captured(2).left(500) : error, match.captured(1).toInt()};
}

/// Pushes the module's path, then either its value and false, or its code and true.
int Sandbox::pushModule(const QString& name)
{
    const QString file = hasExtension(name, u".lua") ? name : QString(name).replace(u'.', u'/') + u".lua"_s;
    const QString path = m_world.findFile(m_path, file);
    if (m_isLoaded)
        throw Misuse{Tr::tr("require belongs at the top of a script, outside its functions")};
    if (path.isEmpty())
        throw Misuse{Tr::tr("the world has no script \"%1\"").arg(file.left(80))};
    pushScalar(m_lua, path.toUtf8());
    lua_getfield(m_lua, LUA_REGISTRYINDEX, "modules");
    const int known = lua_getfield(m_lua, -1, path.toUtf8().constData());
    if (known == LUA_TLIGHTUSERDATA)
        throw Misuse{Tr::tr("\"%1\" requires itself").arg(path)};
    if (known == LUA_TNIL) {
        lua_pushlightuserdata(m_lua, this);
        lua_setfield(m_lua, -3, path.toUtf8().constData());
        lua_pop(m_lua, 1);
        if (const Status compiled = compile(path); !compiled)
            throw Misuse{Tr::tr("in %1, line %2: %3")
                             .arg(path, QString::number(qMax(1, compiled.failure().line)), compiled.error())};
    }
    lua_remove(m_lua, -2);
    lua_pushboolean(m_lua, known == LUA_TNIL);
    return 3;
}

int Sandbox::requireModule(lua_State* lua)
{
    luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    const int pushed =
        of(lua).hosted([lua] { return of(lua).pushModule(QString::fromUtf8(lua_tostring(lua, 1))); });
    returnOrRaise(lua, pushed);
    const bool isCode = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    if (isCode) {
        lua_call(lua, 0, 1);
        lua_getfield(lua, LUA_REGISTRYINDEX, "modules");
        lua_pushvalue(lua, -2);
        lua_setfield(lua, -2, lua_tostring(lua, 2));
        lua_pop(lua, 1);
    }
    return 1;
}

void Sandbox::load()
{
    const auto fail = [&](const QString& why, int line) {
        m_loadFault = {Severity::Error, {m_path, qMax(1, line)}, why};
        m_functions.clear();
    };
    if (const Status compiled = compile(m_path); !compiled)
        return fail(compiled.error(), compiled.failure().line);
    if (const auto fault = protect(0, 1, true)) {
        m_loadFault = fault->diagnostic;
        if (fault->isVague)
            m_loadFault->where = {m_path, 1};
        return;
    }
    const int lastLine =
        m_running.lastLine && m_running.lastLine->path == m_path ? m_running.lastLine->line : 1;
    if (!lua_istable(m_lua, -1))
        return fail(Tr::tr("a script must end by returning a table of its functions"), lastLine);

    for (lua_pushnil(m_lua); lua_next(m_lua, -2); lua_pop(m_lua, 1)) {
        if (lua_type(m_lua, -2) == LUA_TSTRING && lua_isfunction(m_lua, -1))
            m_functions << QString::fromUtf8(lua_tostring(m_lua, -2));
    }
    m_functions.sort();
    lua_setfield(m_lua, LUA_REGISTRYINDEX, "script");

    // A string's methods lead to the string library, whatever has become of the global.
    lua_newtable(m_lua);
    lua_pushglobaltable(m_lua);
    lua_rawseti(m_lua, -2, 1);
    lua_getfield(m_lua, LUA_REGISTRYINDEX, "script");
    lua_rawseti(m_lua, -2, 2);
    lua_getfield(m_lua, LUA_REGISTRYINDEX, "canvas");
    lua_rawseti(m_lua, -2, 3);
    lua_pushliteral(m_lua, "");
    lua_getmetatable(m_lua, -1);
    lua_rawseti(m_lua, -3, 4);
    lua_pop(m_lua, 1);
    if (const Status recorded = m_frozen.record(m_lua); !recorded)
        return fail(recorded.error(), lastLine);
    m_isLoaded = true;
}

} // namespace ws::script
