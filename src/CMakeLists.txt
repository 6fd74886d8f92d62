# A file or folder that is named for a system is built only there. `posix` serves Unix and the web,
# and `desktop` serves Unix and Windows. The browser's own code is all in web/, on top of `app`.
if(EMSCRIPTEN)
    set(other_systems "unix|windows|desktop")
elseif(WIN32)
    set(other_systems "unix|posix|web")
    set(system_libraries ws2_32 crypt32)
else()
    set(other_systems "windows|web")
    find_package(Threads REQUIRED)
    set(system_libraries Threads::Threads)
endif()

# One library per folder. These lines are the architecture: a folder may include only what it
# links, directly or not, and tests/architecture_test.py holds it to that.
function(layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "^app/main\\.c$|/(${other_systems})(/|\\.c$)")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

layer(base m ${system_libraries})
layer(level base)
layer(land level PkgConfig::CGLM)
layer(mapgen level)
layer(sim level)
layer(ai sim)
layer(match ai)
layer(level_edit match mapgen)
layer(saga match mapgen)
layer(store saga PkgConfig::JANSSON PkgConfig::ZLIB)
layer(net store)
layer(transport net PkgConfig::WEBSOCKETS)
layer(platform base PkgConfig::SDL PkgConfig::SDL_IMAGE PkgConfig::SDL_MIXER)
layer(gfx base PkgConfig::SDL PkgConfig::SDL_IMAGE PkgConfig::SDL_TTF PkgConfig::PNG PkgConfig::CGLM
      PkgConfig::ZLIB PkgConfig::JANSSON)
layer(ui gfx platform)
layer(view gfx platform land match)
layer(screens ui view transport level_edit PkgConfig::QRCODEGEN)
layer(app screens)

# Without this gcc will not vectorise a loop that clamps a float. It changes no result.
foreach(painting_layer land gfx view)
    target_compile_options(${painting_layer} PRIVATE -fno-trapping-math)
endforeach()

# An installed game finds its data from where it stands, so that the tree can be moved.
file(RELATIVE_PATH way_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/vistulans)
set_source_files_properties(app/session.c PROPERTIES
                            COMPILE_DEFINITIONS WAY_TO_INSTALLED_DATA="${way_to_data}")

add_executable(vistulans app/main.c)
target_link_libraries(vistulans PRIVATE app)
target_compile_definitions(vistulans PRIVATE VISTULANS_VERSION="${PROJECT_VERSION}")
set_target_properties(vistulans PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS vistulans)
