#include "player/audio/mixer.h"

#include <algorithm>
#include <cstring>

namespace ws {
namespace {

constexpr float fadeSeconds = 0.6F;
constexpr size_t mostVoices = 12;
constexpr qint64 bytesPerFrame = 2 * sizeof(qint16);

} // namespace

Mixer::Mixer()
{
    open(ReadOnly | Unbuffered);
}

void Mixer::setMusic(std::unique_ptr<Track> music)
{
    const QMutexLocker locker(&m_mutex);
    std::erase_if(m_music, [](const Music& old) { return old.fade == 0; });
    for (Music& old : m_music)
        old.isLeaving = true;
    if (music)
        m_music.push_back({.track = std::move(music)});
}

void Mixer::addEffect(std::unique_ptr<Track> effect)
{
    const QMutexLocker locker(&m_mutex);
    if (m_effects.size() == mostVoices)
        m_effects.erase(m_effects.begin());
    m_effects.push_back(std::move(effect));
}

void Mixer::setVolumes(float music, float effects)
{
    const QMutexLocker locker(&m_mutex);
    m_musicVolume = music;
    m_effectsVolume = effects;
}

qint64 Mixer::bytesAvailable() const
{
    return rate * bytesPerFrame;
}

qint64 Mixer::readData(char* data, qint64 size)
{
    const qint64 frames = std::min(size, bytesAvailable()) / bytesPerFrame;
    if (frames == 0)
        return 0;
    std::vector<float> mixed(frames * 2);
    const QMutexLocker locker(&m_mutex);

    const float fadeStep = float(frames) / (rate * fadeSeconds);
    for (Music& music : m_music) {
        const float fade = std::clamp(music.fade + (music.isLeaving ? -fadeStep : fadeStep), 0.F, 1.F);
        if (!music.track->mixInto(mixed, rate, music.fade * m_musicVolume, fade * m_musicVolume) || fade == 0)
            music.track.reset();
        music.fade = fade;
    }
    std::erase_if(m_music, [](const Music& music) { return !music.track; });
    for (std::unique_ptr<Track>& effect : m_effects) {
        if (!effect->mixInto(mixed, rate, m_effectsVolume, m_effectsVolume))
            effect.reset();
    }
    std::erase(m_effects, nullptr);

    for (const float sample : mixed) {
        const auto whole = qint16(std::clamp(sample, -1.F, 1.F) * 32767);
        std::memcpy(data, &whole, sizeof whole);
        data += sizeof whole;
    }
    return frames * bytesPerFrame;
}

} // namespace ws
