"""Tools for plugin authors: the contract checks and the package scaffold."""
