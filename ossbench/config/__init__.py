"""Turn command-line overrides into a dataset, a protocol and a method."""
