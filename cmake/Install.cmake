# `cmake --install` and the packages for Linux. The program finds the free set at ../share/games/motte, wherever both lie.
# It is not share/motte, which under ~/.local is the user's own folder.
install(TARGETS motte DESTINATION bin COMPONENT game)
set_target_properties(motte PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/motte")

# In the build folder most of the free set is links.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/free/media)
file(GLOB free_parts ${PROJECT_BINARY_DIR}/free/*)
foreach(part IN LISTS free_parts)
  cmake_path(GET part FILENAME name)
  file(REAL_PATH ${part} real)
  if(IS_DIRECTORY ${real})
    install(DIRECTORY ${real}/ DESTINATION share/games/motte/${name} COMPONENT game)
  else()
    install(FILES ${real} DESTINATION share/games/motte RENAME ${name} COMPONENT game)
  endif()
endforeach()

install(FILES packaging/linux/motte.desktop DESTINATION share/applications COMPONENT game)
install(FILES packaging/motte.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
install(FILES README.md CONTRIBUTING.md DESTINATION share/doc/motte COMPONENT game)
install(FILES LICENSE DESTINATION share/doc/motte RENAME copyright COMPONENT game)
install(FILES LICENSE DESTINATION share/doc/motte COMPONENT game) # The README links to it by this name.
install(DIRECTORY docs examples DESTINATION share/doc/motte COMPONENT game PATTERN __pycache__ EXCLUDE)

# The program writes these from its own options, so they cannot fall behind it.
function(motte_install_printed path)
  cmake_path(GET path PARENT_PATH folder)
  set(file ${PROJECT_BINARY_DIR}/printed/${path})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed/${folder})
  list(JOIN ARGN " " arguments)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:motte>\" ${arguments} OUTPUT_FILE \"${file}\"
                                COMMAND_ERROR_IS_FATAL ANY)" COMPONENT game)
  install(FILES ${file} DESTINATION ${folder} COMPONENT game)
endfunction()
motte_install_printed(share/man/man6/motte.6 manual)
motte_install_printed(share/bash-completion/completions/motte completion bash)
motte_install_printed(share/zsh/vendor-completions/_motte completion zsh)
motte_install_printed(share/fish/vendor_completions.d/motte.fish completion fish)

# The terms of what is carried along, as this system's packages state them.
function(motte_install_terms)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "OF;AS")
  foreach(package IN LISTS arg_OF)
    file(GLOB found /usr/share/doc/${package}/copyright)
    foreach(terms IN LISTS found)
      cmake_path(GET terms PARENT_PATH folder)
      cmake_path(GET folder FILENAME name)
      file(REAL_PATH ${terms} terms)
      install(FILES ${terms} DESTINATION share/doc/motte/licences RENAME ${name} ${arg_AS})
    endforeach()
  endforeach()
endfunction()
motte_install_terms(OF fonts-junicode fonts-dejavu-core fonts-droid-fallback libcli11-dev nlohmann-json3-dev
                    AS COMPONENT game)
install(FILES packaging/entt-notice.txt DESTINATION share/doc/motte/licences RENAME entt COMPONENT game)

# The archive also carries the small libraries, whose versions differ from one distribution to the next.
set(carried enet fmt sodium stb tomlplusplus xxhash)
list(JOIN carried "|" carried_names)
install(CODE "
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"$<TARGET_FILE:motte>\" RESOLVED_DEPENDENCIES_VAR found
       PRE_INCLUDE_REGEXES \"^lib(${carried_names})[.]\" PRE_EXCLUDE_REGEXES .)
  file(INSTALL \${found} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/lib/motte\" FOLLOW_SYMLINK_CHAIN)"
  COMPONENT libraries EXCLUDE_FROM_ALL)
list(TRANSFORM carried REPLACE ".+" "lib\\0[0-9]*")
motte_install_terms(OF ${carried} AS COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_PACKAGE_NAME motte)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for Age of Empires II: The Age of Kings")
set(CPACK_PACKAGE_DESCRIPTION "Motte plays by the rules of the 1999 game, read from your own copy. With no
copy it plays the same game on a free set of its own, with a campaign, random
maps, computer players, network games, an editor and mods.")
set(CPACK_PACKAGE_CONTACT "The Motte contributors" CACHE STRING "Who the .deb names as its maintainer")
set(CPACK_PACKAGE_FILE_NAME motte-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/linux/generators.cmake)
include(CPack)
