#pragma once

#include "editor/playtest/recorder.h"

#include <QWidget>

namespace ws {

/// The play-test's commands so far, to go back to one or to keep them all as a walkthrough.
QWidget* makeCommandList(PlayTest& test, Recorder& recorder);

} // namespace ws
