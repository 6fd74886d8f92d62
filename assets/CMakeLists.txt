# Lays out data/ beside the executable: everything that the game loads.
set(data ${PROJECT_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${data}/fonts)

foreach(folder icons music sounds sprites ui)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${data}/${folder} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${data}/levels SYMBOLIC)

foreach(weight Medium Bold)
    find_file(VOLLKORN_${weight} Vollkorn-${weight}.ttf REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES truetype/vollkorn vollkorn TTF)
    configure_file(${VOLLKORN_${weight}} ${data}/fonts COPYONLY)
endforeach()
find_file(VOLLKORN_LICENCE NAMES copyright OFL.txt NO_DEFAULT_PATH
          PATHS /usr/share/doc/fonts-vollkorn /usr/share/licenses/vollkorn-fonts)
if(VOLLKORN_LICENCE)
    configure_file(${VOLLKORN_LICENCE} ${data}/fonts/LICENSE COPYONLY)
endif()
