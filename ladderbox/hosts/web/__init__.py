"""The browser's host. Each seam is a class here, which decides, and a module in `js/`, which does.

A class is handed its JavaScript half as `page`, and imports nothing of Pyodide's, so it can be tested without
a browser. Only numbers, text and bytes cross between the two. Anything with a structure goes as JSON.
"""
