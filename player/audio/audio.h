#pragma once

#include "core/files/file_source.h"

#include <QThread>
#include <memory>

namespace ws {

class Mixer;

/// A game's sound. The device is opened when something is first played, and on a thread of its own, so
/// that neither a slow sound server nor a long frame is heard or seen. With no device it stays silent.
class Audio {
public:
    Audio();
    ~Audio();
    Q_DISABLE_COPY_MOVE(Audio)

    /// Loops the file until another is asked for. An empty path means silence.
    Status playMusic(const FileSource& files, const QString& path);
    Status playSound(const FileSource& files, const QString& path);
    const QString& music() const { return m_music; }
    /// Makes the next playMusic() read its file again.
    void forgetMusic() { m_music.clear(); }
    /// In percent.
    void setVolumes(int music, int effects);

private:
    void openDevice();

    std::unique_ptr<Mixer> m_mixer;
    QThread m_thread;
    QString m_music;
};

} // namespace ws
