# The app for browsers, and the bundle that hosts serve. It is included by qml/CMakeLists.txt.
set(web ${CMAKE_CURRENT_LIST_DIR})

qt_add_executable(conquer)
conquer_target(conquer)
target_link_libraries(conquer PRIVATE conquer_browser conquer_ui)
# Qt would also link each module that only the screens which are left out import.
set_target_properties(conquer PROPERTIES QT_QML_MODULE_NO_IMPORT_SCAN TRUE
    QT_WASM_INITIAL_MEMORY 32MB QT_WASM_MAXIMUM_MEMORY 512MB)
foreach(plugin qmlplugin modelsplugin qtquick2plugin)
    target_link_libraries(conquer PRIVATE Qt6::${plugin} Qt6::${plugin}_init)
endforeach()
target_link_libraries(conquer PRIVATE
    $<TARGET_NAME_IF_EXISTS:Qt6::workerscriptplugin> $<TARGET_NAME_IF_EXISTS:Qt6::workerscriptplugin_init>)
qt_import_plugins(conquer EXCLUDE_BY_TYPE iconengines imageformats qmltooling sqldrivers tls)
target_link_options(conquer PRIVATE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    # A browser compiles a function when it is first called, so rare code must not be inlined.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

# A browser gives Qt no fonts. Whatever these letters do not cover, the browser draws itself.
set(fonts "")
foreach(weight Regular SemiBold Bold ExtraBold)
    find_file(CONQUER_INTER_${weight} Inter-${weight}.otf PATHS /usr/share/fonts/opentype/inter
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    add_custom_command(OUTPUT ${weight}.otf
        COMMAND /usr/bin/python3 -m fontTools.subset ${CONQUER_INTER_${weight}}
            --output-file=${weight}.otf --no-hinting --desubroutinize --notdef-outline
            --name-IDs=* --layout-features=kern,tnum
            --unicodes=20-7e,a0-ff,2009,2010-2027,202f,2039,203a,20ac,2190-2193,2212,2605,2713
        VERBATIM)
    list(APPEND fonts ${CMAKE_CURRENT_BINARY_DIR}/${weight}.otf)
endforeach()
qt_add_resources(conquer fonts PREFIX /inter BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${fonts}
    OPTIONS ${resource_options})

find_file(CONQUER_BROTLI_DECODER brotli.wasm PATHS /lib REQUIRED)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/browser/page/*
    ${PROJECT_SOURCE_DIR}/resources/sounds/*.wav)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/bundle/index.html
    COMMAND ${web}/pack ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${CONQUER_BROTLI_DECODER} ${PROJECT_BINARY_DIR}/bundle
    DEPENDS conquer ${web}/pack ${web}/notice.txt ${page_files} ${translations}
    COMMENT "Packing the bundle"
    VERBATIM)
add_custom_target(bundle ALL DEPENDS ${PROJECT_BINARY_DIR}/bundle/index.html)
