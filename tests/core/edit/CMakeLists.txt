stile_tests(test_edit stile_edit stile_io)
# The random edits run mostly in templates, whose unoptimised copies here would replace core's.
target_compile_options(test_edit PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
