"""The spells that monsters cast. `spells` picks one."""
