"""What a kind of puzzle builds its results from: views, figures, charts and tables."""
