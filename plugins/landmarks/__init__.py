"""Sources of facial landmarks."""
