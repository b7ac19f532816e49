unit_tests += {'figure-collapse': files('../figure-support.c', 'test-figures.c')}
