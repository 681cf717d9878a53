motte_tests(core motte_core rapidcheck)
