# Everything that the game loads: laid out in data/ beside the executable, and installed.
file(MAKE_DIRECTORY ${BUILT_DATA}/fonts)

foreach(folder icons music papercut sounds sprites ui)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${BUILT_DATA}/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION ${INSTALLED_DATA})
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${BUILT_DATA}/levels SYMBOLIC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION ${INSTALLED_DATA} PATTERN *.md EXCLUDE)

# Each system sorts its fonts into different folders under these.
string(REPLACE ":" ";" data_folders "$ENV{XDG_DATA_HOME}:$ENV{XDG_DATA_DIRS}")
list(APPEND data_folders $ENV{HOME}/.local/share /usr/local/share /usr/share)
list(TRANSFORM data_folders APPEND /fonts OUTPUT_VARIABLE font_folders)
list(APPEND font_folders $ENV{HOME}/.fonts)
foreach(weight Medium Bold)
    if(NOT EXISTS "${VOLLKORN_${weight}}")
        list(TRANSFORM font_folders APPEND /Vollkorn-${weight}.[ot]tf OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE found FOLLOW_SYMLINKS ${patterns})
        if(NOT found)
            message(FATAL_ERROR "The font Vollkorn-${weight}.ttf is in none of: ${font_folders}. "
                                "Install Vollkorn, or give the file as -DVOLLKORN_${weight}=PATH.")
        endif()
        list(GET found 0 VOLLKORN_${weight})
    endif()
    configure_file(${VOLLKORN_${weight}} ${BUILT_DATA}/fonts/Vollkorn-${weight}.ttf COPYONLY)
endforeach()
find_file(VOLLKORN_LICENCE NAMES copyright OFL.txt NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/doc/fonts-vollkorn /usr/share/licenses/vollkorn-fonts
                /usr/share/licenses/ttf-vollkorn)
if(VOLLKORN_LICENCE)
    configure_file(${VOLLKORN_LICENCE} ${BUILT_DATA}/fonts/LICENSE COPYONLY)
endif()
install(DIRECTORY ${BUILT_DATA}/fonts DESTINATION ${INSTALLED_DATA})
