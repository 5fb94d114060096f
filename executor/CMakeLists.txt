# Where work runs. Libraries link the first, and only a program's `main` needs the second.
conquer_library(conquer_executor SOURCES inbox.cpp inline_executor.cpp PUBLIC Qt6::Core)
if(NOT EMSCRIPTEN)
    conquer_library(conquer_threads SOURCES threaded_executor.cpp PUBLIC conquer_executor)
endif()
