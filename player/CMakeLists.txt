pkg_check_modules(Edit REQUIRED IMPORTED_TARGET libedit)

worldsheet_module(player-runtime runtime USES core-engine core-link)
worldsheet_module(player-audio audio USES core-engine Qt6::Multimedia PkgConfig::SndFile)
worldsheet_module(player-terminal terminal USES player-runtime PkgConfig::Edit)
worldsheet_module(player-window window USES player-runtime player-audio Qt6::Widgets)

add_executable(worldsheet-player main.cpp)
target_link_libraries(worldsheet-player PRIVATE player-terminal player-window)
