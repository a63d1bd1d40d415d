"""What is handed out: tables as text, workbooks of values, web pages, and the file for rating."""
