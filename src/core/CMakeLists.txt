# Numbers, geometry, ids, field lists, checked bytes and errors: what every other folder is written in.
motte_library(core USES fmt::fmt HIDES PkgConfig::xxhash)
