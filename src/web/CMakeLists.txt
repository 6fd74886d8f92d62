# Links the game for a browser. tools/build-web makes the site from it. See docs/browser.md.
file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(vistulans PRIVATE ${sources})

# These layers neither play nor paint, so a smaller download is worth more than their speed.
foreach(layer level_edit saga store net transport platform ui screens app)
    target_compile_options(${layer} PRIVATE -Os)
endforeach()

set(exports main malloc free driver_turn driver_tell driver_receive driver_load driver_repaint
            driver_leave_fullscreen driver_save_again driver_pause driver_close
            driver_load_code driver_follow driver_keep_place)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
set(replaced GetWindowSurface UpdateWindowSurfaceRects SetWindowFullscreen SetClipboardText
             GetClipboardText)
list(TRANSFORM replaced PREPEND LINKER:--wrap=SDL_)

target_link_options(vistulans PRIVATE ${replaced}
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js -lnodefs.js
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=callMain,allocateUTF8,ENV,FS,NODEFS
    -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0 -sENVIRONMENT=web,node
    -sTOTAL_STACK=4MB -sINITIAL_MEMORY=128MB -sALLOW_MEMORY_GROWTH)
set_property(TARGET vistulans PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
