# The targets are plain functions, so that any compiler can replay the corpus (tests/unit/fuzz).
file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(belay_fuzz STATIC ${sources})
target_include_directories(belay_fuzz PUBLIC .)
target_link_libraries(belay_fuzz PUBLIC belay_plan belay_kube belay_show belay_profile_test)

# Only scripts/fuzz, which uses clang, builds this.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE belay_fuzz)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

if(BELAY_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_compile_options(belay_document PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)
endif()
