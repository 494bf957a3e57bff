#include "player/audio/audio.h"

#include "player/audio/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace ws {
namespace {

constexpr qint64 latencyMicroseconds = 80'000;

Result<std::unique_ptr<Track>> openTrack(const FileSource& files, const QString& path, bool loops)
{
    const Result<QByteArray> bytes = files.read(path);
    Result<std::unique_ptr<Track>> track = bytes ? Track::open(*bytes, loops) : bytes.failure();
    if (!track)
        return Failure{path + u": "_s + track.error()};
    return track;
}

/// Equal steps of a slider should sound equal.
float gainOf(int percent)
{
    return float(percent * percent) / 10'000;
}

void startSink(Mixer& mixer, QThread& thread)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(Mixer::rate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format);
    QObject::connect(&thread, &QThread::finished, sink, &QObject::deleteLater);
    sink->setBufferSize(format.bytesForDuration(latencyMicroseconds));
    sink->start(&mixer);
}

} // namespace

Audio::Audio() : m_mixer(std::make_unique<Mixer>()) {}

Audio::~Audio()
{
    m_thread.quit();
    m_thread.wait();
}

void Audio::openDevice()
{
    if (m_thread.isRunning())
        return;
    m_mixer->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::started, m_mixer.get(), [this] { startSink(*m_mixer, m_thread); });
    m_thread.start();
}

Status Audio::playMusic(const FileSource& files, const QString& path)
{
    if (path == m_music && !path.isEmpty())
        return {};
    m_music = path;
    m_mixer->setMusic(nullptr);
    if (path.isEmpty())
        return {};
    Result<std::unique_ptr<Track>> track = openTrack(files, path, true);
    if (!track)
        return track.failure();
    m_mixer->setMusic(std::move(*track));
    openDevice();
    return {};
}

Status Audio::playSound(const FileSource& files, const QString& path)
{
    Result<std::unique_ptr<Track>> track = openTrack(files, path, false);
    if (!track)
        return track.failure();
    m_mixer->addEffect(std::move(*track));
    openDevice();
    return {};
}

void Audio::setVolumes(int music, int effects)
{
    m_mixer->setVolumes(gainOf(music), gainOf(effects));
}

} // namespace ws
