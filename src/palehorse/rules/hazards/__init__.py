"""Things that befall creatures and objects, whichever attack, trap or spell brought them."""
