"""The effects that potions, scrolls, wands, spells and food share. `table` dispatches them."""
