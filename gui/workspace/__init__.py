"""The open work: a page for each document, and the solving, explaining and replaying that it does."""
