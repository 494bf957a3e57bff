# Without widgets.
worldsheet_module(editor-check authoring/check USES core-engine)
worldsheet_module(editor-walkthrough authoring/walkthrough USES core-engine)
worldsheet_module(editor-solver authoring/solver NESTED USES editor-walkthrough)
worldsheet_module(editor-create authoring/create USES core-engine)
worldsheet_module(editor-trizbort authoring/trizbort USES editor-create)
worldsheet_module(editor-tiled authoring/tiled USES editor-check editor-trizbort ZLIB::ZLIB PkgConfig::Zstd)
worldsheet_module(editor-ship authoring/ship USES core-engine PkgConfig::Archive)
worldsheet_module(editor-cli cli USES editor-solver editor-tiled editor-trizbort editor-ship)
worldsheet_module(editor-document document USES core-engine)
worldsheet_module(editor-edits edits USES editor-document editor-check)
worldsheet_module(editor-painting painting USES editor-edits)

# With widgets.
worldsheet_module(editor-workbench workbench USES editor-edits Qt6::Widgets Qt6::Svg)
worldsheet_module(editor-pickers pickers USES editor-workbench)
worldsheet_module(editor-canvas views/canvas USES editor-workbench)
worldsheet_module(editor-tileset views/tileset USES editor-canvas editor-pickers editor-painting)
worldsheet_module(editor-map views/map USES editor-tileset)
worldsheet_module(editor-source views/source USES editor-pickers)
worldsheet_module(editor-rooms views/rooms USES editor-pickers)
worldsheet_module(editor-story views/story USES editor-source)
worldsheet_module(editor-panels panels USES editor-story)
worldsheet_module(editor-exchange exchange USES editor-workbench editor-tiled editor-walkthrough editor-ship)
worldsheet_module(editor-playtest playtest USES editor-pickers editor-walkthrough core-link)
worldsheet_module(editor-solve views/solve USES editor-story editor-solver)
worldsheet_module(editor-app app USES editor-create editor-map editor-rooms editor-story editor-panels editor-exchange
                  editor-playtest editor-solve)

include(resources.cmake)
include(world_resources.cmake)
include(authoring/ship/runtimes.cmake)

add_executable(worldsheet cli/main.cpp)
target_link_libraries(worldsheet PRIVATE editor-cli)

add_executable(worldsheet-editor WIN32 app/main.cpp)
target_link_libraries(worldsheet-editor PRIVATE editor-app)
