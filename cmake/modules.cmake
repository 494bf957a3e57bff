add_library(worldsheet-options INTERFACE)
target_include_directories(worldsheet-options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(worldsheet-options INTERFACE WORLDSHEET_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(worldsheet-options INTERFACE /W4 /utf-8)
else()
    # Aggregates are filled by designated initialisers that leave the rest to their defaults.
    target_compile_options(worldsheet-options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
    # GCC takes the sources that a module's unit includes for headers.
    target_compile_options(worldsheet-options INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()

# Makes the library TARGET from the sources in FOLDER, and with NESTED in its folders, linked to the
# libraries in USES.
# A module is one translation unit, which keeps a clean build and its lint to minutes; so names in
# anonymous namespaces must differ within a module.
function(worldsheet_module target folder)
    cmake_parse_arguments(PARSE_ARGV 2 module "OBJECT;NESTED" "" "USES")
    set(glob GLOB)
    if(module_NESTED)
        set(glob GLOB_RECURSE)
    endif()
    file(${glob} sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    # CMake's own unity files hold absolute paths, which keep ccache from serving a second checkout.
    set(includes "")
    foreach(source IN LISTS sources)
        if(source MATCHES "\\.cpp$")
            file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${source})
            string(APPEND includes "#include \"${relative}\"\n")
        endif()
    endforeach()
    set(unit ${PROJECT_BINARY_DIR}/units/${target}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
    set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)

    if(module_OBJECT)
        add_library(${target} OBJECT ${unit} ${sources})
    else()
        add_library(${target} STATIC ${unit} ${sources})
    endif()
    target_link_libraries(${target} PUBLIC worldsheet-options ${module_USES})
    if(NOT target MATCHES "^core-")
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                                                   AUTOMOC_COMPILER_PREDEFINES OFF)
    endif()
endfunction()
