# Without STILE_FUZZ nothing builds these, but clang-tidy still learns their flags.
function(stile_fuzzer reader source)
  add_executable(fuzz_${reader} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${reader} PRIVATE stile_io)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz_${reader} PRIVATE STILE_READER="${reader}"
                             STILE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures/")
  stile_configure(fuzz_${reader})
endfunction()

stile_fuzzer(aseprite aseprite.cpp)
stile_fuzzer(stile levels.cpp)
if(STILE_FUZZ)
  foreach(reader tmx tmj ldtk)
    stile_fuzzer(${reader} levels.cpp)
  endforeach()
endif()
