pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(MSGFMT msgfmt REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC net PkgConfig::CMOCKA)
add_dependencies(support translations)
target_compile_definitions(support PUBLIC DATA_FOLDER="${PROJECT_BINARY_DIR}/data"
                                          TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(campaign STATIC campaign/habit.c campaign/idea.c campaign/review.c campaign/stand_in.c)
target_link_libraries(campaign PUBLIC support)

# FOLDER/NAME_test.c is one program, linked to the library of src/FOLDER.
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source ${unit_tests})
    string(REGEX REPLACE "/.*" "" folder ${source})
    string(REGEX REPLACE "/(.*)_test\\.c" "_\\1" name ${source})
    add_executable(${name}_test ${source})
    target_link_libraries(${name}_test PRIVATE ${folder} support)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT LANGUAGE=en)
endforeach()

# This test stands between the game and the system's calls, to make each fail in turn.
target_link_options(store_failing_disk_test PRIVATE
    LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename,--wrap=mkdir)

target_link_options(transport_lookup_test PRIVATE LINKER:--wrap=os_look_up)

target_sources(app_monkey_test PRIVATE app/monkey/monkey.c app/monkey/editing.c)

# The tour listens to what is translated, to know the words that were not.
add_library(tourist OBJECT app/tour/reader.c app/tour/tourist.c)
target_link_libraries(tourist PUBLIC app support)
target_link_options(tourist INTERFACE
    LINKER:--wrap=tr,--wrap=tr_count,--wrap=tr_story,--wrap=mapgen_place_in_title
    LINKER:--wrap=rolled_seed,--wrap=mapgen_recipe,--wrap=mapgen_daily_recipe,--wrap=linen_draw)
target_link_libraries(app_tour_test PRIVATE tourist)
target_link_libraries(app_room_tour_test PRIVATE tourist)
target_link_libraries(app_ways_tour_test PRIVATE tourist)

# See tools/campaign.
add_executable(campaign_trials campaign/trials.c)
target_link_libraries(campaign_trials PRIVATE campaign)

# The tests in transport/ run these.
foreach(name crowd neighbour)
    add_executable(${name} transport/${name}.c)
    target_link_libraries(${name} PRIVATE app support)
endforeach()

# fuzz/NAME_fuzz.c is a libFuzzer target: see tools/fuzz.
option(VISTULANS_FUZZ "Build the fuzzers, which needs clang" OFF)
if(VISTULANS_FUZZ)
    foreach(name level code record settings saga bot_line server client)
        add_executable(${name}_fuzz fuzz/${name}_fuzz.c fuzz/fuzz.c fuzz/mutator.c)
        target_link_libraries(${name}_fuzz PRIVATE land support)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

# Each Python file drives the built game from outside, as a person or a script would.
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
set(outside_environment VISTULANS=$<TARGET_FILE:vistulans> LANGUAGE=en
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/window/leaks.supp:print_suppressions=0)
file(GLOB_RECURSE outside_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(source ${outside_tests})
    string(REGEX REPLACE "_test\\.py" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${source}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${outside_environment}")
endforeach()

# The rig gives the game's own loop a made-up clock and display.
add_library(rig OBJECT app/rig/rig.c app/rig/hands.c)
target_link_libraries(rig PUBLIC app support)
target_link_options(rig INTERFACE
    LINKER:--wrap=clock_seconds,--wrap=SDL_Delay,--wrap=SDL_WaitEventTimeout,--wrap=SDL_GetWindowSize
    LINKER:--wrap=SDL_GetCurrentDisplayMode,--wrap=SDL_CreateTexture,--wrap=SDL_GetTouchDeviceType
    LINKER:--wrap=canvas_begin_frame,--wrap=canvas_end_frame)
foreach(name casting devices hud machines room_devices settings stray_input)
    target_link_libraries(app_${name}_test PRIVATE rig)
endforeach()

# The longest start first, so that no core is left idle at the end.
set_tests_properties(app_tour window_journey PROPERTIES COST 100)
