# The runtime half as WebAssembly. It is a project of its own, so that nothing else needs its compiler.
cmake_minimum_required(VERSION 3.22)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_COMPILER clang++-19 CACHE STRING "A Clang that has libc++ for WASI")
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
project(uisfx-web LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_path(SET runtime NORMALIZE ${PROJECT_SOURCE_DIR}/../../lib/runtime)

# Highway's headers alone, without the host's others beside them.
find_file(HIGHWAY_FOLDER hwy PATHS /usr/include /usr/local/include /opt/homebrew/include REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${HIGHWAY_FOLDER} ${PROJECT_BINARY_DIR}/include/hwy SYMBOLIC)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# Relaxed SIMD and contraction would change the bits.
add_compile_options(-Oz -flto -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti
  -fno-threadsafe-statics -fno-c++-static-destructors -fopenmp-simd -Wno-pass-failed
  "-D_LIBCPP_VERBOSE_ABORT(...)=__builtin_trap()" -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
add_compile_definitions(NDEBUG HWY_IS_DEBUG_BUILD=0 HWY_COMPILE_ONLY_STATIC
  UISFX_ENGINE_STATISTICS=0 UISFX_VERSION="")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(uisfx ${sources})
foreach(module core dsp synth engine bank)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${runtime}/${module}/src/*.cpp)
  list(FILTER sources EXCLUDE REGEX suggestions.cpp$)
  add_library(${module} OBJECT ${sources})
  target_include_directories(${module} PRIVATE ${runtime}/${module}/src)
  target_link_libraries(uisfx PRIVATE ${module})
  list(APPEND headers ${runtime}/${module}/include)
endforeach()
foreach(target uisfx core dsp synth engine bank)
  target_include_directories(${target} PRIVATE ${headers})
endforeach()
set_source_files_properties(${runtime}/dsp/src/kernels.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Os)
set_source_files_properties(system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto)

# The stack comes first, so that an overflow traps. With no -O here, Clang leaves wasm-opt to us.
set_target_properties(uisfx PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
target_link_options(uisfx PRIVATE -mexec-model=reactor
  LINKER:--lto-O2,--stack-first,-z,stack-size=262144)
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET uisfx POST_BUILD COMMAND ${WASM_OPT} linked.wasm -o uisfx.wasm -Oz --converge
  --traps-never-happen --zero-filled-memory --strip-debug --strip-producers --strip-target-features)
