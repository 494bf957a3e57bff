#pragma once

#include "core/files/diagnostic.h"
#include "core/state/state.h"

namespace ws {

/// The property of the entry `game` that holds the save's format.
inline const QString savedFormatName = u"ws.format"_s;

/// The entries of a save as they are written, before they meet a world.
using SaveData = QMap<Id, QMap<QString, QString>>;

/// Fails if the file is damaged, cut short or of a newer format. `path` is only for messages.
Result<SaveData> decodeSave(const QString& path, const QByteArray& bytes);
QByteArray encodeSave(const SaveData& save);

/// A save laid on a world that may have changed since.
struct FittedSave {
    Overlay overlay;
    /// Entries for objects that the world lacks, kept for when they come back.
    SaveData unused;
    /// Saved placements that cannot stand now, each with what stands in for it. While that still
    /// stands, it is the saved one that is written again.
    QHash<Id, std::pair<Placement, Placement>> repairs;
    /// What no longer applies, in words for the author.
    QStringList notes;
};

/// Fails only if the save is another world's.
Result<FittedSave> fitSave(const std::shared_ptr<const World>& world, const SaveData& save);
/// What to write for `overlay`, in a game that was resumed from `resumed` or else is new.
SaveData saveDataOf(const World& world, const Overlay& overlay, const FittedSave& resumed = {});

/// Reads, decodes and fits a file.
Result<FittedSave> loadSave(const std::shared_ptr<const World>& world, const QString& path);

} // namespace ws
