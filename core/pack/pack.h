#pragma once

#include "core/files/edited_source.h"

namespace ws {

/// The newest layout of packs that this version reads.
constexpr int packFormat = 1;
/// A pack's zip comment is this and its format.
inline const QByteArray packSignature = "Worldsheet pack ";

/// The files of a `.wsp`, which is a zip. All are unpacked at once, so that damage is found before play.
Result<EditedSource> decodePack(const QByteArray& bytes);
/// Failures name the file.
Result<EditedSource> readPack(const QString& path);

} // namespace ws
