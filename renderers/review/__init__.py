"""The after-action review as a web page, a workbook or JSON."""
