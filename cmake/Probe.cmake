# The probe library, which is installed for applications and so links nothing else of belay's, and belay-probe.
include(CMakePackageConfigHelpers)
include(cmake/belayDrivers.cmake)

file(GLOB probe_sources CONFIGURE_DEPENDS src/probe/*.cpp)
list(FILTER probe_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(belay_probe STATIC ${probe_sources})
add_library(belay::probe ALIAS belay_probe)
set_target_properties(belay_probe PROPERTIES EXPORT_NAME probe POSITION_INDEPENDENT_CODE ON)
target_compile_features(belay_probe INTERFACE cxx_std_17)
target_include_directories(belay_probe PRIVATE src PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/probe/include>)
target_link_libraries(belay_probe PRIVATE PkgConfig::belay_drivers)

add_executable(belay-probe src/probe/main.cpp)
target_link_libraries(belay-probe PRIVATE belay::probe belay_system PkgConfig::belay_drivers)
add_dependencies(belay belay-probe)
install(TARGETS belay-probe)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/belay)
write_basic_package_version_file(belayConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS belay_probe EXPORT belayTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/probe/include/ TYPE INCLUDE)
install(EXPORT belayTargets NAMESPACE belay:: DESTINATION ${package_folder})
install(FILES cmake/belayConfig.cmake cmake/belayDrivers.cmake ${PROJECT_BINARY_DIR}/belayConfigVersion.cmake
        DESTINATION ${package_folder})
