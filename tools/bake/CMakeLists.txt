# The baker: turns models, which are code, into the free set's media.
motte_library(bake USES motte_core glm::glm)
target_include_directories(motte_bake PUBLIC ${PROJECT_SOURCE_DIR}/tools)
