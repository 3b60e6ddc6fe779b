"""What is run by hand and is no test: the benchmarks, the pictures and the other browsers."""
