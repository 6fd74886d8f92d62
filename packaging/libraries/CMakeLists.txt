# The libraries that the game needs, built static for the browser or for Windows from Debian's source
# packages. tools/build-libraries runs this.
#
# Their own build files would spend minutes testing the compiler. Both targets are known, so these
# lines use the settings that each library ships, and compile only the parts that the game uses.
cmake_minimum_required(VERSION 3.20)
project(libraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder of unpacked source packages")
add_compile_options(-Os -w)
add_compile_definitions(NDEBUG)

# Sets FROM and VERSION for the calls that follow, and installs the package's licences.
macro(source_package package name)
    file(GLOB FROM ${SOURCES}/${package}-[0-9]*)
    string(REGEX REPLACE ".*-([0-9.]*[0-9])[^-]*$" "\\1" VERSION ${FROM})
    install(FILES ${FROM}/debian/copyright DESTINATION licences RENAME ${name}.txt)
endmacro()

# Installs NAME.pc, which is how the game's build finds a library on every system.
function(describe name requires libraries)
    file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT [[
prefix=${pcfiledir}/../..
Name: @name@
Description: @name@
Version: @VERSION@
Requires: @requires@
Cflags: -I${prefix}/include @ARGN@
Libs: -L${prefix}/lib @libraries@
]])
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# FILES and HEADERS are patterns under FROM. HEADERS are installed.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 ITS "" "" "FILES;HEADERS;INCLUDE;DEFINE;USES;OPTIONS")
    list(TRANSFORM ITS_FILES PREPEND ${FROM}/)
    list(TRANSFORM ITS_HEADERS PREPEND ${FROM}/)
    list(TRANSFORM ITS_INCLUDE PREPEND ${FROM}/)
    file(GLOB files ${ITS_FILES})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${FROM} ${ITS_INCLUDE} PRIVATE ${PROJECT_BINARY_DIR})
    target_compile_definitions(${name} PRIVATE ${ITS_DEFINE})
    target_compile_options(${name} PRIVATE ${ITS_OPTIONS})
    target_link_libraries(${name} PUBLIC ${ITS_USES})
    install(TARGETS ${name} DESTINATION lib)
    if(ITS_HEADERS)
        file(GLOB headers ${ITS_HEADERS})
        install(FILES ${headers} DESTINATION include)
    endif()
endfunction()

source_package(zlib zlib)
library(z FILES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
                uncompr.c zutil.c
        HEADERS zlib.h zconf.h OPTIONS -O2)
describe(zlib "" -lz)

# SDL_image's own PNG decoder drops the palette, which the sprites need.
source_package(libpng1.6 libpng)
configure_file(${FROM}/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
library(png FILES png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c
        HEADERS png.h pngconf.h USES z OPTIONS -O2)
install(FILES ${PROJECT_BINARY_DIR}/pnglibconf.h DESTINATION include)
describe(libpng zlib -lpng)

source_package(jansson Jansson)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 1)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file(${FROM}/src/jansson_config.h.in jansson_config.h @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/jansson_config.h DESTINATION include)
file(CONFIGURE OUTPUT jansson_private_config.h CONTENT [[
#define HAVE_ATOMIC_BUILTINS 1
#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
#define INITIAL_HASHTABLE_ORDER 3
]])
library(jansson FILES src/*.c HEADERS src/jansson.h DEFINE HAVE_CONFIG_H)
describe(jansson "" -ljansson)

set(FROM ${SOURCES}/qr-code-generator)
file(READ ${FROM}/c/qrcodegen.c licence LIMIT 2000)
string(REGEX MATCH "^[^#]*\\*/" licence "${licence}")
file(WRITE ${PROJECT_BINARY_DIR}/qrcodegen.txt "${licence}\n")
install(FILES ${PROJECT_BINARY_DIR}/qrcodegen.txt DESTINATION licences)
set(VERSION 1)
library(qrcodegen FILES c/qrcodegen.c HEADERS c/qrcodegen.h)
describe(qrcodegen "" -lqrcodegen)

source_package(freetype FreeType)
file(CONFIGURE OUTPUT freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype
        FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
              src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c
              src/autofit/autofit.c src/gzip/ftgzip.c src/sfnt/sfnt.c src/smooth/smooth.c
              src/truetype/truetype.c
        INCLUDE include USES z
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
               "FT_CONFIG_MODULES_H=\"freetype_modules.h\"")

# The font's kerning is in tables that only HarfBuzz reads.
source_package(harfbuzz HarfBuzz)
library(harfbuzz FILES src/harfbuzz.cc INCLUDE src USES freetype DEFINE HB_TINY HAVE_FREETYPE
        OPTIONS -std=c++11 -fno-exceptions -fno-rtti -fno-threadsafe-statics)

source_package(libsdl2 SDL)
set(folders . atomic audio audio/disk audio/dummy cpuinfo events file joystick locale misc power
            render render/software sensor stdlib thread timer video video/dummy)
if(EMSCRIPTEN)
    list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dlopen
         locale/emscripten misc/emscripten power/emscripten render/opengles2 sensor/dummy
         thread/generic timer/unix video/emscripten)
    set(settings SDL_HAVE_BLIT_AUTO=0 SDL_HAVE_BLIT_N_RGB565=0 SDL_HAVE_RLE=0)
else()
    list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows dynapi
         filesystem/windows haptic haptic/windows hidapi joystick/hidapi joystick/virtual
         joystick/windows libm loadso/windows locale/windows misc/windows power/windows
         render/direct3d render/direct3d11 render/direct3d12 render/opengl render/opengles2
         sensor/windows thread/windows timer/windows video/windows)
    set(more_files src/thread/generic/SDL_syscond.c)
    set(settings HAVE_LIBC)
    # MinGW claims to be the Windows 10 kit, but lacks a header that SDL would then expect.
    file(CONFIGURE OUTPUT winsdkver.h CONTENT "#define _WIN32_MAXVER 0x0603\n")
    set(system_libraries "-luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid \
-ladvapi32 -lsetupapi -lshell32 -ldinput8")
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(SDL2 FILES ${folders} ${more_files} HEADERS include/*.h INCLUDE include
        DEFINE SDL_HAVE_YUV=0 ${settings})
target_include_directories(SDL2 PRIVATE ${FROM}/src/video/khronos)
describe(sdl2 "" "-lSDL2 ${system_libraries}" -DSDL_MAIN_HANDLED)

source_package(libsdl2-image SDL_image)
library(SDL2_image FILES IMG*.c HEADERS SDL_image.h USES SDL2 png
        DEFINE LOAD_JPG LOAD_PNG LOAD_SVG OPTIONS -O2)
set_source_files_properties(${FROM}/IMG_jpg.c ${FROM}/IMG_stb.c PROPERTIES
                            COMPILE_DEFINITIONS USE_STBIMAGE)
describe(SDL2_image sdl2 "-lSDL2_image -lpng -lz")

# A browser decodes and mixes sound itself.
if(NOT EMSCRIPTEN)
    source_package(libsdl2-mixer SDL_mixer)
    library(SDL2_mixer FILES src/*.c src/codecs/load_*.c src/codecs/music_ogg_stb.c
            HEADERS include/SDL_mixer.h INCLUDE include src src/codecs USES SDL2
            DEFINE MUSIC_OGG OGG_USE_STB OPTIONS -O2)
    describe(SDL2_mixer sdl2 -lSDL2_mixer)
endif()

# A browser has its own WebSockets.
if(NOT EMSCRIPTEN)
    include(websockets.cmake)
endif()

source_package(libsdl2-ttf SDL_ttf)
library(SDL2_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h USES SDL2 harfbuzz DEFINE TTF_USE_HARFBUZZ=1)
describe(SDL2_ttf sdl2 "-lSDL2_ttf -lharfbuzz -lfreetype -lz")

# The game uses only cglm's headers, which are the same for every system.
file(STRINGS /usr/include/cglm/version.h numbers REGEX "define CGLM_VERSION_")
string(REGEX MATCHALL "[0-9]+" numbers "${numbers}")
list(JOIN numbers . VERSION)
install(DIRECTORY /usr/include/cglm DESTINATION include)
install(FILES /usr/share/doc/libcglm-dev/copyright DESTINATION licences RENAME cglm.txt)
describe(cglm "" "")

# Each compiler links its own C library into the game.
if(EMSCRIPTEN)
    install(FILES /usr/share/doc/emscripten/copyright DESTINATION licences RENAME Emscripten.txt)
else()
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME MinGW-w64.txt)
endif()
