"""Results as JSON, CSV and text. A finding's place becomes a pointer or a cell here."""
