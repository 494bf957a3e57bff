# The worlds that `new` starts from are compiled in, so that they are there wherever the programs are.
function(worldsheet_embed_world name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    list(FILTER files EXCLUDE REGEX "/(game\\.si|\\.)[^/]*$")
    qt_add_resources(editor-create world-${name} PREFIX /worlds/${name} BASE ${folder} FILES ${files})
endfunction()

worldsheet_embed_world(tiles ${CMAKE_CURRENT_SOURCE_DIR}/templates/tiles)
worldsheet_embed_world(text ${CMAKE_CURRENT_SOURCE_DIR}/templates/text)
worldsheet_embed_world(sample ${PROJECT_SOURCE_DIR}/sample-world)
