"""Pure formulas over dice and numbers. Rules call the important ones through `dice.fold`."""
