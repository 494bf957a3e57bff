#include "player/audio/mixer.h"
#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QFile>
#include <cmath>
#include <numbers>

namespace ws::test {

class AudioTest : public QObject {
    Q_OBJECT

    static constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;

    /// Half a second of 440 Hz at half of full scale.
    static QByteArray tone(int format, int rate = 22'050, int channels = 1)
    {
        const TempFolder folder;
        SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(QFile::encodeName(folder.path(u"tone"_s)).constData(), SFM_WRITE, &info);
        std::vector<float> samples;
        for (int frame = 0; frame < rate / 2; ++frame)
            samples.insert(samples.end(), channels,
                           float(0.5 * std::sin(2 * std::numbers::pi * 440 * frame / rate)));
        sf_writef_float(file, samples.data(), rate / 2);
        sf_close(file);
        return folder.read(u"tone"_s);
    }

    struct Heard {
        double peak = 0;
        int cycles = 0;
    };

    /// The next quarter of a second of the right channel.
    static Heard listen(Mixer& mixer)
    {
        std::vector<qint16> samples(Mixer::rate / 2);
        mixer.read(reinterpret_cast<char*>(samples.data()), qint64(samples.size() * sizeof(qint16)));
        Heard heard;
        for (size_t at = 3; at < samples.size(); at += 2) {
            heard.peak = std::max(heard.peak, samples[at] / 32767.0);
            heard.cycles += samples[at - 2] < 1000 && samples[at] >= 1000 ? 1 : 0;
        }
        return heard;
    }

private slots:
    void everyFormatPlaysOnceAtItsPitch_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addRow("WAV") << tone(wav);
        QTest::addRow("Ogg") << tone(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 48'000, 2);
        QTest::addRow("MP3") << tone(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100, 2);
    }

    void everyFormatPlaysOnceAtItsPitch()
    {
        QFETCH(const QByteArray, bytes);
        auto track = Track::open(bytes, false);
        QVERIFY(track);
        Mixer mixer;
        mixer.addEffect(std::move(*track));
        const Heard heard = listen(mixer);
        QVERIFY(std::abs(heard.cycles - 110) <= 3);
        QVERIFY(std::abs(heard.peak - 0.5) < 0.06);
        listen(mixer);
        listen(mixer);
        QCOMPARE(listen(mixer).peak, 0);
    }

    void musicLoopsAtItsVolumeAndFadesOut()
    {
        Mixer mixer;
        mixer.setVolumes(0.5, 1);
        mixer.setMusic(std::move(*Track::open(tone(wav), true)));
        for (int quarter = 0; quarter < 6; ++quarter)
            listen(mixer);
        QVERIFY(std::abs(listen(mixer).peak - 0.25) < 0.01);
        mixer.setMusic(nullptr);
        QVERIFY(listen(mixer).peak > 0.2);
        listen(mixer);
        listen(mixer);
        QCOMPARE(listen(mixer).peak, 0);
    }

    void musicFollowsThePlaceAndABrokenSoundIsNamed()
    {
        Files files = yardFiles();
        files[u"birds.wav"_s] = tone(wav);
        files[u"drips.wav"_s] = "not a sound";
        files[u"music.oi"_s] = "patch: yard\nmusic: Birds.wav\npatch: cellar\nmusic: drips.wav\n";
        PlayerFixture player(files);
        QTRY_COMPARE(player.window().audio().music(), u"birds.wav"_s);
        player.session().submit(u"enter hatch"_s);
        QTRY_VERIFY(player.window().play().notice().text().startsWith(u"drips.wav: not a WAV"));
        QCOMPARE(player.where(), u"cellar 1 1"_s);
    }
};

WS_TEST(AudioTest)

} // namespace ws::test

#include "audio_test.moc"
