"""Reading and writing people's files, and downloads."""
