"""What people call the lines of a card, in each language: for reading sheets, printing cards and giving hints."""
