"""Text grids: rows of two symbols, as courses, spreadsheets and students' programs write them."""
