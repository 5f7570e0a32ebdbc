"""Shops: the books, buying and selling, and what a keeper does about theft and damage."""
