"""Edge lists and tables of items, as spreadsheets write them."""
