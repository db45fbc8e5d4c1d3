"""Makes the download, with Python, Pango and vttbridge in one folder. It imports only the standard library."""
