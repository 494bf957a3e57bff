#include "core/engine/open_world.h"
#include "core/files/folder_source.h"
#include "tests/support/playing.h"
#include "tests/support/test_case.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ws::test {

class ScenariosTest : public QObject {
    Q_OBJECT

private slots:
    /// The states were recorded by playing the same house in Inform 6.
    void reachesTheStatesThatInformDoes()
    {
        const Result<QByteArray> json = readFile(sharedPath(u"scenarios/house.json"_s));
        if (!json)
            QSKIP("../shared is absent");
        const QJsonObject suite = QJsonDocument::fromJson(*json).object();
        const QJsonObject start = suite[u"start"].toObject();
        const QJsonArray scenarios = suite[u"scenarios"].toArray();
        QVERIFY(!scenarios.isEmpty());
        const auto world = *openWorld(sharedPath(u"scenarios/house"_s));
        for (const auto& scenario : scenarios) {
            Playing play(world);
            for (const auto& command : scenario[u"commands"].toArray())
                play.interpreter.submit(command.toString());
            for (const QString& id : start.keys()) {
                QVariantMap wanted = start[id].toObject().toVariantMap();
                wanted.insert(scenario[u"changes"][id].toObject().toVariantMap());
                for (const auto& [name, value] : wanted.asKeyValueRange()) {
                    const QString found = play.game.expand(u"{%1.%2}"_s.arg(id, name), {});
                    QVERIFY2(
                        (found.isEmpty() ? u"no"_s : found) == value.toString(),
                        qPrintable(u"%1: %2.%3 is %4"_s.arg(scenario[u"name"].toString(), id, name, found)));
                }
            }
        }
    }
};

WS_TEST(ScenariosTest)

} // namespace ws::test

#include "scenarios_test.moc"
