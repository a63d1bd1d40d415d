"""Reports as web pages that need no other file, and run no script."""
