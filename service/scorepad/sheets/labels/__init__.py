"""What labels mean: the words of eleven languages, their spellings in a variant, and their meaning in a file."""
