"""The editor, without a window: its document, operations, tools, answers and files."""
