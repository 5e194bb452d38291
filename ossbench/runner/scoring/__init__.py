"""From a fitted method and a test to scores. Start reading at `score`."""
