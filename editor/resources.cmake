# The icons and the manual, compiled into the editor.

find_path(WORLDSHEET_ICON_DIR folder2-open.svg REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share /usr/local/share PATH_SUFFIXES bootstrap-icons/svg bootstrap-icons/icons bootstrap-icons
          DOC "The folder of Bootstrap Icons' SVG files")
file(GLOB icons ${WORLDSHEET_ICON_DIR}/*.svg)
qt_add_resources(editor-workbench icons PREFIX /icons BASE ${WORLDSHEET_ICON_DIR} FILES ${icons})
qt_add_resources(editor-app program-icon PREFIX / FILES worldsheet.png)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(editor-app manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
