motte_tests(bake motte_bake)
