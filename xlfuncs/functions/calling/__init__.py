"""The machinery behind the functions: declaring one, and calling it as a spreadsheet does."""
