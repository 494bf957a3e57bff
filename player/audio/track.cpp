#include "player/audio/track.h"

#include <algorithm>
#include <cmath>

namespace ws {
namespace {

constexpr int framesDecodedAtOnce = 2048;
constexpr int highestRate = 384'000;

QBuffer& bufferOf(void* data)
{
    return *static_cast<QBuffer*>(data);
}

sf_count_t seekBuffer(sf_count_t offset, int whence, void* data)
{
    QBuffer& buffer = bufferOf(data);
    const qint64 from = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? buffer.pos() : buffer.size());
    buffer.seek(std::clamp<qint64>(from + offset, 0, buffer.size()));
    return buffer.pos();
}

} // namespace

Result<std::unique_ptr<Track>> Track::open(const QByteArray& bytes, bool loops)
{
    std::unique_ptr<Track> track(new Track);
    track->m_bytes.setData(bytes);
    track->m_bytes.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO io = {
        .get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); },
        .seek = seekBuffer,
        .read = [](void* into, sf_count_t count, void* data) -> sf_count_t {
            return bufferOf(data).read(static_cast<char*>(into), count);
        },
        .write = nullptr,
        .tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); },
    };
    SF_INFO info = {};
    track->m_file = sf_open_virtual(&io, SFM_READ, &info, &track->m_bytes);
    if (!track->m_file || info.samplerate > highestRate)
        return Failure{Tr::tr("not a WAV, Ogg or MP3 sound that can be played")};
    track->m_rate = info.samplerate;
    track->m_channels = info.channels;
    track->m_loops = loops;
    return track;
}

Track::~Track()
{
    if (m_file)
        sf_close(m_file);
}

std::optional<Track::Frame> Track::nextFrame()
{
    if (m_used == m_decoded.size()) {
        m_decoded.resize(size_t(framesDecodedAtOnce) * m_channels);
        sf_count_t frames = sf_readf_float(m_file, m_decoded.data(), framesDecodedAtOnce);
        if (frames <= 0 && m_loops && sf_seek(m_file, 0, SEEK_SET) == 0)
            frames = sf_readf_float(m_file, m_decoded.data(), framesDecodedAtOnce);
        m_decoded.resize(std::max<sf_count_t>(frames, 0) * m_channels);
        m_used = 0;
        if (m_decoded.empty())
            return {};
    }
    const auto bounded = [](float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -1.F, 1.F); };
    const Frame frame{bounded(m_decoded[m_used]), bounded(m_decoded[m_used + (m_channels > 1 ? 1 : 0)])};
    m_used += m_channels;
    return frame;
}

bool Track::mixInto(std::span<float> stereo, int rate, float firstGain, float lastGain)
{
    const double stride = double(m_rate) / rate;
    for (size_t at = 0; at + 1 < stereo.size(); at += 2) {
        while (m_between >= 1) {
            const std::optional<Frame> next = nextFrame();
            if (!next)
                return false;
            m_before = std::exchange(m_after, *next);
            m_between -= 1;
        }
        const float gain = std::lerp(firstGain, lastGain, float(at) / float(stereo.size()));
        stereo[at] += gain * std::lerp(m_before.left, m_after.left, float(m_between));
        stereo[at + 1] += gain * std::lerp(m_before.right, m_after.right, float(m_between));
        m_between += stride;
    }
    return true;
}

} // namespace ws
