# One program with its icon and version, beside its data and licences. See tools/build-windows.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)
set(icons ${PROJECT_SOURCE_DIR}/packaging/icons)
execute_process(COMMAND ${ICOTOOL} --create --output=${CMAKE_CURRENT_BINARY_DIR}/vistulans.ico
                        ${icons}/48.png ${icons}/64.png ${icons}/128.png --raw=${icons}/256.png
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(vistulans.rc.in vistulans.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/vistulans.rc PROPERTIES
                            OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/vistulans.manifest)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/vistulans.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(vistulans PRIVATE resources)

# The stack is as large as Linux gives.
target_link_options(vistulans PRIVATE -static -s LINKER:--stack,8388608)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME Vistulans.txt DESTINATION licences)
install(DIRECTORY ${LIBRARIES}/licences DESTINATION .)
