cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

find_package(clade REQUIRED COMPONENTS io)

add_executable(core core.cpp)
target_link_libraries(core PRIVATE clade::clade)

add_executable(files files.cpp)
target_link_libraries(files PRIVATE clade::io)

add_executable(bound bound.cpp)
clade_add_kernels(bound FILES kernels/scale.cl)
