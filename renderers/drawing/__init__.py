"""What every board painter needs: text, shapes, symbols, label placement and PNG encoding.

Small pictures are made as *stamps*: RGBA images that are cached and shared between threads, so never draw on one.
"""
