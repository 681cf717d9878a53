# Computer players: the rule script compiler and interpreter, and the executor that turns decisions into commands.
motte_library(ai USES motte_sim HIDES motte_files motte_formats)
