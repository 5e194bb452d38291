"""From a fitted system's test items to scores: one module for each way to score a test."""
