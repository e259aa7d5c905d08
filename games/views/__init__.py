"""The pages, one module for each feature."""
