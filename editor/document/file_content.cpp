#include "editor/document/file_content.h"

#include "core/tiles/image_file.h"

#include <mutex>

namespace ws {

struct FileContent::Data {
    std::optional<Result<QByteArray>> given;
    std::optional<LayerFile> layer;
    std::optional<QImage> image;
    QString imagePath;
    std::once_flag encoding;
    std::optional<Result<QByteArray>> encoded;
};

FileContent::FileContent(const Result<QByteArray>& bytes) : m_data(std::make_shared<Data>())
{
    m_data->given = bytes;
}

FileContent::FileContent(const LayerFile& layer) : m_data(std::make_shared<Data>())
{
    m_data->layer = layer;
}

FileContent::FileContent(const QString& path, const QImage& image) : m_data(std::make_shared<Data>())
{
    m_data->image = image;
    m_data->imagePath = path;
}

FileContent FileContent::decodedAs(const LayerFile& layer) const
{
    FileContent both(bytes());
    both.m_data->layer = layer;
    return both;
}

FileContent FileContent::decodedAs(const QImage& image) const
{
    FileContent both(bytes());
    both.m_data->image = image;
    return both;
}

Result<QByteArray> FileContent::bytes() const
{
    if (!m_data)
        return Failure{Tr::tr("There is no such file.")};
    if (m_data->given)
        return *m_data->given;
    std::call_once(m_data->encoding, [&data = *m_data] {
        data.encoded = data.layer ? encodeLayer(*data.layer) : encodeImage(data.imagePath, *data.image);
    });
    return *m_data->encoded;
}

const LayerFile* FileContent::layer() const
{
    return m_data && m_data->layer ? &*m_data->layer : nullptr;
}

const QImage* FileContent::image() const
{
    return m_data && m_data->image ? &*m_data->image : nullptr;
}

bool FileContent::operator==(const FileContent& other) const
{
    if (!m_data || !other.m_data || m_data == other.m_data)
        return m_data == other.m_data;
    if (!m_data->given || !other.m_data->given) {
        if (layer() && other.layer())
            return layer()->form.type == other.layer()->form.type && layer()->cells == other.layer()->cells;
        if (image() && other.image())
            return *image() == *other.image();
    }
    const Result<QByteArray> mine = bytes();
    const Result<QByteArray> theirs = other.bytes();
    return mine && theirs ? *mine == *theirs : mine.error() == theirs.error();
}

} // namespace ws
