"""What would crash or dead-end a game, though every type and name is right.

An entry that was wrong is missing from the catalogue, and has been reported already.
"""
