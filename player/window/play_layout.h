#pragma once

#include "player/window/command_line.h"
#include "player/window/dialogue_box.h"
#include "player/window/hud.h"
#include "player/window/things_panel.h"
#include "player/window/transcript.h"

class QBoxLayout;

namespace ws {

/// A room's picture, as large as fits with whole pixels.
class RoomPicture : public QWidget {
public:
    /// Hides it if the image is null.
    void setImage(const QImage& image);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_image;
    QPixmap m_fitted;
    QSize m_fittedTo;
};

/// The widgets that lie over the map, or make up a room's page, and where they go.
struct PlayLayout {
    /// `screen` owns the widgets.
    PlayLayout(QWidget& screen, Renderer& renderer);

    void arrange(bool isRoom, bool showsConsole, bool showsThings);
    /// Without it, the console is only its command line.
    void setTranscriptShown(bool shown) const;
    /// Moves the dialogue box between the bottom and the top, so that it does not hide the player.
    void keepDialogueOff(const QRect& player);

    PlacePlate* place = new PlacePlate;
    ClockPlate* clock = new ClockPlate;
    Notice* notice = new Notice;
    BelongingsNotice* belongings = new BelongingsNotice;
    theme::Panel* story = new theme::Panel;
    RoomPicture* picture = new RoomPicture;
    Transcript* transcript = new Transcript;
    CommandLine* commandLine = new CommandLine;
    DialogueBox* dialogue = new DialogueBox;
    ThingsPanel* things;

    KeyButton* verbsKey = new KeyButton(u"Q"_s, Tr::tr("More…"));
    KeyButton* thingsKey = new KeyButton(u"I"_s, Tr::tr("Things"));
    KeyButton* lookKey = new KeyButton(u"L"_s, Tr::tr("Look"));
    KeyButton* waitKey = new KeyButton(u"Z"_s, Tr::tr("Wait"));
    KeyButton* undoKey = new KeyButton(u"U"_s, Tr::tr("Undo"));
    KeyButton* typeKey = new KeyButton(u"T"_s, Tr::tr("Type"));
    KeyButton* menuKey = new KeyButton(Tr::tr("Esc"), Tr::tr("Menu"));

private:
    void placeDialogue(bool atTop);

    QWidget& m_screen;
    QBoxLayout* m_frame;
    QBoxLayout* m_middle;
    QBoxLayout* m_column;
    bool m_isRoom = false;
    bool m_dialogueAtTop = false;
};

} // namespace ws
