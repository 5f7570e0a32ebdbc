"""The doors through which the world changes: harm, death, movement, items and status.

These really are mutually recursive, so they import each other as modules and call nothing at
import time. They reach the rules above them only through `Turn.reactions`.
"""
