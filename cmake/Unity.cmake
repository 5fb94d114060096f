# Unity builds: the sources of one folder are compiled together, so that Qt's headers are parsed and
# templates are instantiated once for several files. Names in anonymous namespaces must therefore be
# unique within a folder. CMake's own unity files name their sources by absolute path, which would
# keep a compiler cache from serving a second checkout, so these are written here.

# Small enough that a change to one file is quick to build, and that both cores have work.
set(conquer_files_in_a_unit 12)

function(conquer_unite target)
    get_target_property(sources ${target} SOURCES)
    get_target_property(base ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(folders "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base} NORMALIZE)
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
        get_source_file_property(is_skipped ${source} TARGET_DIRECTORY ${target}
            SKIP_UNITY_BUILD_INCLUSION)
        if(NOT is_generated AND NOT is_skipped)
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER ${folder} folder)
            list(APPEND folders ${folder})
            list(APPEND in_${folder} ${source})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES folders)

    foreach(folder IN LISTS folders)
        list(SORT in_${folder})
        list(LENGTH in_${folder} count)
        if(count EQUAL 1)
            continue()
        endif()
        math(EXPR last_unit "(${count} - 1) / ${conquer_files_in_a_unit}")
        foreach(unit RANGE ${last_unit})
            math(EXPR first "${unit} * ${count} / (${last_unit} + 1)")
            math(EXPR length "(${unit} + 1) * ${count} / (${last_unit} + 1) - ${first}")
            list(SUBLIST in_${folder} ${first} ${length} members)
            set(includes "")
            foreach(member IN LISTS members)
                string(APPEND includes "#include \"${member}\"\n")
                set_source_files_properties(${PROJECT_SOURCE_DIR}/${member}
                    TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
            endforeach()
            set(file ${PROJECT_BINARY_DIR}/units/${target}/${folder}_${unit}.cpp)
            file(CONFIGURE OUTPUT ${file} CONTENT "@includes@" @ONLY)
            target_sources(${target} PRIVATE ${file})
            set_source_files_properties(${file} TARGET_DIRECTORY ${target} PROPERTIES SKIP_AUTOGEN ON)
        endforeach()
    endforeach()
endfunction()
