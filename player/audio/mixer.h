#pragma once

#include "player/audio/track.h"

#include <QMutex>

namespace ws {

/// Music and sound effects as one endless stream of 16-bit stereo. Safe to use from two threads.
class Mixer : public QIODevice {
public:
    static constexpr int rate = 44'100;

    Mixer();

    /// Fades from the present music to this, or to silence.
    void setMusic(std::unique_ptr<Track> music);
    void addEffect(std::unique_ptr<Track> effect);
    /// From 0 to 1.
    void setVolumes(float music, float effects);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    struct Music {
        std::unique_ptr<Track> track;
        float fade = 0;
        bool isLeaving = false;
    };

    QMutex m_mutex;
    std::vector<Music> m_music;
    std::vector<std::unique_ptr<Track>> m_effects;
    float m_musicVolume = 1;
    float m_effectsVolume = 1;
};

} // namespace ws
