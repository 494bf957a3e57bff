cmake_minimum_required(VERSION 3.25)
project(Worldsheet VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Editor and player for adventure and role-playing worlds")

option(WORLDSHEET_TESTS "Build the tests" ON)
option(WORLDSHEET_BENCHMARKS "Build the benchmarks" OFF)
option(WORLDSHEET_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Network Svg Multimedia Test)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_search_module(Lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua>=5.4)

include(GNUInstallDirs)
include(cmake/modules.cmake)

add_subdirectory(core)
add_subdirectory(player)
add_subdirectory(editor)
include(cmake/install.cmake)

if(WORLDSHEET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
