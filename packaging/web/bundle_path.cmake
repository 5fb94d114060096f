# Where each system's programs find the browser's bundle, from their own folder.
if(ANDROID OR IOS)
    set(CONQUER_BUNDLE_PATH :/web)
elseif(APPLE)
    set(CONQUER_BUNDLE_PATH ../Resources/web)
else()
    set(CONQUER_BUNDLE_PATH ../share/conquer/web)
endif()
