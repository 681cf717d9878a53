motte_tests(grid motte_grid)
