# The user's disk: whole-file reads, atomic writes, lookup in any letter case, known folders, compression and PNG.
motte_library(files USES motte_core HIDES Threads::Threads ZLIB::ZLIB PkgConfig::stb)
