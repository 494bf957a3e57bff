#include "core/files/atomic_write.h"
#include "core/files/folder_source.h"
#include "core/sim/replies.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

QString tableRow(QStringList cells)
{
    return u"| "_s + cells.replaceInStrings(u"|"_s, u"\\|"_s).join(u" | ") + u" |\n"_s;
}

QString asCode(const QString& text)
{
    return text.isEmpty() ? text : u'`' + text + u'`';
}

QString ownersOf(const PropertyInfo& info)
{
    QStringList things;
    QStringList others;
    QStringList thingsWithout;
    for (const BaseInfo& base : standardBases()) {
        if (info.appliesTo(base.kind))
            (isThing(base.kind) ? things : others).append(base.name);
        else if (isThing(base.kind))
            thingsWithout.append(base.name);
    }
    return ((thingsWithout.isEmpty() ? QStringList{u"any thing"_s} : things) + others).join(u", ");
}

QString defaultsOf(const PropertyInfo& info)
{
    QStringList defaults{followsName(info.name) ? QString() : asCode(info.defaultValue)};
    for (const BaseInfo& base : standardBases()) {
        for (const auto& [name, value] : base.defaults) {
            if (name == info.name && info.appliesTo(base.kind))
                defaults.append(base.name + u' ' + asCode(value));
        }
    }
    defaults.removeAll(QString());
    return info.readOnly ? u"read-only"_s : defaults.join(u", ");
}

QString referencePage()
{
    QString page =
        u"# Properties\n\n"
        "Every built-in property and stock reply. [The format](format.md) says how to write them.\n"
        "This page is generated from the program's own tables.\n"_s;
    QString group;
    for (const PropertyInfo& info : allProperties()) {
        if (std::exchange(group, info.group()) != info.group())
            page += u"\n## "_s + group + u"\n\n| Property | On | Meaning | Default |\n|---|---|---|---|\n"_s;
        const QString choices =
            info.choices.isEmpty() ? QString() : u" One of: "_s + info.choices.join(u", ") + u'.';
        page += tableRow({asCode(info.isFamily() ? info.name + u'…' : info.name), ownersOf(info),
                          info.help() + choices, defaultsOf(info)});
    }
    page +=
        u"\n## Stock replies\n\n"
        "`reply.NAME` [replaces one](rules.md#changing-the-stock-replies).\n\n| Name | Reply |\n|---|---|\n"_s;
    for (const StockReply& reply : stockReplies())
        page += tableRow({asCode(reply.name), reply.text().simplified()});
    return page;
}

} // namespace

class ReferencePageTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatTheSchemaHolds()
    {
        const QString path = sourcePath(u"docs/properties.md"_s);
        if (qEnvironmentVariableIsSet("WORLDSHEET_REWRITE_REFERENCE"))
            QVERIFY(writeAtomically(path, referencePage().toUtf8()));
        QVERIFY2(readFile(path).valueOr({}) == referencePage().toUtf8(),
                 "docs/properties.md is out of date: run this test with WORLDSHEET_REWRITE_REFERENCE=1");
    }
};
WS_TEST(ReferencePageTest)

} // namespace ws::test

#include "reference_page_test.moc"
