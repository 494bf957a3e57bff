#pragma once

#include "core/tiles/layer_file.h"

#include <QImage>
#include <memory>

namespace ws {

/// What a file holds at one moment, or that there is no such file. Copies are cheap, and safe in any thread.
/// A layer or image is encoded only when its bytes are first wanted.
class FileContent {
public:
    /// No file.
    FileContent() = default;
    /// A failure stands for a file that cannot be read.
    explicit FileContent(const Result<QByteArray>& bytes);
    explicit FileContent(const LayerFile& layer);
    FileContent(const QString& path, const QImage& image);

    /// The same bytes with their decoded form, which makes comparing and restoring them cheap.
    FileContent decodedAs(const LayerFile& layer) const;
    FileContent decodedAs(const QImage& image) const;

    bool exists() const { return m_data != nullptr; }
    Result<QByteArray> bytes() const;
    const LayerFile* layer() const;
    const QImage* image() const;
    bool operator==(const FileContent& other) const;

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace ws
