#include "editor/views/source/keywords.h"

#include "core/files/text.h"

namespace ws {

const QStringList& ruleStatementWords()
{
    static const QStringList words =
        u"if else say speak choice set add move remove spawn run cancel call pass tile walk pause sound stop "
        "win lose"_s.split(u' ');
    return words;
}

const QStringList& ruleConditionWords()
{
    static const QStringList words =
        u"if not and or is has sees within time chance count one to at until in on tied bolted carried worn"_s
            .split(u' ');
    return words;
}

const QStringList& ruleRoleWords()
{
    static const QStringList words = u"self here noun second verb way player game yes no"_s.split(u' ');
    return words;
}

const QStringList& luaKeywords()
{
    static const QStringList words = u"and break do else elseif end false for function goto if in local nil "
                                     u"not or repeat return then true "
                                     "until while"_s.split(u' ');
    return words;
}

} // namespace ws
