cmake_minimum_required(VERSION 3.22)
project(Conquer VERSION 0.1.0 LANGUAGES CXX)

option(CONQUER_GUI "Build the window, which needs Qt Quick" ON)
option(CONQUER_TESTS "Build the tests" ON)
option(CONQUER_WERROR "Treat warnings as errors" OFF)
option(CONQUER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network)
if(CONQUER_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick LinguistTools)
    set(CONQUER_QML_MODULES ${PROJECT_BINARY_DIR}/qml_modules)
    set(QT_QML_OUTPUT_DIRECTORY ${CONQUER_QML_MODULES})
    # Folders of QML bring their own qmldir, where they need one.
    if(QT_KNOWN_POLICY_QTP0004)
        qt_policy(SET QTP0004 OLD)
    endif()
endif()

add_subdirectory(engine)
add_subdirectory(net)
add_subdirectory(app)
if(CONQUER_GUI)
    add_subdirectory(qml)
endif()

if(CONQUER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
