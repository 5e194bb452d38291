"""Hydra's root config, presets and experiments."""
