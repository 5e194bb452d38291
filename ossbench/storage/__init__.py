"""What is kept on disk: run and sweep folders, model files and the cache."""
