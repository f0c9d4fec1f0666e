include(${CMAKE_CURRENT_LIST_DIR}/belayDrivers.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/belayTargets.cmake)
