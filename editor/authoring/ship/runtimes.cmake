# The templates of standalone games, compiled into the programs that export.

set(ship ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${ship}/linux/*)
set_source_files_properties(${PROJECT_SOURCE_DIR}/LICENSE PROPERTIES QT_RESOURCE_ALIAS LICENSE)
qt_add_resources(editor-ship runtimes PREFIX /runtimes BASE ${ship} FILES ${templates} ${PROJECT_SOURCE_DIR}/LICENSE)

find_path(WORLDSHEET_FONT_DIR DejaVuSans.ttf NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
          DOC "The folder of the DejaVu fonts that a standalone game takes with it")
set_source_files_properties(${PROJECT_BINARY_DIR}/units/editor-ship.cpp PROPERTIES
                            COMPILE_DEFINITIONS WORLDSHEET_FONT_DIR="${WORLDSHEET_FONT_DIR}")
