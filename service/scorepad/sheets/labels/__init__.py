"""What labels mean: their spellings in a variant, and their meaning in a file."""
