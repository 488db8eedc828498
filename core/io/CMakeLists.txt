find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(stile_codecs REQUIRED IMPORTED_TARGET GLOBAL libdeflate libzstd spng)

stile_library(stile_io PUBLIC stile_level
              PRIVATE pugixml::pugixml simdjson::simdjson stile_parallel PkgConfig::stile_codecs)
