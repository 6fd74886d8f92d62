cmake_minimum_required(VERSION 3.20)
project(vistulans VERSION 1.0.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()
option(VISTULANS_TESTS "Build the tests" OFF)
option(VISTULANS_STRICT "Treat warnings as errors" OFF)
option(VISTULANS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Wundef)
# Fused multiply-adds would let one seed give different land on different machines.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(WIN32)
    # The game gets MinGW's C99 printf, but gcc would check its formats against Microsoft's.
    add_compile_options(-Wno-format)
    # SDL.h then includes the C library's headers, as it does elsewhere.
    add_compile_definitions(HAVE_LIBC)
endif()
if(VISTULANS_STRICT)
    add_compile_options(-Werror)
endif()
if(VISTULANS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
# tools/common.sh reads these minimums too, so that it installs nothing where they cannot be met.
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET cglm>=0.8)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET qrcodegen)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22)
pkg_check_modules(SDL_IMAGE REQUIRED IMPORTED_TARGET SDL2_image>=2.6)
pkg_check_modules(SDL_TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.20)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
if(EMSCRIPTEN)
    # With the vectoriser of straight code, Emscripten 3.1 gets the rivers in land/fords.c wrong.
    add_compile_options(-msimd128 -fno-slp-vectorize)
    add_library(PkgConfig::SDL_MIXER INTERFACE IMPORTED) # A browser mixes sound itself.
    add_library(PkgConfig::WEBSOCKETS INTERFACE IMPORTED) # It has its own WebSockets too.
else()
    pkg_check_modules(SDL_MIXER REQUIRED IMPORTED_TARGET SDL2_mixer>=2.6)
    pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets>=4.1)
endif()

# SDL.h would bring in every x86 intrinsic, which takes longer to read than most files do to compile.
set_property(TARGET PkgConfig::SDL APPEND PROPERTY
             INTERFACE_COMPILE_DEFINITIONS SDL_DISABLE_IMMINTRIN_H)

include(GNUInstallDirs)
set(BUILT_DATA ${PROJECT_BINARY_DIR}/data)
if(WIN32)
    set(INSTALLED_DATA data)
else()
    set(INSTALLED_DATA ${CMAKE_INSTALL_DATADIR}/vistulans)
endif()

add_subdirectory(src)
add_subdirectory(assets)
add_subdirectory(po)
# A host gives this out, so that its link opens in a browser. It is looked for when installing.
install(DIRECTORY build-web/site DESTINATION ${INSTALLED_DATA} OPTIONAL)
if(WIN32)
    add_subdirectory(packaging/windows)
elseif(EMSCRIPTEN)
    add_subdirectory(src/web)
else()
    add_subdirectory(packaging)
endif()
if(VISTULANS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
