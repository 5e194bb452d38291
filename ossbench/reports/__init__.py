"""Tables, plots and pages, which are made from results alone."""
