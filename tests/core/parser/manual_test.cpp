#include "core/files/folder_source.h"
#include "core/rules/parse.h"
#include "core/sheet/sheet.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "tests/support/manual.h"
#include "tests/support/playing.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

QStringList faultsOfFragment(const Fence& fence)
{
    QStringList faults;
    const SheetFile file = parseSheets(u"fragment.oi"_s, fence.text);
    for (const Diagnostic& diagnostic : file.diagnostics)
        faults << diagnostic.toString();
    for (const Sheet& sheet : file.sheets) {
        for (const Property& property : sheet.properties) {
            if (!isRuleName(property.name))
                continue;
            for (const rules::SyntaxError& error : rules::parseRule(property.value).errors)
                faults << property.name + u": "_s + error.message;
        }
    }
    return faults;
}

QStringList faultsOfWalk(const Fence& fence)
{
    const auto failure = playWalkthrough(worldOf(fence.example), u"walk"_s, fence.text.toUtf8()).failure;
    return failure ? QStringList{failure->toString()} : QStringList();
}

QStringList faultsOfTranscript(const Fence& fence)
{
    Playing play(worldOf(fence.example));
    const QStringList turns = QString(u'\n' + fence.text).split(u"\n> "_s);
    QStringList faults;
    if (const QString opening = turns.first().simplified();
        !opening.isEmpty() && opening != play.opening.simplified())
        faults << u"the game opens with: "_s + play.opening;
    for (const QString& turn : turns.mid(1)) {
        const QString command = turn.section(u'\n', 0, 0);
        play.interpreter.submit(command);
        const QString reply =
            transcriptOf(play.game.state(), play.game.takeEvents()) + u'\n' + menuText(play.game);
        if (reply.simplified() != turn.section(u'\n', 1).simplified())
            faults << u"> %1\n%2"_s.arg(command, reply);
    }
    return faults;
}

QStringList faultsOf(const Fence& fence)
{
    if (fence.argument == u"fragment")
        return fence.language == u"oi" ? faultsOfFragment(fence) : QStringList();
    if (fence.language == u"walk")
        return faultsOfWalk(fence);
    if (fence.language == u"transcript")
        return faultsOfTranscript(fence);
    if (fence.language == u"cpp" && !fence.argument.isEmpty() &&
        !readFile(sourcePath(fence.argument)).valueOr({}).contains(fence.text.toUtf8()))
        return {u"this is not a piece of "_s + fence.argument};
    return {};
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void runsEveryExample_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : manualPages())
            QTest::newRow(qPrintable(page)) << page;
    }

    void runsEveryExample()
    {
        QFETCH(QString, page);
        QStringList faults;
        const auto note = [&](const Fence& fence, const QStringList& found) {
            for (const QString& fault : found)
                faults << u"%1:%2: %3"_s.arg(page, QString::number(fence.line), fault);
        };
        const std::vector<Fence> fences = fencesOf(page);
        for (auto fence = fences.begin(); fence != fences.end(); ++fence) {
            note(*fence, faultsOf(*fence));
            const bool endsExample = fence + 1 == fences.end() || fence[1].startsExample();
            if (endsExample && !fence->example.isEmpty())
                note(*fence, problemLines(worldOf(fence->example)));
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void findsTheExamples()
    {
        for (const QString& page : {u"rules"_s, u"playing"_s, u"recipes"_s, u"new-kinds"_s}) {
            const auto isPlayed = [](const Fence& fence) {
                return fence.language == u"walk" || fence.language == u"transcript";
            };
            QVERIFY2(std::ranges::any_of(fencesOf(u"docs/%1.md"_s.arg(page)), isPlayed), qPrintable(page));
        }
    }

    void noticesAWrongExample()
    {
        const Files room{{u"a.oi"_s, "id: hall\nbase: room\n"}};
        QCOMPARE(faultsOf({1, u"transcript"_s, {}, u"> wait\nTime passes.\n"_s, room}).size(), 0);
        QCOMPARE(faultsOf({1, u"transcript"_s, {}, u"> wait\nTime flies.\n"_s, room}).size(), 1);
        QCOMPARE(faultsOf({1, u"walk"_s, {}, u"expect game.score = 1\n"_s, room}).size(), 1);
        QCOMPARE(faultsOf({1, u"oi"_s, u"fragment"_s, u"on.take: sya Hello\n"_s}).size(), 1);
    }
};

WS_TEST(ManualTest)

} // namespace ws::test

#include "manual_test.moc"
