"""What is worn and wielded, and what is used up."""
