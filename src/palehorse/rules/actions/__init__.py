"""The hero's verbs. One takes an action's time unless it raises `Refused`; `verbs` lists them."""
