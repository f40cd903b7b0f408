"""Checked rules as tables, and tables as workbooks and CSV files."""
