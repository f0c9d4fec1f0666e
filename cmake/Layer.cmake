# One translation unit a layer when CMAKE_UNITY_BUILD is on: names in unnamed namespaces must differ within a layer.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# belay_layer(NAME LIBRARY...): the library belay_NAME, made of everything under src/NAME.
function(belay_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  if(sources)
    add_library(belay_${name} STATIC ${sources})
    target_include_directories(belay_${name} PUBLIC src)
    target_link_libraries(belay_${name} PUBLIC ${ARGN})
  else()
    add_library(belay_${name} INTERFACE)
    target_link_libraries(belay_${name} INTERFACE ${ARGN})
  endif()
endfunction()

# belay_embed(LAYER FUNCTION FOLDER GLOB...): compiles the files under FOLDER that match into LAYER, as
# `std::span<const EmbeddedFile> belay::LAYER::FUNCTION()` (base/embedded.hpp).
function(belay_embed layer function folder)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DLAYER=${layer} -DFUNCTION=${function} -DROOT=${PROJECT_SOURCE_DIR}/${folder} "-DFILES=${files}"
            -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(belay_${layer} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# Compiles the index of the built-in profiles (profile/index.hpp) into the profile layer.
function(belay_index_profiles)
  add_executable(index-profiles cmake/index_profiles.cpp src/profile/index.cpp)
  target_link_libraries(index-profiles PRIVATE belay_document)
  file(GLOB files CONFIGURE_DEPENDS profiles/*/profile.yaml profiles/*/catalogue.yaml)
  set(output ${PROJECT_BINARY_DIR}/built_in_index.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND index-profiles ${output} ${PROJECT_SOURCE_DIR}/profiles ${files}
    DEPENDS index-profiles ${files}
    VERBATIM)
  target_sources(belay_profile PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
