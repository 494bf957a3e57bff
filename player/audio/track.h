#pragma once

#include "core/files/result.h"

#include <QBuffer>
#include <memory>
#include <sndfile.h>
#include <span>
#include <vector>

namespace ws {

/// A WAV, Ogg or MP3 file, decoded as it plays.
class Track {
public:
    static Result<std::unique_ptr<Track>> open(const QByteArray& bytes, bool loops);
    ~Track();
    Q_DISABLE_COPY_MOVE(Track)

    /// Adds its next samples to `stereo`, at `rate` frames a second, with a gain that goes evenly from the
    /// first to the second. False once it has ended.
    bool mixInto(std::span<float> stereo, int rate, float firstGain, float lastGain);

private:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    Track() = default;
    std::optional<Frame> nextFrame();

    QBuffer m_bytes;
    SNDFILE* m_file = nullptr;
    int m_rate = 0;
    int m_channels = 0;
    bool m_loops = false;
    std::vector<float> m_decoded;
    size_t m_used = 0;
    Frame m_before;
    Frame m_after;
    double m_between = 2; ///< From m_before to m_after; both are yet to be read at first.
};

} // namespace ws
