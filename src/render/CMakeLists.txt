# Draws the world, and gives the interface a canvas to draw on.
motte_library(render USES motte_platform motte_content motte_sim HIDES motte_files motte_formats Freetype::Freetype)

# The font is the system's, and is linked into the free set.
file(GLOB_RECURSE fonts
  /usr/share/fonts/Junicode*-Bold.?tf /usr/local/share/fonts/Junicode*-Bold.?tf
  /Library/Fonts/Junicode*-Bold.?tf $ENV{HOME}/Library/Fonts/Junicode*-Bold.?tf)
if(fonts AND NOT MOTTE_FONT)
  list(GET fonts 0 MOTTE_FONT)
endif()
if(NOT MOTTE_FONT)
  message(FATAL_ERROR "Junicode Bold was not found. Install it (Debian: fonts-junicode) or set MOTTE_FONT to a font.")
endif()
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/free)
file(CREATE_LINK ${MOTTE_FONT} ${PROJECT_BINARY_DIR}/free/font.otf SYMBOLIC COPY_ON_ERROR)

# Cyrillic, Chinese and whatever else it lacks come from these, where the system has them.
file(GLOB_RECURSE spare_fonts /usr/share/fonts/DejaVuSerif-Bold.ttf /usr/share/fonts/DroidSansFallbackFull.ttf)
set(spare_count 0)
foreach(font IN LISTS spare_fonts)
  math(EXPR spare_count "${spare_count} + 1")
  file(CREATE_LINK ${font} ${PROJECT_BINARY_DIR}/free/spare_font_${spare_count} SYMBOLIC COPY_ON_ERROR)
endforeach()
