"""From command-line overrides to a dataset, a protocol and a pipeline."""
