"""What is run by hand and is no test."""
