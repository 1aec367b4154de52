"""What is said and offered at a Dixit table."""
