"""Similarities: from two vectors to scores. Higher means more alike."""
